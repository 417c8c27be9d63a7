#include "io/load/load.h"

void ng_load_close(struct ng_load *load)
{
    ng_lines_close(&load->lines);
    ng_names_free(&load->names);
    ng_name_index_free(&load->index);
    ng_free(load->queue);
    ng_draft_free(&load->draft);
    ng_free(load->origin);
    ng_listed_births_free(&load->births);
    ng_free(load->declared);
    ng_names_free(&load->labels);
    ng_names_free(&load->field_names);
    ng_name_index_free(&load->field_index);
    ng_free(load->fields);
    ng_pool_free(&load->scratch);
    ng_free(load->texts[0].data);
    ng_free(load->texts[1].data);
}

netgrow_status ng_load_flush(struct ng_load *load)
{
    return ng_name_queue_flush(load->ctx, load->queue);
}

netgrow_status ng_load_check_name(struct ng_load *load, struct ng_span name)
{
    if (name.length == 0)
        return NG_LINE_FAIL(&load->lines, "a node has an empty name or id");
    if (name.length > NG_MAX_NAME)
        return NG_LIMIT_FAIL(&load->lines, "the name '%s' is too long: the limit is %d bytes",
                             ng_excerpt(name).text, NG_MAX_NAME);
    return NETGROW_OK;
}

static inline netgrow_status enqueue(struct ng_load *load, struct ng_span name, int32_t *v)
{
    if (name.length == 0 || name.length > NG_MAX_NAME)
        return ng_load_check_name(load, name);
    return ng_name_queue_add(load->ctx, load->queue, name.text, name.length, v);
}

netgrow_status ng_load_node_now(struct ng_load *load, struct ng_span name, int32_t *v)
{
    NG_PASS(ng_load_check_name(load, name));
    return ng_names_intern(load->ctx, &load->names, &load->index, name.text, name.length, v);
}

netgrow_status ng_load_node(struct ng_load *load, struct ng_span name)
{
    return enqueue(load, name, &load->unused_number);
}

netgrow_status ng_load_numbered_nodes(struct ng_load *load, const char *prefix, int first,
                                      int64_t count)
{
    const double bytes_a_node = 100; /* for its name, the index of names and the graph */
    NG_PASS(ng_require_memory(load->ctx, bytes_a_node * (double)count, "this network"));
    for (int64_t v = 0; v < count; v++) {
        char name[64];
        const char *end = stpcpy(stpcpy(name, prefix), ng_count_text((ng_uint128)v + first).text);
        NG_PASS(ng_poll_at(load->ctx, v));
        NG_PASS(ng_load_node(load, (struct ng_span){name, (size_t)(end - name)}));
    }
    return NETGROW_OK;
}

netgrow_status ng_load_declare(struct ng_load *load, struct ng_span name)
{
    /* The queue points into the array, which is about to move. */
    if (load->declared_count == load->declared_capacity)
        NG_PASS(ng_load_flush(load));
    NG_PASS(
        NG_RESERVE(load->ctx, load->declared, load->declared_capacity, load->declared_count + 1));
    return enqueue(load, name, &load->declared[load->declared_count++]);
}

netgrow_status ng_load_numbered_edge(struct ng_load *load, const struct ng_edge *edge)
{
    /* The queue points into the draft, which is about to move. */
    if (load->draft.count == load->draft.capacity) {
        NG_PASS(ng_load_flush(load));
        NG_PASS(ng_merge_repeated_rows(load));
    }
    return ng_draft_add(load->ctx, &load->draft, edge);
}

netgrow_status ng_load_edge(struct ng_load *load, struct ng_span source, struct ng_span target,
                            const struct ng_edge *data)
{
    struct ng_draft *draft = &load->draft;
    const struct ng_edge_data *all = &draft->data;
    bool is_bare = !(data->sign | data->way | data->repeats) && isnan(data->weight) && !all->sign &&
                   !all->way && !all->repeats && !all->weight;
    if (is_bare && draft->count < draft->capacity)
        draft->count++;
    else
        NG_PASS(ng_load_numbered_edge(load, data));
    NG_PASS(enqueue(load, source, &draft->source[draft->count - 1]));
    return enqueue(load, target, &draft->target[draft->count - 1]);
}

