#include "metabolism/compartments.h"

#include "core/memory.h"

/* Ways to name the metabolite of a species. */
enum key {
    WHOLE_ID,
    BARE_ID,  /* without its compartment */
    BARE_NAME /* likewise, or else the bare id */
};

struct naming {
    netgrow_context *ctx;
    const struct ng_reactions *model;
    bool has_short_tags; /* ids end as in atp_c, whatever the compartments are called */
    bool *has_namesake;  /* of each species, in its own compartment */
    char id[NG_MAX_NAME + 1];
};

/* An id may hold only letters, digits and _, so writers spell out the rest: __45__ is a hyphen.
 * COBRApy reads only those, and leaves the words for brackets. */
static size_t take_escape(struct ng_span text, bool reads_words, char *c)
{
    static const struct {
        const char *word, *mark;
    } words[] = {{"_lsqbkt_", "["}, {"_lsqbkt", "["},  {"_rsqbkt_", "]"},
                 {"_rsqbkt", "]"},  {"_lparen_", "("}, {"_rparen_", ")"}};
    for (int i = 0; reads_words && i < NG_LENGTH(words); i++) {
        if (ng_span_starts(text, words[i].word)) {
            *c = *words[i].mark;
            return strlen(words[i].word);
        }
    }
    size_t digits = ng_span_starts(text, "__") ? strspn(text.text + 2, "0123456789") : 0;
    int64_t code;
    if (digits == 0 || !ng_span_starts(ng_span_after(text, 2 + digits), "__") ||
        !ng_span_count((struct ng_span){text.text + 2, digits}, '~', &code) || code < ' ')
        return 0;
    *c = (char)code;
    return digits + 4;
}

/* Valid until the next call. */
static struct ng_span id_of(struct naming *n, int32_t s, bool reads_words)
{
    struct ng_span rest = ng_span_of(ng_names_at(&n->model->species_ids, s));
    size_t length = 0;
    if (rest.length > 2 && memcmp(rest.text, "M_", 2) == 0)
        rest = ng_span_after(rest, 2);
    for (; rest.length > 0; length++) {
        n->id[length] = rest.text[0];
        size_t escaped = rest.text[0] == '_' ? take_escape(rest, reads_words, &n->id[length]) : 0;
        rest = ng_span_after(rest, NG_MAX(escaped, 1));
    }
    n->id[length] = '\0';
    return (struct ng_span){n->id, length};
}

/* The tag at the end of atp_c, atp[c] or "ATP (cytosol)", or an empty one. `stem` gets the rest. */
static struct ng_span find_tag(struct ng_span text, struct ng_span *stem)
{
    const char *end = text.text + text.length, *last = text.length > 0 ? end - 1 : "";
    const char *opening = *last == ']' ? "[" : *last == ')' ? "(" : "_";
    const char *start = end;
    while (start > text.text && start[-1] != *opening)
        start--;
    *stem = ng_span_trim(ng_span_between(text.text, start - (start > text.text)));
    return ng_span_between(start, stem->length > 0 ? end - (*opening != '_') : start);
}

static bool same_letters(struct ng_span a, struct ng_span b)
{
    for (size_t i = 0; a.length == b.length && i < a.length; i++)
        if (ng_lower(a.text[i]) != ng_lower(b.text[i]))
            return false;
    return a.length == b.length;
}

/* Such as c, er or c0. A capital would be the L of mal_L. */
static bool is_short(struct ng_span tag)
{
    size_t letters = 0;
    while (letters < NG_MIN(tag.length, 2) && tag.text[letters] >= 'a' && tag.text[letters] <= 'z')
        letters++;
    return letters > 0 &&
           (tag.length == letters || (tag.length == letters + 1 && ng_is_digit(tag.text[letters])));
}

static struct ng_span without_compartment(const struct naming *n, int32_t s, struct ng_span text)
{
    const struct ng_species *species = &n->model->species[s];
    struct ng_span stem, tag = find_tag(text, &stem);
    struct ng_span id = ng_span_of(ng_names_at(&n->model->compartment_ids, species->compartment));
    if (tag.length == 0)
        return text;
    bool in_brackets = text.text[text.length - 1] == ']';
    bool is_tag =
        ng_span_equal(tag, ng_span_starts(id, "c_") ? ng_span_after(id, 2) : id) ||
        same_letters(tag,
                     ng_model_text(n->model, n->model->compartment_name[species->compartment])) ||
        (species->is_boundary && ng_span_among(tag, "b")) ||
        ((n->has_short_tags || in_brackets) && is_short(tag));
    return is_tag ? stem : text;
}

static struct ng_span bare_name(const struct naming *n, int32_t s)
{
    return without_compartment(n, s, ng_model_text(n->model, n->model->species[s].name));
}

static struct ng_span key_of(struct naming *n, enum key key, int32_t s)
{
    struct ng_span name = bare_name(n, s);
    if (key == BARE_NAME && !n->has_namesake[s] && name.length > 0 && name.length <= NG_MAX_NAME)
        return name;
    return key == WHOLE_ID ? id_of(n, s, false) : without_compartment(n, s, id_of(n, s, true));
}

