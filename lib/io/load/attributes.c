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

netgrow_status ng_find_field(struct ng_load *load, struct ng_span name, int32_t *field)
{
    const struct ng_request *request = &load->request;
    int32_t known = load->field_names.count;
    NG_PASS(NG_RESERVE(load->ctx, load->fields, load->field_capacity, known + 1));
    NG_PASS(ng_names_intern(load->ctx, &load->field_names, &load->field_index, name.text,
                            NG_MIN(name.length, NG_MAX_NAME), field));
    if (*field < known)
        return NETGROW_OK;
    struct ng_heading heading = ng_heading(name);
    enum ng_attribute attribute = ng_attribute_of(heading);
    bool weighs = attribute == NG_ATTRIBUTE_WEIGHT || attribute == NG_ATTRIBUTE_SCORE;
    if (is_asked(request->sign_column, name))
        attribute = NG_ATTRIBUTE_SIGN;
    else if (is_asked(request->weight_column, name))
        attribute = NG_ATTRIBUTE_WEIGHT;
    else if ((request->sign_column && attribute == NG_ATTRIBUTE_SIGN) ||
             (request->weight_column && weighs))
        attribute = NG_ATTRIBUTE_OTHER;
    int rank = ng_heading_among(heading, "name")         ? 4
               : ng_heading_among(heading, "sharedname") ? 3
               : ng_heading_among(heading, "label")      ? 2
                                                         : 0;
    load->fields[known] = (struct ng_field){attribute, ng_conditions_on(load, name), rank,
                                            .stands_for = {known, known}};
    return NETGROW_OK;
}

/* A sign of lesser standing counts only where the caller has named no attribute for them. One that
 * comes after another is no loss either. */
static bool offer_sign(struct ng_load *load, struct ng_span value, struct ng_edge *edge)
{
    if (load->request.sign_column || edge->sign > NETGROW_SIGN_UNKNOWN)
        return !load->request.sign_column && ng_parse_sign(value, &(int8_t){0});
    edge->sign = ng_read_sign(load, value, NG_MAY_BE_SIGNS);
    return edge->sign > NETGROW_SIGN_UNKNOWN || ng_span_among(value, "?");
}

netgrow_status ng_read_attribute(struct ng_load *load, int32_t field, struct ng_span value,
                                 struct ng_open_edge *open)
{
    enum ng_attribute attribute = load->fields[field].attribute;
    uint32_t conditions = load->fields[field].conditions;
    bool *used = &load->fields[field].is_used[NG_OF_EDGES], flag;
    struct ng_edge *edge = &open->edge;
    double number;
    value = ng_span_trim(value);
    open->tested |= conditions;
    open->met |= ng_conditions_met(load, conditions, value);
    load->fields[field].is_seen[NG_OF_EDGES] |= !conditions;
    if (attribute == NG_ATTRIBUTE_OTHER || ng_is_missing(value))
        return NETGROW_OK;
    *used |= attribute == NG_ATTRIBUTE_MULTIPLICITY || attribute == NG_ATTRIBUTE_SIGN;
    switch (attribute) {
    case NG_ATTRIBUTE_MULTIPLICITY:
        return ng_read_multiplicity(load, value, edge);
    case NG_ATTRIBUTE_SIGN:
        edge->sign = ng_read_sign(load, value, NG_MEANT_AS_SIGNS);
        break;
    case NG_ATTRIBUTE_DIRECTED:
        if (ng_parse_flag(value, &flag)) {
            edge->way = flag ? NG_ONE_WAY : NG_TWO_WAY;
            *used = true;
        }
        break;
    case NG_ATTRIBUTE_WEIGHT:
    case NG_ATTRIBUTE_SCORE:
    case NG_ATTRIBUTE_VALUE:
        if (!ng_any_number(value, &number)) {
            *used |= attribute == NG_ATTRIBUTE_VALUE && offer_sign(load, value, edge);
        } else if (attribute == NG_ATTRIBUTE_WEIGHT ||
                   (isnan(edge->weight) && !load->request.weight_column)) {
            edge->weight = number;
            open->weight_field = field;
        }
        break;
    default: {
        enum ng_way way = ng_read_way(load, value);
        *used |= way != NG_WAY_UNSTATED || offer_sign(load, value, edge);
        if (way != NG_WAY_UNSTATED && ng_span_among(value, "directed undirected"))
            edge->way = (int8_t)way;
        else if (way != NG_WAY_UNSTATED)
            open->relation_way = way;
    }
    }
    return NETGROW_OK;
}

bool ng_admit_edge(struct ng_load *load, struct ng_open_edge *open)
{
    uint32_t untested = ng_all_conditions(load) & ~open->tested;
    if (!isnan(open->edge.weight))
        load->fields[open->weight_field].is_used[NG_OF_EDGES] = true;
    if (!ng_admit(load, open->met | ng_conditions_met(load, untested, ng_span_of(""))))
        return false;
    /* What a format states outranks a relation: Cytoscape's default one is "interacts with". */
    if (load->way == NG_WAY_UNSTATED && open->edge.way == NG_WAY_UNSTATED)
        open->edge.way = (int8_t)open->relation_way;
    else if (open->edge.way != NG_TWO_WAY)
        load->two_way_relations += open->relation_way == NG_TWO_WAY;
    return true;
}

void ng_keep_text(struct ng_item_text *kept, struct ng_span text)
{
    text.length = NG_MIN(text.length, sizeof kept->room);
    kept->span = (struct ng_span){memcpy(kept->room, text.text, text.length), text.length};
}

void ng_open_item(struct ng_item *item, struct ng_span id, struct ng_span target)
{
    ng_keep_text(&item->id, id);
    ng_keep_text(&item->target, target);
    item->label.span = ng_span_of("");
    item->label_rank = 0;
    item->open = NG_OPEN_EDGE;
}

/* A type of TF or gene, and the box of a TF, follow from the edges, so nothing is lost with them.
 */
void ng_offer_label(struct ng_load *load, int32_t field, int rank, struct ng_span value,
                    struct ng_item *node)
{
    load->fields[field].is_seen[NG_OF_NODES] |= !ng_span_among(value, "tf gene box");
    if (rank > node->label_rank && value.length > 0) {
        node->label_rank = rank;
        node->label_field = field;
        ng_keep_text(&node->label, value);
    }
}

netgrow_status ng_close_item(struct ng_load *load, enum ng_owner owner, struct ng_item *item)
{
    if (item->label_rank > 0)
        load->fields[item->label_field].is_used[NG_OF_NODES] = true;
    if (owner == NG_OF_NODES)
        return ng_declare_labelled(load, item->id.span, item->label.span);
    return ng_admit_edge(load, &item->open)
               ? ng_load_edge(load, item->id.span, item->target.span, &item->open.edge)
               : NETGROW_OK;
}

netgrow_status ng_settle_attributes(struct ng_load *load)
{
    load->has_fields = load->report.has_attributes = true;
    for (int owner = NG_OF_EDGES; owner <= NG_OF_NODES; owner++)
        for (int32_t i = 0; i < load->field_names.count; i++)
            if (load->fields[i].is_seen[owner] && !load->fields[i].is_used[owner])
                ng_report_unused(&load->report,
                                 ng_excerpt(ng_span_of(ng_names_at(&load->field_names, i))).text,
                                 owner == NG_OF_NODES ? " (of nodes)" : "");
    NG_PASS(ng_load_flush(load));
    NG_PASS(ng_settle_signs(load));
    return ng_settle_values(load, NG_VALUES_WEIGHTS);
}
