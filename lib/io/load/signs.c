#include "io/load/signs.h"

#include "core/spelling.h"
#include "io/text/relations.h"
#include "io/text/words.h"

#include <inttypes.h>

/* Provisional signs, beside the two bits of a netgrow_sign. Unknown word i is -1 - i. */
enum {
    DASH = 4,  /* repression, or an empty cell */
    POINT = 8, /* of an arrow: activation, or just its direction */
    ONE = 16   /* activation, or a count or a flag */
};

/* What some cell has been. */
enum {
    SEEN_MEANT = 1 << 0, /* meant as a sign */
    SEEN_SYMBOL = 1 << 1,
    SEEN_WORD = 1 << 2,
    SEEN_LETTER = 1 << 3, /* A, R or I; a D alone may be "down" */
    SEEN_D = 1 << 4,
    SEEN_DASH = 1 << 5,
    SEEN_BAR = 1 << 6,
    SEEN_POINT = 1 << 7,
    SEEN_ZERO = 1 << 8,
    SEEN_ONE = 1 << 9,
    SEEN_MINUS_ONE = 1 << 10,
    SEEN_LARGER = 1 << 11, /* a whole number from 2 on */
    SEEN_SCALE =
        1 << 12, /* a fraction, or less than -1, so that the numbers are sizes of effects */
    SEEN_UNKNOWN_CODE = 1 << 13,
    SEEN_ASKED_CODE = 1 << 14,
    SEEN_UNKNOWN = 1 << 15
};

enum {
    NO_SIGN = -1,
    LONGEST_CODE = 2 /* bytes */
};

static const struct ng_word *look_up(struct ng_load *load, struct ng_span text)
{
    struct ng_sign_evidence *evidence = &load->signs;
    struct ng_word *word = evidence->words;
    struct ng_span start = {text.text, NG_MIN(text.length, sizeof word->text)};
    for (; word < evidence->words + evidence->count; word++)
        if (ng_span_equal(start, (struct ng_span){word->text, word->length}))
            return word;
    evidence->count += evidence->count < NG_MOST_WORDS;
    *word = (struct ng_word){"", (uint8_t)start.length, NO_SIGN, (int8_t)ng_way_of(text),
                             load->lines.number};
    memcpy(word->text, start.text, start.length);
    if (!ng_parse_sign(text, &word->sign) && (ng_is_relation(text) || ng_is_missing(text)))
        word->sign = NETGROW_SIGN_UNKNOWN;
    return word;
}

enum ng_way ng_read_way(struct ng_load *load, struct ng_span text)
{
    bool is_number = text.length == 0 || ng_is_digit(text.text[text.length - 1]);
    return is_number ? NG_WAY_UNSTATED : (enum ng_way)look_up(load, text)->way;
}

/* Where the caller lists the codes, no other number or letter is one. */
static int sign_of_code(struct ng_load *load, struct ng_span text, enum ng_trust trust)
{
    double number;
    int8_t sign;
    if (load->request.sign_code_count > 0)
        return NO_SIGN;
    bool is_number = !ng_is_letter(text.text[0]) && ng_any_number(text, &number);
    if (is_number && (number == 0 || fabs(number) == 1)) {
        load->signs.seen |= number == 0 ? SEEN_ZERO : number > 0 ? SEEN_ONE : SEEN_MINUS_ONE;
        return number == 0 ? NETGROW_SIGN_UNKNOWN : number > 0 ? ONE : NETGROW_SIGN_REPRESSION;
    }
    if (trust != NG_MEANT_AS_SIGNS)
        return NO_SIGN;
    if (is_number) {
        load->signs.seen |= number < 0 || number != floor(number) ? SEEN_SCALE : SEEN_LARGER;
        return number > 0 ? NETGROW_SIGN_ACTIVATION : NETGROW_SIGN_REPRESSION;
    }
    if (ng_parse_sign_letter(text, &sign)) {
        load->signs.seen |= sign == NETGROW_SIGN_DUAL ? SEEN_D : SEEN_LETTER;
        return sign;
    }
    load->signs.seen |= text.length <= LONGEST_CODE ? SEEN_UNKNOWN_CODE : 0;
    return NO_SIGN;
}

int8_t ng_read_sign(struct ng_load *load, struct ng_span text, enum ng_trust trust)
{
    struct ng_sign_evidence *evidence = &load->signs;
    for (int i = 0; i < load->request.sign_code_count; i++) {
        if (ng_span_equal(text, load->request.sign_codes[i].text)) {
            evidence->seen |= SEEN_ASKED_CODE;
            return load->request.sign_codes[i].sign;
        }
    }
    evidence->seen |= trust == NG_MEANT_AS_SIGNS ? SEEN_MEANT : 0;
    if (text.length == 1 && ((text.text[0] - '+') & ~('-' - '+')) == 0) {
        bool is_dash = text.text[0] == '-'; /* or else +; a branch on that would often miss */
        evidence->seen |= is_dash ? SEEN_DASH : SEEN_SYMBOL;
        return is_dash ? DASH : NETGROW_SIGN_ACTIVATION;
    }
    bool is_number = text.length > 0 && ng_is_digit(text.text[text.length - 1]);
    int sign = is_number ? NO_SIGN : look_up(load, text)->sign;
    if (sign > NETGROW_SIGN_UNKNOWN)
        evidence->seen |= ng_is_letter(text.text[0]) ? SEEN_WORD : SEEN_SYMBOL;
    sign = sign == NO_SIGN ? sign_of_code(load, text, trust) : sign;
    evidence->seen |= sign == NO_SIGN ? SEEN_UNKNOWN : 0;
    return (int8_t)(sign == NO_SIGN ? -1 - (look_up(load, text) - evidence->words) : sign);
}

