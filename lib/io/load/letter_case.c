/* Names that differ only in letter case. Bacterial files write the protein AcrR and its gene acrR,
 * which are one node, as are Abf1p and ABF1 in yeast; in the fly, dl and Dl are two genes. */
#include "io/load/settle.h"

#include <inttypes.h>

enum {
    FEWEST_PAIRS = 2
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

/* A family is the nodes of one name in lower case. They are numbered by their first nodes. */
static netgrow_status find_families(struct ng_load *load, int32_t *family, int32_t *count)
{
    netgrow_context *ctx = load->ctx;
    netgrow_status status;
    struct ng_names folded = {0};
    struct ng_name_index index = {0};
    struct ng_name_queue *queue = NULL;
    NG_TRY(ng_name_queue_new(ctx, &folded, &index, &queue));
    for (int32_t v = 0; v < load->names.count; v++) {
        char lower[NG_MAX_NAME];
        size_t length = 0;
        for (const char *c = ng_names_at(&load->names, v); *c; c++)
            lower[length++] = ng_lower(*c);
        length -= load->from_columns && is_yeast_protein(ng_names_at(&load->names, v));
        NG_TRY(ng_poll_at(ctx, v));
        NG_TRY(ng_name_queue_add(ctx, queue, lower, length, &family[v]));
    }
    NG_TRY(ng_name_queue_flush(ctx, queue));
    *count = folded.count;
done:
    ng_free(queue);
    ng_name_index_free(&index);
    ng_names_free(&folded);
    return status;
}

/* Whether v is a regulator that some target spells in another case. */
static bool is_protein(const int32_t *leader, const uint8_t *role, int32_t v)
{
    return leader[v] != v && role[v] & NG_AS_SOURCE && role[leader[v]] & NG_AS_TARGET;
}

static netgrow_status settle(struct ng_load *load, const int32_t *leader, const uint8_t *role)
{
    int32_t proteins = 0, in_both_columns = 0, *place, example[2] = {0};
    for (int32_t v = 0; v < load->names.count; v++) {
        proteins += is_protein(leader, role, v);
        in_both_columns += role[v] == (NG_AS_SOURCE | NG_AS_TARGET);
    }
    bool all = load->request.merge_case == NG_YES,
         spelled_apart = load->request.merge_case == NG_AUTO && load->from_columns &&
                         load->way != NG_TWO_WAY && proteins >= FEWEST_PAIRS &&
                         proteins > in_both_columns;
    int64_t *pairs[] = {&load->report.case_twins, &load->report.merged_names};
    NG_PASS(NG_SCRATCH(load, place, load->names.count));
    for (int32_t v = 0; v < load->names.count; v++) {
        bool joins = all ? leader[v] != v : spelled_apart && is_protein(leader, role, v);
        if (leader[v] != v && ++*pairs[joins] == 1)
            example[joins] = v;
        place[v] = joins ? -1 - leader[v] : 0;
    }
    for (int merged = 1; merged >= 0; merged--)
        if (*pairs[merged] > 0)
            ng_report_warn(
                &load->report,
                "%s %" PRId64
                " pair%s of names that differ only in case, such as %s and %s; {merge_case=%s} %s",
                merged ? "merged" : "kept apart", *pairs[merged], ng_plural(*pairs[merged]),
                ng_load_name(load, example[merged]).text,
                ng_load_name(load, leader[example[merged]]).text, merged ? "no" : "yes",
                merged ? "keeps them apart" : "merges them");
    return load->report.merged_names > 0 ? ng_load_renumber(load, place, 0) : NETGROW_OK;
}

netgrow_status ng_settle_case(struct ng_load *load)
{
    int32_t nodes = load->names.count, families, *family, *leader;
    uint8_t *role;
    if (!has_both_cases(&load->names))
        return NETGROW_OK;
    NG_PASS(NG_SCRATCH(load, family, nodes));
    NG_PASS(find_families(load, family, &families));
    if (families == nodes)
        return NETGROW_OK;
    NG_PASS(ng_find_roles(load, true, &role));
    NG_PASS(NG_SCRATCH(load, leader, families));
    /* A family is led by its first target, or else by its first node. */
    for (int32_t v = 0, met = 0; v < nodes; met = NG_MAX(met, family[v] + 1), v++)
        if (family[v] == met || role[v] & ~role[leader[family[v]]] & NG_AS_TARGET)
            leader[family[v]] = v;
    for (int32_t v = 0; v < nodes; v++)
        family[v] = leader[family[v]];
    return settle(load, family, role);
}
