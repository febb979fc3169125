/* GR-15: ground that bars or slows a way, and the crossings that carry one over it. */
#ifndef FIELD_GROUND_H
#define FIELD_GROUND_H

#include "field/route.h"
#include "field/stretches.h"

/* Who is traveling. Nothing bars or slows what flies. */
enum traveler { A_WALKER, A_VEHICLE, A_FLYER };

/* The terrain that bars the point, or zero, and what it costs there. */
struct underfoot {
    am_id barred_by;
    int32_t cost;
};
struct underfoot am_underfoot(const struct field *field, enum traveler who, point at);

/* Whether a stretch is all but on a crossing: in a joint of one, or between its end and the bank.
 */
bool am_is_bridged(const struct stretch *line);

/* The terrain that bars a line, or zero. One that starts on barred ground may leave it. */
am_id am_ground_between(const struct field *field, enum traveler who, point a, point b);

/* No less than its length, and no more than twice FARTHEST. */
length am_ground_cost(const struct field *field, enum traveler who, point start,
                      const struct path *path);

/* The length of as much of the path as costs no more than that. */
length am_ground_afford(const struct field *field, enum traveler who, point start,
                        const struct path *path, length cost);

/* The places worth trying on a journey. Once there are enough, a new one takes the place of any
 * that is more out of the way. */
enum { MOST_WAYPOINTS = 48, NUDGE = INCH / 4 };

struct waypoints {
    point start, goal;
    uint32_t count;
    point all[MOST_WAYPOINTS];
};

void am_add_waypoint(struct waypoints *waypoints, point at);
void am_add_crossing(struct waypoints *waypoints, const struct shape *crossing);

/* What the route finder needs to know. The survey must last as long as the result is in use. */
struct ground_survey {
    const struct field *field;
    enum traveler who;
    struct waypoints waypoints;
};

struct ground am_survey_ground(struct ground_survey *survey);

static inline point am_middle_of_edge(const struct shape *outline, uint32_t i)
{
    return am_scale(am_plus(outline->corners[i], am_next_corner(outline, i)), 1, 2);
}

#endif