netgrow_status ng_load_origin(struct ng_load *load, struct ng_span origin)
{
    for (size_t i = 0; i < origin.length; i++)
        if ((unsigned char)origin.text[i] < ' ')
            return NG_LINE_FAIL(&load->lines, "the origin holds a control character");
    NG_PASS(NG_RESIZE(load->ctx, load->origin, (int64_t)origin.length + 1));
    memcpy(load->origin, origin.text, origin.length);
    load->origin[origin.length] = '\0';
    return NETGROW_OK;
}

void ng_load_reverse(struct ng_load *load)
{
    int32_t *source = load->draft.source;
    load->draft.source = load->draft.target;
    load->draft.target = source;
}

netgrow_status ng_load_renumber(struct ng_load *load, int32_t *place, int32_t placed)
{
    struct ng_draft *draft = &load->draft;
    int32_t *order;
    NG_PASS(NG_SCRATCH(load, order, load->names.count));
    for (int32_t v = 0; v < load->names.count; v++) {
        place[v] = place[v] == 0 ? ++placed : place[v];
        if (place[v] > 0)
            order[place[v] - 1] = v;
    }
    for (int32_t v = 0; v < load->names.count; v++)
        place[v] = place[v] < 0 ? place[-1 - place[v]] : place[v];
    for (int64_t i = 0; i < draft->count; i++) {
        NG_PASS(ng_poll_at(load->ctx, i));
        draft->source[i] = place[draft->source[i]] - 1;
        draft->target[i] = place[draft->target[i]] - 1;
    }
    netgrow_status status = NETGROW_OK;
    struct ng_names old = load->names;
    load->names = (struct ng_names){0};
    ng_name_index_free(&load->index);
    for (int32_t i = 0; i < placed; i++) {
        const char *name = ng_names_at(&old, order[i]);
        NG_TRY(ng_poll_at(load->ctx, i));
        NG_TRY(ng_names_add(load->ctx, &load->names, name, strlen(name)));
    }
done:
    ng_names_free(&old);
    return status;
}

netgrow_status ng_load_filter(struct ng_load *load, ng_edge_filter keeps, void *user, bool prune,
                              int64_t *dropped)
{
    struct ng_draft *draft = &load->draft;
    int32_t *place, placed = 0;
    int64_t kept = 0, rows = ng_load_rows(load);
    NG_PASS(NG_SCRATCH(load, place, load->names.count));
    *dropped = 0;
    for (int64_t i = 0; i < draft->count; i++) {
        struct ng_edge edge = ng_draft_edge(draft, i);
        bool keep = keeps(&edge, user);
        NG_PASS(ng_poll_at(load->ctx, i));
        for (int side = 0, v = edge.source; prune && side < 2; side++, v = edge.target)
            place[v] = place[v] > 0 ? place[v] : keep ? ++placed : -1 - v;
        *dropped += keep ? 0 : ng_rows_of_edge(load, i);
        if (keep)
            ng_draft_set(draft, kept++, &edge);
    }
    load->merged_rows = NG_MAX(rows - *dropped - kept, 0);
    draft->count = kept;
    return prune ? ng_load_renumber(load, place, placed) : NETGROW_OK;
}

/* The peak is either when the index of names doubles, or when the draft is sorted. Names thin out
 * as a file goes on, so this errs on the high side. */
void ng_estimate_need(struct ng_load *load)
{
    const struct ng_edge_data *data = &load->draft.data;
    double share = ng_input_share_read(load->lines.input);
    if (!(share > 0) || load->draft.count == 0)
        return;
    double edges = (double)load->draft.count / share, nodes = load->names.count / share;
    double carried = (data->sign ? 1 : 0) + (data->way ? 1 : 0) + (data->weight ? 8 : 0) +
                     (data->repeats ? 4 : 0);
    double draft = 1.5 * (8 + carried) * edges,
           names = 1.5 * (double)load->names.text_size / share + 12 * nodes;
    double index = 60 * nodes, sorting = (carried > 0 ? 28 + carried : 12) * edges +
                                         24 * (nodes + load->numbered_nodes);
    double more =
        draft + names + fmax(index, sorting) - (double)netgrow_context_memory_used(load->ctx);
    if (!ng_has_memory(load->ctx, more)) {
        ng_refuse_memory(load->ctx, more, "reading it");
        ng_lines_locate(&load->lines, 0);
    }
}
