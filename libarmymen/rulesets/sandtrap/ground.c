/* The ground of Operation Sandtrap: what is underfoot, and what a path over it costs. */
#include "rulesets/sandtrap/ground.h"

#include "features/transport.h"
#include "field/ground.h"

struct survey {
    const am_game *game;
    point at;
    struct lie lie;
};

static void note_first(am_id *first, am_id id, bool counts)
{
    if (counts && (!*first || id < *first))
        *first = id;
}

static int32_t rank_of(const struct ground_kind *kind)
{
    return kind->surface + (kind->surface == BRIDGE ? kind->load : 0);
}

static void add_to_lie(struct survey *survey, am_id id)
{
    const am_game *game = survey->game;
    const struct ground_kind *kind = kind_of(game, id);
    struct lie *lie = &survey->lie;
    int32_t rank = lie->top ? rank_of(kind_of(game, lie->top)) : 0;
    if (rank_of(kind) > rank || (rank_of(kind) == rank && id < lie->top)) {
        lie->top = id;
        lie->surface = (enum surface)kind->surface;
    }
    if (kind->slope > lie->slope || (kind->slope == lie->slope && id < lie->hill)) {
        lie->hill = id;
        lie->slope = kind->slope;
    }
    bool hinders =
        kind->hinders && options_of(game->rules)->obstacles && !am_st_is_cleared(game, id);
    note_first(&lie->water, id, kind->surface >= RIVER && kind->surface <= FORD);
    note_first(&lie->narrows, id, kind->narrow);
    note_first(&lie->fence, id, hinders && kind->hinders == FENCE);
    note_first(&lie->ditch, id, hinders && kind->hinders == DITCH);
    lie->conceals |= kind->conceals != 0;
}

static inline bool note_terrain(void *context, am_id id)
{
    struct survey *survey = context;
    if (am_terrain_holds(am_terrain_of(survey->game->field, id), survey->at))
        add_to_lie(survey, id);
    return false;
}

struct lie am_st_lie(const am_game *game, point at)
{
    struct survey survey = {game, at};
    am_index_search(&game->field->index, (struct sweep){at, at}, ANY_FORM, note_terrain, &survey);
    return survey.lie;
}

bool am_st_is_cleared(const am_game *game, am_id obstacle)
{
    for (am_id id = game->state->piece_count; id > 0; id--)
        if (status_of(game, id)->obstacle == obstacle)
            return true;
    return false;
}

static bool is_deep(const struct lie *lie)
{
    return lie->surface == RIVER || lie->surface == LAKE;
}

bool am_st_can_rest(const am_game *game, bool floats, point at)
{
    struct lie lie = am_st_lie(game, at);
    return floats ? lie.water != 0 : !is_deep(&lie);
}

static void add_legs(const am_game *game, am_id piece, struct legs *legs)
{
    const struct unit *unit = unit_of(game, piece);
    enum class class = class_of(game, piece);
    length (*measure)(const am_rules *, int32_t) = class <= GUN ? thirds : strings;
    bool crawls = class == MAN && am_piece_of(game, piece)->model.pose == PRONE;
    length most = crawls ? thirds(game->rules, options_of(game->rules)->crawl) : FARTHEST;
    legs->road = am_min(legs->road, am_min(most, measure(game->rules, unit->road)));
    legs->open = am_min(legs->open, am_min(most, measure(game->rules, unit->open)));
    legs->rough = am_min(legs->rough, am_min(most, measure(game->rules, unit->rough)));
    legs->afoot |= class == MAN;
    legs->floats |= class == BOAT;
    legs->wheels |= (class == GUN || class == VEHICLE) && !unit->tracked;
    legs->tracks |= (class == GUN || class == VEHICLE) && unit->tracked;
    legs->climbs &= has_role(game, piece, CLIMBER);
    legs->load = am_max(legs->load, unit->load);
}

struct legs am_st_legs(const am_game *game, am_id piece)
{
    struct legs legs = {FARTHEST, FARTHEST, FARTHEST, .climbs = true};
    if (!is_marker(game, piece))
        add_legs(game, piece, &legs);
    for (am_id id = 0; is_marker(game, piece) && (id = am_next_passenger(game, piece, id));) {
        add_legs(game, id, &legs); /* ST-34 */
        legs.width = am_max(legs.width, 2 * am_body_of(game, id)->radius);
    }
    bool stranded = legs.floats && (legs.afoot || legs.wheels || legs.tracks);
    return legs.open == FARTHEST || stranded ? (struct legs){0} : legs;
}