/* The cytosol has a good share of any model. Without it, the p of Raf_p is no compartment. */
static netgrow_status look_for_short_tags(struct naming *n)
{
    int64_t in_cytosol = 0;
    for (int32_t s = 0; s < n->model->species_ids.count; s++) {
        struct ng_span stem, tag = find_tag(id_of(n, s, true), &stem);
        NG_PASS(ng_poll_at(n->ctx, s));
        in_cytosol += is_short(tag) && ng_span_among(tag, "c c0");
    }
    n->has_short_tags = 5 * in_cytosol >= n->model->species_ids.count;
    return NETGROW_OK;
}

/* A name that two species of one compartment share, such as "fatty acid", identifies neither. A
 * species on the boundary often stands in the compartment of its twin. */
static netgrow_status find_namesakes(struct naming *n)
{
    netgrow_status status;
    struct ng_names seen = {0};
    struct ng_name_index index = {0};
    int32_t count = n->model->species_ids.count, *first = NULL;
    NG_TRY(NG_ZALLOC(n->ctx, n->has_namesake, count));
    NG_TRY(NG_ALLOC(n->ctx, first, count));
    for (int32_t s = 0, k; s < count; s++) {
        const struct ng_species *species = &n->model->species[s];
        struct ng_span name = bare_name(n, s);
        int32_t known = seen.count;
        ng_format(n->id, sizeof n->id, "%d %d %.*s", species->compartment, species->is_boundary,
                  (int)name.length, name.text);
        NG_TRY(ng_poll_at(n->ctx, s));
        NG_TRY(ng_names_intern(n->ctx, &seen, &index, n->id, strlen(n->id), &k));
        if (k == known)
            first[k] = s;
        else
            n->has_namesake[s] = n->has_namesake[first[k]] = true;
    }
done:
    ng_names_free(&seen);
    ng_name_index_free(&index);
    ng_free(first);
    return status;
}

static netgrow_status group(struct naming *n, enum key key, struct ng_metabolites *found)
{
    netgrow_status status;
    struct ng_name_index index = {0};
    found->by_name = key == BARE_NAME;
    NG_TRY(NG_ALLOC(n->ctx, found->of_species, n->model->species_ids.count));
    for (int32_t s = 0; s < n->model->species_ids.count; s++) {
        struct ng_span text = key_of(n, key, s);
        NG_TRY(ng_poll_at(n->ctx, s));
        NG_TRY(ng_names_intern(n->ctx, &found->names, &index, text.text, text.length,
                               &found->of_species[s]));
    }
done:
    ng_name_index_free(&index);
    return status;
}

/* Ids are the surer guide. Where few of them end in a compartment, as with s_0434 for ATP in the
 * cytosol of yeast, the names decide if they bring more species together. */
static netgrow_status prefer_names(struct naming *n, struct ng_metabolites *by_id)
{
    int32_t count = n->model->species_ids.count, tagged = 0;
    for (int32_t s = 0; s < count; s++)
        tagged +=
            strlen(ng_names_at(&by_id->names, by_id->of_species[s])) < id_of(n, s, true).length;
    if (tagged > count / 2)
        return NETGROW_OK;
    netgrow_status status;
    struct ng_metabolites other = {0};
    NG_TRY(find_namesakes(n));
    NG_TRY(group(n, BARE_NAME, &other));
    if (other.names.count < by_id->names.count) {
        struct ng_metabolites by_name = other;
        other = *by_id;
        *by_id = by_name;
    }
done:
    ng_metabolites_free(&other);
    return status;
}

/* A name may end in something that only looks like a formula, so most must do so to be believed. */
static netgrow_status describe(struct naming *n, struct ng_metabolites *found)
{
    const struct ng_reactions *model = n->model;
    int32_t count = model->species_ids.count, in_names = 0;
    NG_PASS(NG_ZALLOC(n->ctx, found->about, found->names.count));
    for (int32_t s = 0; s < count; s++) {
        struct ng_span name = bare_name(n, s);
        in_names += ng_take_formula(&name).atoms[NG_CARBON] > 1;
    }
    for (int32_t s = 0; s < count; s++) {
        struct ng_metabolite *about = &found->about[found->of_species[s]];
        struct ng_span name = bare_name(n, s),
                       formula = ng_model_text(model, model->species[s].formula);
        NG_PASS(ng_poll_at(n->ctx, s));
        /* Water is currency even in a compartment that was not recognized as one. */
        struct ng_span id = key_of(n, BARE_ID, s), stem;
        about->is_currency |=
            ng_is_currency(is_short(find_tag(id, &stem)) ? stem : id, name, formula);
        if (!about->formula.is_known)
            about->formula = formula.length == 0 && in_names > count / 2
                                 ? ng_take_formula(&name)
                                 : ng_parse_formula(formula);
    }
    return NETGROW_OK;
}

netgrow_status ng_find_metabolites(netgrow_context *ctx, const struct ng_reactions *model,
                                   bool merge, struct ng_metabolites *metabolites)
{
    netgrow_status status;
    struct naming n = {.ctx = ctx, .model = model};
    NG_TRY(look_for_short_tags(&n));
    NG_TRY(group(&n, merge ? BARE_ID : WHOLE_ID, metabolites));
    if (merge)
        NG_TRY(prefer_names(&n, metabolites));
    NG_TRY(describe(&n, metabolites));
done:
    ng_free(n.has_namesake);
    return status;
}

void ng_metabolites_free(struct ng_metabolites *metabolites)
{
    ng_names_free(&metabolites->names);
    ng_free(metabolites->of_species);
    ng_free(metabolites->about);
}
