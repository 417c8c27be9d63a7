/* A user's model: a row like those of the registry, which its handles share. */
#ifndef NG_MODELS_CUSTOM_H
#define NG_MODELS_CUSTOM_H

#include "models/model.h"

/* Both do nothing with NULL, which the rows of the registry have. */
void ng_custom_share(struct ng_custom *custom);
void ng_custom_release(struct ng_custom *custom);

#endif