static point summit_of(const am_game *game, am_id hill)
{
    return am_box_center(am_shape_bounds(&am_terrain_of(game->field, hill)->outline));
}

static int64_t crest_of(const struct stretch *line, am_id id)
{
    const am_game *game = line->context;
    if (!kind_of(game, id)->slope)
        return 0;
    return am_dot(am_minus(line->b, line->a), am_minus(summit_of(game, id), line->a)) / line->whole;
}

/* A leg of a path, and the lie of the stretch of it that has been reached. */
struct leg {
    const am_game *game;
    struct stretch along;
    struct lie lie;
};

static void begin_leg(struct leg *leg, const am_game *game, point a, point b)
{
    leg->game = game;
    am_begin_stretches(&leg->along, game->field, ANY_FORM, a, b);
    leg->along.cut = crest_of;
    leg->along.context = game;
}

static bool next_stretch(struct leg *leg)
{
    if (!am_next_stretch(&leg->along))
        return false;
    struct survey survey = {leg->game, leg->along.middle};
    am_visit_stretch(&leg->along, note_terrain, &survey);
    leg->lie = survey.lie;
    return true;
}

static length span_of(const struct leg *leg)
{
    return leg->along.to - leg->along.from;
}

static bool conceals(void *game, am_id terrain)
{
    return kind_of(game, terrain)->conceals;
}

struct cover am_st_cover_along(const am_game *game, point a, point b)
{
    struct cover cover = {0};
    if (!am_index_search(&game->field->index, (struct sweep){a, b, HAIR}, ANY_FORM, conceals,
                         (void *)game))
        return cover;
    length run = 0;
    bool left_first = false;
    struct leg leg;
    for (begin_leg(&leg, game, a, b); next_stretch(&leg);) {
        if (leg.lie.conceals) {
            cover.whole += span_of(&leg);
            run += left_first ? span_of(&leg) : 0;
        } else {
            cover.between += run;
            run = 0;
            left_first = true;
        }
    }
    return cover;
}

static length barred(struct walk *walk, am_id terrain, const char *bar, const char *rule)
{
    walk->terrain = terrain;
    walk->bar = bar;
    walk->rule = rule;
    return 0;
}

/* A hill rises toward its middle. */
static bool is_uphill(const struct leg *leg)
{
    point ahead = am_minus(summit_of(leg->game, leg->lie.hill), leg->along.middle);
    return am_dot(am_minus(leg->along.b, leg->along.a), ahead) >= 0;
}

/* ST-15: the thirds of its speed that a piece keeps. */
static int32_t thirds_kept(const struct leg *leg, const struct legs *legs)
{
    const struct options *options = options_of(leg->game->rules);
    const struct lie *lie = &leg->lie;
    if (lie->narrows || lie->slope < options->gentle_from)
        return 3;
    bool up = is_uphill(leg);
    if (lie->slope > options->sheer_over && !legs->climbs)
        return 0;
    if (lie->slope < options->steep_from)
        return up && (legs->afoot || legs->wheels) ? 3 - options->gentle_up : 3;
    return !up ? 3 - options->steep_down : legs->wheels || legs->tracks ? 0 : 3 - options->steep_up;
}

/* Zero where the stretch is barred. */
static length speed_on(const struct leg *leg, const struct legs *legs, struct walk *walk)
{
    const struct options *options = options_of(leg->game->rules);
    const struct lie *lie = &leg->lie;
    if (legs->floats) {
        walk->slowed_by = "ST-18";
        return lie->water && legs->open ? legs->open : barred(walk, 0, "is too dry", "ST-18");
    }
    if (is_deep(lie))
        return barred(walk, lie->top, "is too deep", lie->surface == LAKE ? "ST-18" : "ST-16");
    if (lie->surface == BRIDGE && options->bridge_classes &&
        kind_of(leg->game, lie->top)->load < legs->load)
        return barred(walk, lie->top, "is too weak", "ST-33");
    if (lie->ditch && (legs->wheels || legs->tracks))
        return barred(walk, lie->ditch, "is impassable", "ST-31");

    int32_t kept = thirds_kept(leg, legs);
    if (!kept)
        return barred(walk, lie->hill, "is too steep", "ST-15");
    if (kept < 3 || lie->surface == FORD)
        walk->slowed_by = kept < 3 ? "ST-15" : "ST-16";
    length speed = lie->surface == ROAD || lie->surface == BRIDGE ? legs->road
                   : lie->surface == ROUGH                        ? legs->rough
                   : lie->surface == FORD
                       ? am_percent_of(legs->open, options->ford_percent) /* ST-16 */
                       : legs->open;
    const struct field *field = leg->game->field;
    int32_t cost =
        field->has_ground
            ? am_underfoot(field, legs->afoot ? A_WALKER : A_VEHICLE, leg->along.middle).cost
            : USUAL_COST;
    walk->slowed_by = cost > USUAL_COST ? "GR-15" : walk->slowed_by;
    return speed ? am_max((length)((int64_t)speed * kept / 3 * USUAL_COST / cost), 1)
                 : barred(walk, lie->top, "is impassable", "ST-14");
}

