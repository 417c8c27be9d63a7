/* XML, read with expat as a stream of elements. Entities are refused, and nothing is fetched. */
#ifndef NG_IO_TEXT_XML_H
#define NG_IO_TEXT_XML_H

#include "io/stream/lines.h"

/* Each is called with lines->number set, and ends the parse if it fails. The root has the depth 1,
 * and none is deeper than NG_MAX_NESTING. An element's name comes without its prefix. */
struct ng_xml_handlers {
    netgrow_status (*start)(void *user, int depth, const char *name, const char **attributes);
    netgrow_status (*end)(void *user, int depth);
    netgrow_status (*text)(void *user, int depth, struct ng_span text);
};

netgrow_status ng_xml_parse(struct ng_lines *lines, const struct ng_xml_handlers *handlers,
                            void *user);

/* The value of an attribute, or "". A `name` such as ":id" stands for that with any prefix. */
const char *ng_xml_attribute(const char **attributes, const char *name);

#endif
