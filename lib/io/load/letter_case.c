/* Names that differ only in letter case. Bacterial files write the protein AcrR and its gene acrR,
 * which are one node, as are Abf1p and ABF1 in yeast; in the fly, dl and Dl are two genes. */
#include "io/load/settle.h"

#include <inttypes.h>

enum {
    REGULATOR = 1,
    TARGET = 2,
    FEWEST_PAIRS = 2
};

struct twins {
    int32_t nodes, families;
    int32_t *family; /* of each node: the number of its name in lower case */
    uint8_t *role;   /* of each node */
    int32_t *leader; /* of each family: its first target, or else its first node */
};

/* Twins need some letter to occur in both cases, which spares most large files the search. */
static bool has_both_cases(const struct ng_names *names)
{
    for (int c = 'a'; names->count > 0 && c <= 'z'; c++)
        if (memchr(names->text, c, (size_t)names->text_size) &&
            memchr(names->text, c - 'a' + 'A', (size_t)names->text_size))
            return true;
    return false;
}

/* As Abf1p is: a capital, small letters, a number and p. */
static bool is_yeast_protein(const char *name)
{
    if (name[0] < 'A' || name[0] > 'Z')
        return false;
    size_t letters = strspn(++name, "abcdefghijklmnopqrstuvwxyz"),
           digits = strspn(name + letters, "0123456789");
    return letters >= 2 && digits > 0 && strcmp(name + letters + digits, "p") == 0;
}

static netgrow_status find_families(struct ng_load *load, struct twins *twins)
{
    netgrow_context *ctx = load->ctx;
    netgrow_status status;
    struct ng_names folded = {0};
    struct ng_name_index index = {0};
    struct ng_name_queue *queue = NULL;
    NG_TRY(NG_SCRATCH(load, twins->family, twins->nodes));
    NG_TRY(ng_name_queue_new(ctx, &folded, &index, &queue));
    for (int32_t v = 0; v < twins->nodes; v++) {
        char lower[NG_MAX_NAME];
        size_t length = 0;
        for (const char *c = ng_names_at(&load->names, v); *c; c++)
            lower[length++] = ng_lower(*c);
        length -= load->from_columns && is_yeast_protein(ng_names_at(&load->names, v));
        NG_TRY(ng_poll_at(ctx, v));
        NG_TRY(ng_name_queue_add(ctx, queue, lower, length, &twins->family[v]));
    }
    NG_TRY(ng_name_queue_flush(ctx, queue));
    twins->families = folded.count;
done:
    ng_free(queue);
    ng_name_index_free(&index);
    ng_names_free(&folded);
    return status;
}

static netgrow_status find_leaders(struct ng_load *load, struct twins *twins)
{
    NG_PASS(NG_SCRATCH(load, twins->role, twins->nodes));
    NG_PASS(NG_SCRATCH(load, twins->leader, twins->families));
    for (int64_t i = 0; i < load->draft.count; i++) {
        NG_PASS(ng_poll_at(load->ctx, i));
        twins->role[load->draft.source[i]] |= REGULATOR;
        twins->role[load->draft.target[i]] |= TARGET;
    }
    /* Families are numbered in the order of their first nodes. */
    for (int32_t v = 0, met = 0; v < twins->nodes; v++) {
        NG_PASS(ng_poll_at(load->ctx, v));
        int32_t *leader = &twins->leader[twins->family[v]];
        bool first = twins->family[v] == met;
        met += first;
        if (first || (twins->role[v] & TARGET && !(twins->role[*leader] & TARGET)))
            *leader = v;
    }
    return NETGROW_OK;
}

static int32_t leader_of(const struct twins *twins, int32_t v)
{
    return twins->leader[twins->family[v]];
}

/* Whether v is a regulator that some target spells in another case. */
static bool is_protein(const struct twins *twins, int32_t v)
{
    int32_t gene = leader_of(twins, v);
    return gene != v && twins->role[v] & REGULATOR && twins->role[gene] & TARGET;
}

static netgrow_status settle(struct ng_load *load, struct twins *twins)
{
    int32_t proteins = 0, in_both_columns = 0, *place, example[2] = {0};
    for (int32_t v = 0; v < twins->nodes; v++) {
        proteins += is_protein(twins, v);
        in_both_columns += twins->role[v] == (REGULATOR | TARGET);
    }
    bool all = load->request.merge_case == NG_YES,
         spelled_apart = load->request.merge_case == NG_AUTO && load->from_columns &&
                         load->way != NG_TWO_WAY && proteins >= FEWEST_PAIRS &&
                         proteins > in_both_columns;
    int64_t *pairs[] = {&load->report.case_twins, &load->report.merged_names};
    NG_PASS(NG_SCRATCH(load, place, twins->nodes));
    for (int32_t v = 0; v < twins->nodes; v++) {
        bool is_twin = leader_of(twins, v) != v,
             joins = all ? is_twin : spelled_apart && is_protein(twins, v);
        if (is_twin && ++*pairs[joins] == 1)
            example[joins] = v;
        place[v] = joins ? -1 - leader_of(twins, v) : 0;
    }
    for (int merged = 1; merged >= 0; merged--)
        if (*pairs[merged] > 0)
            ng_report_warn(
                &load->report,
                "%s %" PRId64
                " pair%s of names that differ only in case, such as %s and %s; {merge_case=%s} %s",
                merged ? "merged" : "kept apart", *pairs[merged], ng_plural(*pairs[merged]),
                ng_load_name(load, example[merged]).text,
                ng_load_name(load, leader_of(twins, example[merged])).text, merged ? "no" : "yes",
                merged ? "keeps them apart" : "merges them");
    return load->report.merged_names > 0 ? ng_load_renumber(load, place, 0) : NETGROW_OK;
}

netgrow_status ng_settle_case(struct ng_load *load)
{
    struct twins twins = {.nodes = load->names.count};
    if (!has_both_cases(&load->names))
        return NETGROW_OK;
    NG_PASS(find_families(load, &twins));
    if (twins.families == twins.nodes)
        return NETGROW_OK;
    NG_PASS(find_leaders(load, &twins));
    return settle(load, &twins);
}