struct walker {
    const struct legs *legs;
    const struct figure *figure;
    int64_t allowed;
    length walked;
    struct lie behind;
    bool stranded; /* it began on ground that bars it, and is not out yet */
    struct walk walk;
};

static bool stop_at(struct walker *walker, am_id terrain, length distance, const char *rule)
{
    struct walk *walk = &walker->walk;
    if (!walker->figure) {
        walk->effort += WHOLE_MOVE / 2;
        return false;
    }
    walk->terrain = terrain;
    walk->stop = am_max(distance, 0);
    walk->rule = rule;
    return true;
}

/* It stops where its front would touch, so a piece that starts so near has made its stop. */
static bool stop_before(const am_game *game, struct walker *walker, am_id terrain, const char *rule)
{
    const struct figure *figure = walker->figure;
    length front = figure ? half_length(figure) : 0;
    if (figure && am_shape_near_line(&am_terrain_of(game->field, terrain)->outline, figure->at,
                                     figure->at, front + am_options(game->rules)->contact_gap))
        return false;
    return stop_at(walker, terrain, walker->walked - front, rule);
}

static bool stops_here(const am_game *game, struct walker *walker, const struct lie *lie)
{
    const struct legs *legs = walker->legs;
    const struct lie *behind = &walker->behind;
    bool wet = lie->surface == FORD, was_wet = behind->surface == FORD;
    if (legs->floats)
        return false;
    if (was_wet && !wet)
        return stop_at(walker, behind->top, walker->walked + HAIR, "ST-16");
    if (wet && !was_wet && stop_before(game, walker, lie->top, "ST-16"))
        return true;
    return lie->fence && lie->fence != behind->fence && (legs->afoot || legs->wheels) &&
           stop_before(game, walker, lie->fence, "ST-31");
}

static bool is_in_a_joint(const struct leg *leg)
{
    return AM_CORRECTED(leg->game->rules, SEALED_GROUND) && is_deep(&leg->lie) &&
           am_is_bridged(&leg->along);
}

/* ST-14: each stretch takes its own share of the move. False at a bar or a stop. */
static bool cross(const struct leg *leg, struct walker *walker)
{
    struct walk *walk = &walker->walk;
    length span = span_of(leg), speed = speed_on(leg, walker->legs, walk);
    bool is_getting_out = !speed && walker->stranded &&
                          !(walk->terrain && walk->terrain == leg->lie.hill && is_uphill(leg));
    if (!speed && (is_getting_out || is_in_a_joint(leg))) {
        barred(walk, 0, NULL, NULL);
        speed = am_max(best_speed(walker->legs) / 2, 1);
    } else if (speed) {
        walker->stranded = false;
    } else {
        walk->afford = am_max(0, am_min(walk->afford, walker->walked - HAIR));
        return false;
    }
    if (stops_here(leg->game, walker, &leg->lie))
        return false;
    if (walk->effort <= walker->allowed)
        walk->afford =
            walker->walked + (length)((walker->allowed - walk->effort) * speed / WHOLE_MOVE);
    if (leg->lie.narrows && !walk->narrows && !walker->legs->floats) {
        walk->narrows = leg->lie.narrows;
        walk->file = am_bearing(leg->along.a, leg->along.b);
    }
    walk->effort += (int64_t)span * WHOLE_MOVE / speed;
    walker->walked += span;
    walker->behind = leg->lie;
    return true;
}

static bool walk_leg(struct leg *leg, struct walker *walker)
{
    while (next_stretch(leg))
        if (!cross(leg, walker))
            return false;
    return true;
}

struct side_walk {
    const am_game *game;
    const struct walker *walker;
    struct sweep line;
};

