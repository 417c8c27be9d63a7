/* What each tool demands of a network, and the files that it reads. */
#ifndef NG_EXPORT_TOOLS_H
#define NG_EXPORT_TOOLS_H

#include "dynamics/kinetics.h"
#include "io/formats/emit.h"

/* An attribute of the nodes: their numbers in the network that was given. */
#define NG_GIVEN_NODE "given"

/* Every edge of the network is + or -, any weights are positive, and the names are n0, n1, ... */
struct ng_tool_input {
    const netgrow_graph *graph;
    const char *prefix; /* before the number of a node */
    int32_t cell_types;
    uint64_t seed;
    const netgrow_kinetics *kinetics; /* optional: of the given network, in SERGIO's form */
};

typedef void (*ng_file_writer)(struct ng_output *out, const struct ng_tool_input *input);

enum {
    NG_MOST_TOOL_FILES = 3
};

enum ng_strengths {
    NG_NO_STRENGTHS,
    NG_TAKES_STRENGTHS,
    NG_NEEDS_STRENGTHS
};

struct ng_tool {
    const char *name, *help;
    const char *products; /* the files that it makes in the folder, as a bundle takes them */
    bool acyclic;         /* it takes no cycle and no self-loop */
    bool boolean;         /* each gene needs a regulator, and some gene must be able to stay on */
    bool numbers_genes, has_cell_types;
    enum ng_strengths strengths;
    int32_t least_targets;
    int32_t most_regulators; /* by default; 0 for any */
    struct ng_tool_file {
        const char *name;
        ng_file_writer write;
    } files[NG_MOST_TOOL_FILES + 1]; /* ends with a NULL name */
};

/* Ends with a NULL name. */
extern const struct ng_tool ng_tools[];

/* Rows of regulator, target and sign. */
void ng_write_signed_edges(struct ng_output *out, const struct ng_tool_input *input);

#endif
