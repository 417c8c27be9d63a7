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

/* Does nothing without a path. The extension picks the format. */
void save_table(const netgrow_table *table, const char *path);

/* Saves the command's main table if there is -o, and shows it if not. */
void show_or_save(const char *key, const netgrow_table *table);

void save_model(const netgrow_model *model, const char *path);

/* Without -o or --json, it does. */
bool network_takes_standard_output(void);
void write_network(const netgrow_graph *graph);

/* Writes a network, and shows its summary if standard output is free. */
void show_network(const netgrow_graph *graph);

void finish_output(void);

#endif