int8_t ng_read_arrowhead(struct ng_load *load, char head)
{
    load->signs.seen |= head == '|' ? SEEN_BAR : head ? SEEN_POINT : 0;
    return head == '|' ? NETGROW_SIGN_REPRESSION : head ? POINT : NETGROW_SIGN_UNKNOWN;
}

/* As in "'ptm' (12 edges, from line 3), 'other' (1 edge, from line 9)". */
static netgrow_status list_unknown(struct ng_load *load, struct ng_spelled *list)
{
    netgrow_status status = NETGROW_OK;
    const struct ng_draft *all = &load->draft;
    struct ng_draft some = {0};
    for (int k = 0; k <= load->signs.count; k++, some.count = 0) {
        const struct ng_word *word = &load->signs.words[k];
        netgrow_graph *graph;
        for (int64_t i = 0; all->data.sign && word->sign == NO_SIGN && i < all->count; i++)
            if (all->data.sign[i] == -1 - k)
                NG_TRY(ng_draft_link(load->ctx, &some, all->source[i], all->target[i]));
        if (some.count == 0)
            continue;
        NG_TRY(
            ng_draft_build(load->ctx, &some, load->way != NG_TWO_WAY, load->names.count, &graph));
        int64_t edges = graph->edges + graph->loops;
        netgrow_graph_free(graph);
        ng_append(list->text, sizeof list->text, "%s'%s'%s (%" PRId64 " edge%s, line %" PRId64 ")",
                  list->text[0] ? ", " : "",
                  ng_excerpt((struct ng_span){word->text, word->length}).text,
                  k == NG_MOST_WORDS ? " and others" : "", edges, ng_plural(edges), word->line);
    }
done:
    ng_draft_free(&some);
    return status;
}

#define OR_NONE ", or {sign_column=none}"

static netgrow_status refuse_codes(struct ng_load *load, const char *unknown)
{
    uint32_t seen = load->signs.seen;
    if (load->request.sign_code_count > 0 && !(seen & SEEN_ASKED_CODE))
        return NG_OPTION_FAIL(
            &load->lines,
            "no sign is one of the {sign_codes}; name their column with {sign_column}");
    if (!(seen & SEEN_MEANT) || seen & SEEN_ASKED_CODE)
        return NETGROW_OK;
    if (seen & SEEN_LARGER && !(seen & SEEN_SCALE))
        return NG_FILE_FAIL(&load->lines,
                            "the signs are numbered codes, which differ from lab to lab; say what "
                            "they mean, as in {sign_codes=1=+,2=-,3=+-} for Alon's" OR_NONE);
    bool understood = seen & (SEEN_SYMBOL | SEEN_WORD | SEEN_LETTER | SEEN_MINUS_ONE | SEEN_SCALE);
    if (seen & SEEN_ZERO && seen & SEEN_ONE && !understood)
        return NG_FILE_FAIL(&load->lines,
                            "the signs are 0 and 1, and 0 may mean repression or no known sign; "
                            "give {sign_codes=1=+,0=-} or {sign_codes=1=+,0=?}" OR_NONE);
    if (seen & SEEN_UNKNOWN_CODE || (!understood && seen & (SEEN_UNKNOWN | SEEN_D)))
        return NG_FILE_FAIL(&load->lines,
                            "say what the signs mean, as in {sign_codes=up=+,down=-}" OR_NONE
                            "; netgrow does not know %s",
                            *unknown ? unknown : "'D'");
    return NETGROW_OK;
}

netgrow_status ng_settle_signs(struct ng_load *load)
{
    uint32_t seen = load->signs.seen;
    struct ng_spelled unknown = {""};
    if (seen & SEEN_UNKNOWN &&
        seen & (SEEN_MEANT | SEEN_SYMBOL | SEEN_WORD | SEEN_ASKED_CODE | SEEN_MINUS_ONE))
        NG_PASS(list_unknown(load, &unknown));
    NG_PASS(refuse_codes(load, unknown.text));
    if (unknown.text[0])
        ng_report_warn(&load->report,
                       "these gave no sign, though {sign_codes} can give them one: %s",
                       unknown.text);

    /* A dash is the opposite of +. Among words, letters or numbers it is an empty cell. */
    bool has_others =
        seen & (SEEN_WORD | SEEN_LETTER | SEEN_ONE | SEEN_MINUS_ONE | SEEN_SCALE | SEEN_ASKED_CODE);
    int repressing = seen & SEEN_SYMBOL || (seen & SEEN_MEANT && !has_others) ? DASH : 0;
    int activating =
        (seen & SEEN_BAR ? POINT : 0) | (seen & (SEEN_MEANT | SEEN_MINUS_ONE) ? ONE : 0);
    int8_t *signs = load->draft.data.sign, any = 0;
    for (int64_t i = 0; signs && i < load->draft.count; i++) {
        int sign = NG_MAX(signs[i], 0);
        NG_PASS(ng_poll_at(load->ctx, i));
        signs[i] = (int8_t)((sign & NETGROW_SIGN_DUAL) |
                            (sign & activating ? NETGROW_SIGN_ACTIVATION : 0) |
                            (sign & repressing ? NETGROW_SIGN_REPRESSION : 0));
        any = (int8_t)(any | signs[i]);
    }
    load->draft.data.sign = any ? signs : NULL;
    ng_free(any ? NULL : signs);
    return NETGROW_OK;
}
