/* Results, as readable text, as TSV, or as the members of one JSON object. Nothing is printed
 * until finish_output, so a command that fails prints no part of a result. */
#ifndef CLI_OUTPUTS_H
#define CLI_OUTPUTS_H

#include "command.h"

/* In JSON, the fields of a record become members, and a table becomes the member `key`. */
void show_record(const netgrow_table *record);
void show_table(const char *key, const netgrow_table *table);

/* For people. With TSV it goes to standard error, and in JSON it is the member `key`. */
void show_sentence(const char *key, const char *text);

/* A line above the next table, for people only. */
void show_heading(const char *text);

/* In JSON, the member "seed". */
void show_seed(void);

/* One named number. With TSV it goes to standard error. */
void show_number(const char *key, double value);

/* One for each operand, after its name. In JSON they are the list `key`. */
void show_sentence_of_each(const char *key, const char *const *texts);
void show_number_of_each(const char *key, const char *name, const double *values);

/* The format that the extension picks. Refuses one that is not a table's. `path` is optional. */
const char *table_format(const char *path);

/* Does nothing without a path. Where a file cannot be written, the results are printed all the
 * same, and finish_output fails after that. */
bool save_table(const netgrow_table *table, const char *path);
void save_model(const netgrow_model *model, const char *path);

/* Refuses an -o whose name promises something other than a model. */
void check_model_output(void);

/* Saves the command's main table if there is -o, and shows it if not; sorted and cut as asked. */
void show_or_save(const char *key, const netgrow_table *table);

/* The same for a row for each network. For people, a few networks stand side by side. */
void show_or_save_networks(const char *key, const netgrow_table *table);

void finish_output(void);

#endif
