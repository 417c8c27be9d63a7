#include "io/formats/emit.h"

#include "graph/births.h"
#include "io/text/relations.h"

enum {
    AHEAD = 32, /* edges */
    MOST_PIECES = 48
};

bool ng_next_edge_to_write(struct ng_output *out, const netgrow_graph *graph,
                           struct ng_edge_cursor *cursor, struct ng_edge *edge)
{
    if (out->status == NETGROW_OK)
        out->status =
            ng_progress_at(out->ctx, "writing", cursor->index, graph->edges + graph->loops);
    /* The names of a row's neighbours lie all over memory. */
    if (graph->names.count > 0 && cursor->place + AHEAD < graph->out.start[graph->nodes]) {
        const int32_t *ahead = graph->out.node + cursor->place;
        __builtin_prefetch(&graph->names.start[ahead[AHEAD]]);
        __builtin_prefetch(ng_names_at(&graph->names, ahead[AHEAD / 2]));
    }
    return out->status == NETGROW_OK && ng_next_edge(graph, cursor, edge);
}

void ng_put_pair(struct ng_output *out, const netgrow_graph *graph, int32_t u, const char *between,
                 int32_t v, const char *after)
{
    struct ng_name_buffer buffer;
    ng_put(out, ng_graph_name(graph, u, &buffer));
    ng_put(out, between);
    ng_put(out, ng_graph_name(graph, v, &buffer));
    ng_put(out, after);
}

bool ng_is_isolated(const netgrow_graph *graph, int32_t v)
{
    const struct ng_adjacency loops = {.start = (int64_t[]){0, graph->loops},
                                       .node = graph->loop_node};
    return ng_degree(&graph->out, v) == 0 && ng_degree(&graph->in, v) == 0 &&
           !ng_adjacent(&loops, 0, v);
}

#define BIT(condition, holds) ((uint32_t)(bool)(holds) << ((condition)[0] - 'A'))
#define OF_ROWS (BIT("T", 1) | BIT("I", 1) | BIT("K", 1) | BIT("V", 1) | BIT("R", 1) | BIT("A", 1))

/* A form is parsed once, into texts that a field may follow. */
struct writer {
    struct ng_output *out;
    const netgrow_graph *graph;
    const struct ng_style *style;
    uint32_t holds; /* the conditions of the whole graph, a bit each */
    struct piece {
        struct ng_span text;
        char field;
        uint32_t tested, wanted; /* conditions */
    } pieces[MOST_PIECES], *end;
};

/* It gives the end of the form, which within another is its closing brace. */
static const char *parse(struct writer *w, const char *at, struct piece piece)
{
    while (at && *at && *at != '}') {
        piece.text = (struct ng_span){at, strcspn(at, "{}")};
        at += piece.text.length;
        const char *name = *at == '{' ? at + 1 : "";
        at += *name ? strcspn(at, "?!}") : 0;
        piece.field = (char)(*at == '}' ? *name : '\0');
        NG_CHECK(w->end < w->pieces + MOST_PIECES);
        *w->end = piece;
        bool may_hold = !((piece.wanted ^ w->holds) & piece.tested & ~OF_ROWS);
        w->end += may_hold && (piece.text.length > 0 || piece.field);
        if (*name && !piece.field)
            at = parse(w, at + 1,
                       (struct piece){.tested = piece.tested | BIT(name, true),
                                      .wanted = piece.wanted | BIT(name, *at == '?')});
        at += *name != '\0';
    }
    return at;
}