static bool is_hindrance(void *context, am_id terrain)
{
    const struct side_walk *walk = context;
    const struct options *options = options_of(walk->game->rules);
    const struct ground_kind *kind = kind_of(walk->game, terrain);
    bool hinders = kind->surface == BRIDGE
                       ? options->bridge_classes && kind->load < walk->walker->legs->load
                       : kind->surface >= RIVER;
    return (hinders || kind->slope || kind->hinders) &&
           am_shape_near_line(&am_terrain_of(walk->game->field, terrain)->outline, walk->line.a,
                              walk->line.b, HAIR);
}

/* Whether nothing could bar or stop a walk along the line, so that it need not be tried. */
static bool is_easy_going(const am_game *game, const struct walker *walker, struct sweep line)
{
    const struct legs *legs = walker->legs;
    return !legs->floats && legs->road && legs->open && legs->rough &&
           walker->behind.surface != FORD &&
           !am_index_search(&game->field->index, (struct sweep){line.a, line.b, HAIR}, ANY_FORM,
                            is_hindrance, &(struct side_walk){game, walker, line});
}

/* What stops the lines on both sides of a leg stops the leg. */
static bool walk_sealed_leg(const am_game *game, struct walker *walker, point a, point b)
{
    struct walker sides[] = {*walker, *walker};
    struct leg leg;
    begin_leg(&leg, game, a, b);
    if (!walk_leg(&leg, walker))
        return false;
    if (!AM_CORRECTED(game->rules, SEALED_GROUND) || sides->stranded || leg.along.along.count < 2)
        return true;
    for (int i = 0; i < 2; i++) {
        struct sweep beside = am_line_beside(a, b, i ? 1 : -1);
        if (is_easy_going(game, &sides[i], beside))
            return true;
        begin_leg(&leg, game, beside.a, beside.b);
        if (walk_leg(&leg, &sides[i]))
            return true;
    }
    *walker = *sides;
    return false;
}

/* A hill that is too steep only one way bars no point. */
static am_id bar_of(const am_game *game, const struct legs *legs, point at, const struct lie *lie)
{
    struct walk walk = {0};
    struct leg downhill; /* large, so only what is read is set */
    downhill.game = game;
    downhill.lie = *lie;
    downhill.along.a = lie->hill ? summit_of(game, lie->hill) : at;
    downhill.along.b = downhill.along.middle = at;
    return speed_on(&downhill, legs, &walk) ? 0 : walk.terrain;
}

am_id am_st_bar_at(const am_game *game, const struct legs *legs, point at)
{
    struct lie lie = am_st_lie(game, at);
    return bar_of(game, legs, at, &lie);
}

/* One that has only come up to the edge is not. */
static bool is_stranded(const am_game *game, const struct legs *legs, point at,
                        const struct lie *lie)
{
    bool stranded = AM_CORRECTED(game->rules, WAY_OUT_OF_BAD_GROUND) && best_speed(legs) &&
                    bar_of(game, legs, at, lie);
    for (int i = 0; stranded && i < 4; i++)
        stranded =
            am_st_bar_at(game, legs, am_plus(at, am_rotate((point){HAIR, 0}, i * FULL_CIRCLE / 4)));
    return stranded;
}

struct walk am_st_walk(const am_game *game, const struct legs *legs, const struct figure *figure,
                       point start, const struct path *path, int64_t allowed)
{
    struct walker walker = {legs, figure, allowed, .behind = am_st_lie(game, start)};
    walker.stranded = (walker.behind.top || walker.behind.hill || walker.behind.ditch) &&
                      is_stranded(game, legs, start, &walker.behind);
    struct gait between_walls = {legs->width / 2, am_options(game->rules)->standing_height / 2,
                                 FLOOR};
    for (uint32_t i = 0; i < path->count; start = path->points[i++]) {
        am_id wall = legs->width
                         ? am_obstacle_between(game->field, between_walls, start, path->points[i])
                         : 0;
        if (wall) {
            barred(&walker.walk, wall, "is too tall", "ST-45");
            walker.walk.afford = am_min(walker.walk.afford, walker.walked);
            break;
        }
        if (!walk_sealed_leg(game, &walker, start, path->points[i]))
            break;
    }
    return walker.walk;
}

bool am_st_can_cross(const am_game *game, am_id piece, point a, point b)
{
    struct legs legs = am_st_legs(game, piece);
    return !am_st_walk(game, &legs, NULL, a, &(struct path){1, {b}}, 0).bar;
}
