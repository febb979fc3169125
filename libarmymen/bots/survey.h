/* A survey: the few enemies that matter most to a piece, and the fire that it could give and take.
 */
#ifndef BOTS_SURVEY_H
#define BOTS_SURVEY_H

#include "bots/doctrine.h"

enum { MOST_FOES = 6 };

/* Values are in ten thousandths of what the piece itself is worth. */
struct foe {
    am_id id;
    point at;
    length distance;
    struct tempo tempo;
    int32_t value;     /* of his fall */
    int32_t elsewhere; /* the harm that he could do to some other friend instead */
};

/* What lies between a spot and one foe. */
struct line_of_fire {
    bool can_fire, can_be_hit;
    bool foe_has_cover, has_cover;
};

struct survey {
    struct greed *greed;
    am_id piece;
    point at;
    struct tempo now, next;
    struct intent intent;
    int32_t worth;
    uint32_t count;
    struct foe foes[MOST_FOES]; /* nearest first, but for the prey */
};

void am_survey(struct survey *survey, struct greed *greed, am_id piece);

/* Settles the foes' values, for a piece that has any to fear or to fire at. */
void am_weigh_foes(struct survey *survey);

/* One for each foe, as if the piece stood there. */
void am_trace_lines(const struct survey *survey, point at, struct line_of_fire *lines);

bool am_is_covered(const struct greed *greed, am_id firer, am_id target);

#endif
