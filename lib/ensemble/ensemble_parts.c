/* Packing an ensemble for another process, and joining the parts again. A part is its header, the
 * names of its statistics, each point's values and spectra, then a checksum, all in this machine's
 * byte order. */
#include "core/bytes.h"
#include "core/memory.h"
#include "ensemble/ensemble.h"

#include <string.h>

struct header {
    uint64_t fingerprint;
    struct ng_ensemble_shape shape;
    int64_t names_size; /* with the closing NUL */
};

/* A class of degrees without the padding, whose bytes are not defined. */
struct packed_class {
    int64_t degree, nodes;
    ng_uint128 triangles, neighbor_degrees;
};

static uint64_t digest(uint64_t hash, const void *data, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const char *)data + at, NG_MIN(sizeof word, size - at));
        hash = ng_derive_seed(hash, word);
    }
    return hash;
}

uint64_t ng_sweep_fingerprint(const netgrow_sweep *sweep)
{
    const netgrow_model *model = sweep->model;
    const char *name = netgrow_model_name(model);
    uint64_t hash = digest((uint64_t)sweep->nodes, name, strlen(name));
    hash = digest(hash, netgrow_version(), strlen(netgrow_version()));
    hash = digest(hash, model->parameters.number, ng_parameter_count(model) * sizeof(double));
    for (const struct ng_axis *axis = sweep->axes; axis < sweep->axes + sweep->axis_count; axis++)
        hash = digest(hash + axis->parameter, axis->values, axis->count * sizeof *axis->values);
    const struct ng_adjacency *rows = model->substrate ? &model->substrate->out : NULL;
    return rows ? digest(hash, rows->node, rows->start[rows->rows] * sizeof *rows->node) : hash;
}

static netgrow_status put(netgrow_context *ctx, netgrow_bytes *out, const void *data, size_t size)
{
    NG_PASS(ng_poll(ctx));
    return ng_bytes_add(ctx, out, data, (int64_t)size);
}

static netgrow_status pack(netgrow_context *ctx, const netgrow_ensemble *e, netgrow_bytes *out)
{
    const struct ng_selection *selection = e->selection;
    struct header header = {e->fingerprint, e->shape, 1};
    for (int i = 0; i < selection->numbers; i++)
        header.names_size += (int64_t)strlen(selection->of[i]->name) + 1;
    NG_PASS(put(ctx, out, &header, sizeof header));
    for (int i = 0; i < selection->numbers; i++)
        NG_PASS(ng_bytes_format(ctx, out, "%s,", selection->of[i]->name));
    NG_PASS(put(ctx, out, "", 1));
    for (int64_t point = 0; point < e->results.points; point++) {
        NG_PASS(put(ctx, out, ng_results_row(&e->results, point * e->shape.replicates).number,
                    e->shape.replicates * selection->numbers * sizeof(double)));
        for (int64_t i = 0; i < ng_spectra_a_point(&e->shape); i++) {
            const struct ng_spectra *spectra = &ng_ensemble_spectra(e, point)[i];
            NG_PASS(put(ctx, out, &spectra->count, sizeof spectra->count));
            for (int64_t k = 0; k < spectra->count; k++) {
                const struct ng_degree_class *c = &spectra->classes[k];
                struct packed_class packed = {c->degree, c->nodes, c->triangles,
                                              c->neighbor_degrees};
                NG_PASS(put(ctx, out, &packed, sizeof packed));
            }
        }
    }
    uint64_t checksum = digest(0, out->data, (size_t)out->size);
    return put(ctx, out, &checksum, sizeof checksum);
}

netgrow_status netgrow_ensemble_pack(netgrow_context *ctx, const netgrow_ensemble *ensemble,
                                     netgrow_bytes **packed)
{
    NG_CLEAR(packed);
    NG_ENTER(ctx, ensemble, packed);
    netgrow_bytes *out;
    NG_PASS(ng_bytes_new(ctx, &out));
    return ng_bytes_finish(pack(ctx, ensemble, out), out, packed);
}

struct part {
    netgrow_context *ctx;
    int32_t number;
    const char *next;
    int64_t left;
    struct header header;
    const char *statistics;
};

static netgrow_status damaged(const struct part *part)
{
    return NG_FAIL(part->ctx, NETGROW_ERROR_FORMAT, "part %d is not a whole packed ensemble",
                   part->number);
}

static netgrow_status take(struct part *part, void *into, size_t size)
{
    if (part->left < (int64_t)size)
        return damaged(part);
    memcpy(into, part->next, size);
    part->next += size;
    part->left -= (int64_t)size;
    return ng_poll(part->ctx);
}

static netgrow_status open_part(struct part *part)
{
    uint64_t checksum;
    if (!part->next || part->left < (int64_t)sizeof checksum)
        return damaged(part);
    part->left -= (int64_t)sizeof checksum;
    memcpy(&checksum, part->next + part->left, sizeof checksum);
    if (checksum != digest(0, part->next, (size_t)part->left))
        return damaged(part);
    NG_PASS(take(part, &part->header, sizeof part->header));
    const struct ng_ensemble_shape *shape = &part->header.shape;
    bool sound = shape->first >= 0 && shape->first <= INT32_MAX && shape->replicates > 0 &&
                 shape->replicates <= part->left / (int64_t)sizeof(double) &&
                 shape->bins_per_octave >= 0 && shape->bins_per_octave <= NG_MAX_BINS_PER_OCTAVE;
    int64_t size = part->header.names_size;
    if (!sound || size < 1 || size > part->left || part->next[size - 1] != '\0')
        return damaged(part);
    part->statistics = part->next;
    part->next += size;
    part->left -= size;
    return NETGROW_OK;
}

