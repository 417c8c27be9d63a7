/* Writing DOT, for drawing with Graphviz. */
#include "io/registry.h"
#include "io/text/entities.h"

/* DOT has an escape for a quote but none for a backslash, which it reads as one in labels. */
static const char *name_fault(const char *name)
{
    return strpbrk(name, "\\\r") ? "it has a backslash or a carriage return"
                                 : ng_utf8_name_fault(name);
}

static void put_name(struct ng_output *out, const char *name)
{
    ng_put_escaping_quotes(out, name, '\\');
}

/* GeneNetWeaver takes the sign from `value`, and only one list of attributes. A weight is written
 * as `strength`, since Graphviz takes its own `weight` as a rule of layout. */
const struct ng_style ng_dot_style = {
    .head = "{Origin?// origin: {origin}\n}{Directed?di}graph network {left_brace}\n",
    .node = "  \"{name}\"{Directed? [type={Tf?TF, shape=box}{Tf!gene}]};\n",
    .edge = "  \"{name}\" {Directed?->}{Directed!--} \"{target}\"{Any_data? ["
            "{Signs?sign={sign}, value=\"{plus_or_minus}\"{Directed?, arrowhead={arrowhead}}}"
            "{Valued?{Signs?, }strength=\"{weight}\"}"
            "{Repeated?{Signs?, }{Signs!{Valued?, }}multiplicity={multiplicity}}]};\n",
    .tail = "}\n",
    .name_fault = name_fault,
    .put_name = put_name,
    .put_origin = ng_put,
};
