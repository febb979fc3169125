/* What a piece is cast as: a pose and a type, or several types at once, as in "grenadier+rifle". */
#ifndef RULES_MODEL_H
#define RULES_MODEL_H

#include "rules/rules.h"

enum pose { STANDING, KNEELING, PRONE, SPRINTING };
extern const char *const am_poses[];

enum { MOST_TYPES = 3 };

struct model {
    uint8_t types[MOST_TYPES]; /* rows of the units; 0 after the last */
    uint8_t pose;
};

/* An empty pose is standing. */
am_status am_read_model(const am_rules *rules, const char *types, const char *pose,
                        struct model *model, am_error *error);
am_status am_check_model(const am_rules *rules, struct model model, am_error *error);
struct phrase am_model_types(const am_rules *rules, struct model model);

#endif
