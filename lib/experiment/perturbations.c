#include "experiment/perturbations.h"

#include "core/bytes.h"
#include "core/memory.h"
#include "core/span.h"

struct listing {
    netgrow_context *ctx;
    struct ng_adjacency *sets;
    struct ng_names names; /* the original ones and the new ones */
    struct ng_name_index index;
    int32_t *gene_of;
    struct ng_names seen; /* each set as its numbers */
    struct ng_name_index seen_index;
};

static netgrow_status index_names(struct listing *l, const struct ng_names *names)
{
    for (int32_t gene = 0; gene < names->count; gene++) {
        const char *name = ng_names_at(names, gene);
        int32_t before = l->names.count, number;
        NG_PASS(ng_poll_at(l->ctx, gene));
        NG_PASS(ng_names_intern(l->ctx, &l->names, &l->index, name, strlen(name), &number));
        if (number == before)
            l->gene_of[number] = gene;
    }
    return NETGROW_OK;
}

static int32_t find_gene(const struct listing *l, struct ng_span name)
{
    int32_t number = ng_names_find(&l->names, &l->index, name.text, name.length);
    return number < 0 ? -1 : l->gene_of[number];
}

static netgrow_status refuse_name(const struct listing *l, struct ng_span name)
{
    struct ng_excerpt typed = ng_excerpt(name);
    for (int32_t i = 0; i < l->names.count; i++)
        if (ng_same_word(ng_names_at(&l->names, i), typed.text))
            return NG_FAIL(l->ctx, NETGROW_ERROR_ARGUMENT,
                           "there is no gene '%s', but there is '%s'", typed.text,
                           ng_names_at(&l->names, i));
    return NG_FAIL(l->ctx, NETGROW_ERROR_ARGUMENT,
                   "there is no gene '%s'; {genes} takes regulators, all, or names as in A,B,A+B",
                   typed.text);
}

/* Its two samples would have one name. */
static netgrow_status refuse_repeat(struct listing *l, struct ng_span item)
{
    netgrow_status status;
    netgrow_bytes key = {0};
    int32_t last = l->sets->rows - 1, number;
    for (int32_t i = 0; i < ng_degree(l->sets, last); i++)
        NG_TRY(ng_bytes_format(l->ctx, &key, "%d ", ng_row(l->sets, last)[i]));
    NG_TRY(ng_names_intern(l->ctx, &l->seen, &l->seen_index, key.data, (size_t)key.size, &number));
    if (number < last)
        status = NG_FAIL(l->ctx, NETGROW_ERROR_ARGUMENT,
                         "{genes} lists '%s' twice; for repeats, ask for more {samples}",
                         ng_excerpt(item).text);
done:
    ng_free(key.data);
    return status;
}

/* A name may hold the joint itself. */
static netgrow_status add_set(struct listing *l, struct ng_span item, char joint)
{
    struct ng_adjacency *sets = l->sets;
    int64_t end = sets->start[sets->rows];
    if (find_gene(l, item) >= 0)
        joint = '\0';
    for (struct ng_span rest = item; rest.text;) {
        struct ng_span name = ng_span_take_part(&rest, joint);
        if ((sets->node[end++] = find_gene(l, name)) < 0)
            return refuse_name(l, name);
    }
    sets->start[++sets->rows] = end;
    return refuse_repeat(l, item);
}

static netgrow_status read_list(struct listing *l, const netgrow_kinetics *k, const char *text)
{
    bool has_lines = strchr(text, '\n');
    NG_PASS(NG_ALLOC(l->ctx, l->gene_of, 2 * (int64_t)ng_gene_count(k)));
    NG_PASS(index_names(l, &k->originals));
    NG_PASS(index_names(l, &k->graph->names));
    for (struct ng_span rest = ng_span_of(text); rest.text;) {
        struct ng_span item = ng_span_take_part(&rest, has_lines ? '\n' : ',');
        if (item.length > 0)
            NG_PASS(
                add_set(l, item, has_lines && memchr(item.text, '\t', item.length) ? '\t' : '+'));
    }
    return NETGROW_OK;
}

netgrow_status ng_list_perturbations(netgrow_context *ctx, const netgrow_kinetics *k,
                                     const char *text, struct ng_adjacency *sets)
{
    netgrow_status status;
    struct listing l = {ctx, .sets = sets};
    bool all = ng_same_word(text, "all"), is_list = !all && !ng_same_word(text, "regulators");
    int64_t most = is_list ? (int64_t)strlen(text) + 1 : ng_gene_count(k);
    NG_TRY(NG_ZALLOC(ctx, sets->start, most + 1));
    NG_TRY(NG_ALLOC(ctx, sets->node, most));
    if (is_list)
        NG_TRY(read_list(&l, k, text));
    for (int32_t gene = 0; !is_list && gene < ng_gene_count(k); gene++) {
        if (all || ng_is_tf(k->graph, gene)) {
            sets->node[sets->rows++] = gene;
            sets->start[sets->rows] = sets->rows;
        }
    }
    if (sets->rows == 0)
        status = is_list ? NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "{genes} lists no gene")
                         : NG_FAIL(ctx, NETGROW_ERROR_DATA,
                                   "no gene regulates another; choose some with {genes}");
done:
    ng_names_free(&l.names);
    ng_name_index_free(&l.index);
    ng_names_free(&l.seen);
    ng_name_index_free(&l.seen_index);
    ng_free(l.gene_of);
    return status;
}