static netgrow_status extend_shape(const struct part *part, uint64_t expected,
                                   const char *statistics, struct ng_ensemble_shape *whole)
{
    const struct ng_ensemble_shape *own = &part->header.shape;
    if (part->number == 0) {
        *whole = *own;
        whole->replicates = 0;
    }
    if (part->header.fingerprint != expected || strcmp(part->statistics, statistics) != 0 ||
        own->seed != whole->seed || own->spectra != whole->spectra ||
        own->bins_per_octave != whole->bins_per_octave)
        return NG_FAIL(part->ctx, NETGROW_ERROR_FORMAT,
                       "part %d was run with another sweep, seed, option or release", part->number);
    if (own->first != whole->first + whole->replicates)
        return NG_FAIL(part->ctx, NETGROW_ERROR_FORMAT,
                       "part %d does not begin where the one before it ends", part->number);
    whole->replicates += own->replicates;
    return NETGROW_OK;
}

/* `into` is optional. */
static netgrow_status take_spectra(struct part *part, struct ng_spectra *into)
{
    netgrow_status status;
    struct ng_spectra own = {0};
    struct packed_class c = {.degree = -1};
    NG_TRY(take(part, &own.count, sizeof own.count));
    if (own.count < 0 || own.count > part->left / (int64_t)sizeof c)
        NG_TRY(damaged(part));
    NG_TRY(NG_ALLOC(part->ctx, own.classes, own.count));
    for (int64_t k = 0, previous = -1; k < own.count; k++, previous = c.degree) {
        NG_TRY(take(part, &c, sizeof c));
        if (c.degree <= previous || c.degree > INT32_MAX || c.nodes < 1)
            NG_TRY(damaged(part));
        own.classes[k] =
            (struct ng_degree_class){(int32_t)c.degree, c.nodes, c.triangles, c.neighbor_degrees};
    }
    if (into)
        NG_TRY(ng_spectra_merge(part->ctx, into, &own));
done:
    ng_spectra_free(&own);
    return status;
}

static netgrow_status take_measurements(struct part *part, netgrow_ensemble *e)
{
    const struct ng_ensemble_shape *shape = &part->header.shape;
    int64_t offset = shape->first - e->shape.first;
    for (int64_t point = 0; point < e->results.points; point++) {
        NG_PASS(take(part, ng_results_row(&e->results, point * e->shape.replicates + offset).number,
                     shape->replicates * e->selection->numbers * sizeof(double)));
        for (int64_t i = 0; i < ng_spectra_a_point(shape); i++) {
            int64_t place = i == 0 ? 0 : offset + i;
            NG_PASS(take_spectra(
                part, place <= NG_BAND_REPLICATES ? &ng_ensemble_spectra(e, point)[place] : NULL));
        }
    }
    return NETGROW_OK;
}

/* The process that joins the parts need not have the functions of a user's statistics. */
static netgrow_status start_whole(netgrow_context *ctx, const netgrow_sweep *sweep,
                                  const struct ng_ensemble_shape *shape, const char *statistics,
                                  netgrow_ensemble **whole)
{
    netgrow_status status;
    netgrow_context own;
    ng_context_init_child(&own, ctx);
    NG_TRY(ng_declare_statistics(&own, statistics));
    NG_TRY(ng_ensemble_new(&own, sweep, shape, statistics, whole));
done:
    netgrow_context_clear_statistics(&own);
    return status == NETGROW_OK ? status : NG_FAIL(ctx, status, "%s", own.message);
}

netgrow_status netgrow_ensemble_join(netgrow_context *ctx, const netgrow_sweep *sweep,
                                     int32_t count, const void *const *parts, const int64_t *sizes,
                                     netgrow_ensemble **ensemble)
{
    NG_CLEAR(ensemble);
    NG_ENTER(ctx, sweep, parts, sizes, ensemble);
    if (count < 1)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "there must be at least one part to join");
    netgrow_status status;
    netgrow_ensemble *whole = NULL;
    struct ng_ensemble_shape shape = {0};
    struct part *opened;
    uint64_t expected = ng_sweep_fingerprint(sweep);
    NG_TRY(NG_ALLOC(ctx, opened, count));
    for (int32_t i = 0; i < count; i++) {
        opened[i] = (struct part){.ctx = ctx, .number = i, .next = parts[i], .left = sizes[i]};
        NG_TRY(open_part(&opened[i]));
        NG_TRY(extend_shape(&opened[i], expected, opened->statistics, &shape));
    }
    NG_TRY(start_whole(ctx, sweep, &shape, opened->statistics, &whole));
    for (int32_t i = 0; i < count; i++)
        NG_TRY(take_measurements(&opened[i], whole));
done:
    ng_free(opened);
    return ng_ensemble_finish(status, whole, ensemble);
}
