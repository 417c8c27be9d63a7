#include "io/load/attributes.h"

#include "io/load/settle.h"
#include "io/load/signs.h"
#include "io/load/where.h"
#include "io/text/relations.h"
#include "io/text/words.h"

netgrow_status ng_read_multiplicity(struct ng_load *load, struct ng_span text, struct ng_edge *edge)
{
    /* Tools that hold every number as a real write 2 as 2.0. */
    struct ng_span whole = text;
    if (text.length > 2 && memcmp(text.text + text.length - 2, ".0", 2) == 0)
        whole.length -= 2;
    int64_t count;
    if (!ng_span_count(whole, INT32_MAX, &count) || count == 0)
        return NG_LINE_FAIL(&load->lines,
                            "a multiplicity must be a whole number from 1 to %d, not '%s'",
                            INT32_MAX, ng_excerpt(text).text);
    edge->repeats = (int32_t)count - 1;
    return NETGROW_OK;
}

static bool is_asked(const char *column, struct ng_span name)
{
    return column && !ng_asks_for_none(column) && ng_same_heading(ng_span_of(column), name);
}

struct ng_meaning ng_meaning_of(const struct ng_load *load, struct ng_span name)
{
    const struct ng_request *request = &load->request;
    struct ng_heading heading = ng_heading(name);
    enum ng_attribute attribute = ng_attribute_of(&heading);
    bool weighs = attribute == NG_ATTRIBUTE_WEIGHT || attribute == NG_ATTRIBUTE_SCORE;
    if (is_asked(request->sign_column, name))
        attribute = NG_ATTRIBUTE_SIGN;
    else if (is_asked(request->weight_column, name))
        attribute = NG_ATTRIBUTE_WEIGHT;
    else if ((request->sign_column && attribute == NG_ATTRIBUTE_SIGN) ||
             (request->weight_column && weighs))
        attribute = NG_ATTRIBUTE_OTHER;
    return (struct ng_meaning){attribute, ng_conditions_on(load, name)};
}

/* A sign of lesser standing counts only where the caller has named no attribute for them. */
static void offer_sign(struct ng_load *load, struct ng_span value, struct ng_edge *edge)
{
    if (!load->request.sign_column && edge->sign <= NETGROW_SIGN_UNKNOWN)
        edge->sign = ng_read_sign(load, value, NG_MAY_BE_SIGNS);
}

static void read_kind(struct ng_load *load, struct ng_span value, struct ng_open_edge *open)
{
    enum ng_way way = ng_read_way(load, value);
    if (way == NG_WAY_UNSTATED)
        offer_sign(load, value, &open->edge);
    else if (ng_span_among(value, "directed undirected"))
        open->edge.way = (int8_t)way;
    else
        open->relation_way = way;
}

netgrow_status ng_read_attribute(struct ng_load *load, struct ng_meaning meaning,
                                 struct ng_span value, struct ng_open_edge *open)
{
    struct ng_edge *edge = &open->edge;
    double number;
    bool flag;
    value = ng_span_trim(value);
    open->tested |= meaning.conditions;
    open->met |= ng_conditions_met(load, meaning.conditions, value);
    if (meaning.attribute == NG_ATTRIBUTE_OTHER || ng_is_missing(value))
        return NETGROW_OK;
    switch (meaning.attribute) {
    case NG_ATTRIBUTE_MULTIPLICITY:
        return ng_read_multiplicity(load, value, edge);
    case NG_ATTRIBUTE_SIGN:
        edge->sign = ng_read_sign(load, value, NG_MEANT_AS_SIGNS);
        break;
    case NG_ATTRIBUTE_DIRECTED:
        if (ng_parse_flag(value, &flag))
            edge->way = flag ? NG_ONE_WAY : NG_TWO_WAY;
        break;
    case NG_ATTRIBUTE_WEIGHT:
        if (ng_any_number(value, &number))
            edge->weight = number;
        break;
    case NG_ATTRIBUTE_SCORE:
    case NG_ATTRIBUTE_VALUE:
        if (ng_any_number(value, &number))
            edge->weight =
                isnan(edge->weight) && !load->request.weight_column ? number : edge->weight;
        else if (meaning.attribute == NG_ATTRIBUTE_VALUE)
            offer_sign(load, value, edge);
        break;
    default:
        read_kind(load, value, open);
    }
    return NETGROW_OK;
}

bool ng_admit_edge(struct ng_load *load, struct ng_open_edge *open)
{
    uint32_t untested = ng_all_conditions(load) & ~open->tested;
    if (!ng_admit(load, open->met | ng_conditions_met(load, untested, ng_span_of(""))))
        return false;
    /* What a format states outranks a relation: Cytoscape's default one is "interacts with". */
    if (load->way == NG_WAY_UNSTATED && open->edge.way == NG_WAY_UNSTATED)
        open->edge.way = (int8_t)open->relation_way;
    else if (open->edge.way != NG_TWO_WAY)
        load->two_way_relations += open->relation_way == NG_TWO_WAY;
    return true;
}

netgrow_status ng_close_edge(struct ng_load *load, struct ng_span source, struct ng_span target,
                             struct ng_open_edge *open)
{
    return ng_admit_edge(load, open) ? ng_load_edge(load, source, target, &open->edge) : NETGROW_OK;
}

netgrow_status ng_settle_attributes(struct ng_load *load)
{
    load->has_fields = true;
    NG_PASS(ng_load_flush(load));
    NG_PASS(ng_settle_signs(load));
    return ng_settle_values(load, NG_VALUES_WEIGHTS);
}