/* A node comes as the source of an edge. */
static NG_INLINE void put_field(const struct writer *w, char field, const struct ng_edge *edge)
{
    static const char *const arrowheads[] = {"odot", "normal", "tee", "diamond"};
    const struct ng_style *style = w->style;
    struct ng_name_buffer buffer;
    int32_t v = field == 't' || field == 'e' ? edge->target : edge->source;
    if (field == 'n' || field == 't') /* name, target */
        style->put_name(w->out, ng_graph_name(w->graph, v, &buffer));
    else if ((field == 'i' || field == 'e') && style->put_id) /* id, end_id */
        style->put_id(w->out, w->graph, v);
    else if (field == 'i' || field == 'e' || field == 'm') /* multiplicity */
        ng_put_integer(w->out, field == 'm' ? (int64_t)edge->repeats + 1 : v);
    else if (field == 's' || field == 'p') /* sign, plus_or_minus */
        ng_put(w->out, (field == 's' ? ng_sign_words : ng_sign_symbols)[edge->sign]);
    else if (field == 'a' || field == 'l') /* arrowhead, left_brace */
        ng_put(w->out, field == 'a' ? arrowheads[edge->sign] : "{");
    else if (field == 'w') /* weight */
        (style->put_weight ? style->put_weight : ng_put_real)(w->out, edge->weight);
    else if (field == 'b') /* birth */
        ng_put_integer(w->out, netgrow_graph_births(w->graph)[v]);
    else if (field == 'f') /* fitness */
        ng_put_real(w->out, ng_gained_fitness(w->graph)[v]);
    else if (field == 'o') /* origin */
        (style->put_origin ? style->put_origin : style->put_name)(w->out, w->graph->origin);
    else /* count of nodes, rows */
        ng_put_integer(w->out, field == 'c' ? w->graph->nodes : w->graph->edges + w->graph->loops);
}

static NG_INLINE void put_row(const struct writer *w, const struct ng_edge *edge, uint32_t holds)
{
    holds |= w->holds;
    for (const struct piece *piece = w->pieces; piece < w->end; piece++) {
        if ((holds & piece->tested) != piece->wanted)
            continue;
        if (piece->text.length == 1) /* as most are, which spares them a call */
            ng_put_char(w->out, piece->text.text[0]);
        else if (piece->text.length > 0)
            ng_put_span(w->out, piece->text);
        if (piece->field)
            put_field(w, piece->field, edge);
    }
}

static void put_form(struct writer *w, const char *form, bool of_nodes, bool of_edges)
{
    const netgrow_graph *graph = w->graph;
    struct ng_edge edge = {0};
    w->end = w->pieces;
    if (!parse(w, form, (struct piece){0}))
        return;
    if (!of_nodes && !of_edges)
        put_row(w, &edge, 0);
    for (; of_nodes && ng_node_to_write(w->out, graph, edge.source); edge.source++)
        put_row(w, &edge,
                BIT("Tf", ng_is_tf(graph, edge.source)) |
                    BIT("Isolated", ng_is_isolated(graph, edge.source)));
    for (struct ng_edge_cursor at = {0};
         of_edges && ng_next_edge_to_write(w->out, graph, &at, &edge);)
        put_row(w, &edge,
                BIT("Known_sign", edge.sign) | BIT("Valued", !isnan(edge.weight)) |
                    BIT("Repeated", edge.repeats) |
                    BIT("Any_data", graph->data.sign || !isnan(edge.weight) || edge.repeats));
}

void ng_write_in_style(struct ng_output *out, const netgrow_graph *graph,
                       const struct ng_style *style)
{
    struct writer w = {out, graph, .style = style};
    w.holds =
        BIT("Directed", graph->directed) | BIT("Named", graph->names.count) |
        BIT("Signs", graph->data.sign) | BIT("Weights", graph->data.weight) |
        BIT("Multiplicities", graph->data.repeats) | BIT("Births", netgrow_graph_births(graph)) |
        BIT("Fitness", ng_gained_fitness(graph)) |
        BIT("Origin", graph->origin && (style->put_origin || !style->name_fault(graph->origin))) |
        BIT("Extra", style->needs_extra && style->needs_extra(graph));
    put_form(&w, style->head, false, false);
    put_form(&w, style->node, true, false);
    put_form(&w, style->middle, false, false);
    put_form(&w, style->edge, false, true);
    if (style->write_more)
        style->write_more(out, graph);
    put_form(&w, style->last_node, true, false);
    ng_put(out, style->tail ? style->tail : "");
}
