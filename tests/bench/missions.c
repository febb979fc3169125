/* Lays a mission out: first a plan drawn from the layout's number, and then the game. */
#include "missions.h"

#include "missions_table.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    RANK = 6,       /* units abreast */
    FILE_GAP = 3,   /* inches between them, which leaves room for a light tank */
    RANK_GAP = 4,   /* and between ranks */
    MARGIN = 5,     /* from an edge to the middle of what is set out there */
    AREA = 4,       /* the objective's radius */
    COVER = 7,      /* pieces of scattered terrain on a usual field */
    TRIES = 20,     /* at finding each a place */
    MOST_PLOTS = 64 /* that are kept clear */
};

struct force {
    am_point at;
    int units;
};

/* A rectangle, by its middle and half its size. */
struct plot {
    am_point at, half;
};

struct plan {
    const struct mission *mission;
    const struct theater *theater;
    uint64_t random;
    double width, depth;
    struct force forces[TAN + 1];
    am_point objective; /* the area, or the marked man */
    int turns;          /* after which time is up */
    struct plot taken[MOST_PLOTS];
    int taken_count;
};

const char *mission_name(enum mission_kind kind)
{
    static const char *const names[MISSION_KINDS] = {"escape", "take", "defend", "kill", "survive"};
    return names[kind];
}

uint32_t mission_layout(bool tuning, uint32_t n)
{
    return 2 * n + !tuning;
}

/* SplitMix64, so that a layout is the same on every platform. */
static double between(struct plan *plan, double least, double most)
{
    uint64_t bits = plan->random += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return least + (most - least) * ldexp((double)((bits ^ bits >> 31) >> 11), -53);
}

static double anywhere_across(struct plan *plan, double margin)
{
    return between(plan, margin, plan->width - margin);
}

static struct force force_at(struct plan *plan, double y, double strength)
{
    return (struct force){{anywhere_across(plan, RANK * FILE_GAP / 2.0 + 1), y},
                          (int)lround(strength * plan->theater->units)};
}

static void plan_opposed(struct plan *plan)
{
    /* clang-format off */
    static const struct {
        double green, tan;   /* strength, in usual armies */
        double start;        /* green's, as a share of the depth */
        double near, far;    /* the objective, likewise */
        double time;         /* in usual battles */
    } terms[MISSION_KINDS] = {
        [ESCAPE]  = {1,   1,   0.1,  0.65, 0.85, 1.5},
        [TAKE]    = {1,   1,   0.1,  0.45, 0.55, 3},
        [DEFEND]  = {0.8, 1.1, 0.25, 0,    0,    1.25},
        [KILL]    = {1,   1,   0.1,  0,    0,    1},
        [SURVIVE] = {0.7, 1.2, 0.25, 0,    0,    0.75},
    };
    /* clang-format on */
    enum mission_kind kind = plan->mission->kind;
    plan->depth = round(plan->theater->depth * between(plan, 0.9, 1.15));
    plan->turns = (int)lround(terms[kind].time * plan->theater->turns);
    plan->forces[GREEN] =
        force_at(plan, fmax(MARGIN, terms[kind].start * plan->depth), terms[kind].green);
    /* The odds vary, so that some layouts favor each side in every game. */
    double odds = between(plan, 0.7, 1.3);
    plan->forces[TAN] = force_at(plan, plan->depth - MARGIN, odds * terms[kind].tan);
    plan->objective.x = anywhere_across(plan, MARGIN);
    plan->objective.y = plan->depth * between(plan, terms[kind].near, terms[kind].far);
    if (kind == KILL)
        plan->objective = (am_point){plan->forces[TAN].at.x, plan->depth - MARGIN - RANK_GAP - 1};
}

/* The objective is a few moves from green, and two more from the reach of tan's guns. */
static void plan_unopposed(struct plan *plan)
{
    const struct theater *theater = plan->theater;
    double start = MARGIN + theater->move;
    plan->objective.x = anywhere_across(plan, MARGIN);
    plan->objective.y = start + 2 * AREA + theater->move * between(plan, 1, 2);
    plan->depth = round(plan->objective.y + 2 * theater->move + theater->range + 4 * MARGIN);
    plan->turns = 3 * theater->turns;
    plan->forces[GREEN] = force_at(plan, start, 1);
    plan->forces[TAN] = force_at(plan, plan->depth - 2 * MARGIN, 3);
}

static bool has_area(enum mission_kind kind)
{
    return kind == ESCAPE || kind == TAKE || kind == DEFEND;
}

static struct plot plot_of(struct force force)
{
    int abreast = force.units < RANK ? force.units : RANK, ranks = (force.units + RANK - 1) / RANK;
    return (struct plot){force.at, {abreast * FILE_GAP / 2.0, ranks * RANK_GAP / 2.0}};
}

/* A leader stands behind the middle of his men. */
static am_point leader_place(const struct plan *plan, am_id side)
{
    struct plot plot = plot_of(plan->forces[side]);
    return (am_point){plot.at.x, plot.at.y + (side == GREEN ? -1 : 1) * (plot.half.y + 0.5)};
}

/* Takes the plot if there is a way between it and all the others. */
static bool take_plot(struct plan *plan, struct plot plot)
{
    for (int i = 0; i < plan->taken_count; i++) {
        struct plot other = plan->taken[i];
        if (fabs(plot.at.x - other.at.x) < plot.half.x + other.half.x + 2 &&
            fabs(plot.at.y - other.at.y) < plot.half.y + other.half.y + 2)
            return false;
    }
    plan->taken[plan->taken_count++] = plot;
    return true;
}

static am_id add_terrain(am_game *game, const char *kind, const char *name, am_terrain terrain,
                         am_error *error)
{
    terrain.size = sizeof terrain;
    snprintf(terrain.kind, sizeof terrain.kind, "%s", kind);
    snprintf(terrain.name, sizeof terrain.name, "%s", name);
    return am_game_add_terrain(game, &terrain, error);
}

static am_terrain wall(am_point at, double length)
{
    return (am_terrain){.at = at, .width = length, .depth = 0.4, .height = 1.2};
}

static bool scatter_cover(struct plan *plan, am_game *game, am_error *error)
{
    const struct theater *theater = plan->theater;
    const char *kinds[COVER] = {theater->wall, theater->woods, "obstacle",    theater->hill,
                                theater->wall, "obstacle",     theater->woods};
    long count = lround(COVER * plan->depth / theater->depth);
    for (long i = 0; i < count && plan->taken_count < MOST_PLOTS; i++) {
        double size = between(plan, 2.5, 4);
        am_terrain piece = {.radius = size};
        if (i % COVER % 4 == 0)
            piece = wall(piece.at, 2 * size);
        else if (i % COVER % 3 == 2)
            piece = (am_terrain){.width = size + 1, .depth = 3, .height = 4};
        am_point half = {piece.radius + piece.width / 2, piece.radius + piece.depth / 2};
        for (int tries = 0; tries < TRIES; tries++) {
            piece.at.x = anywhere_across(plan, half.x);
            piece.at.y = between(plan, half.y, plan->depth - half.y);
            if (!take_plot(plan, (struct plot){piece.at, half}))
                continue;
            if (!add_terrain(game, kinds[i % COVER], "", piece, error))
                return false;
            break;
        }
    }
    return true;
}

/* Where no target is out of range, only a belt of woods can keep tan out of the battle. */
static bool screen_tan(struct plan *plan, am_game *game, am_error *error)
{
    am_terrain belt = {
        .at = {plan->width / 2, plan->depth - 4 * MARGIN}, .width = plan->width, .depth = 8};
    plan->taken[plan->taken_count++] = (struct plot){belt.at, {belt.width / 2, belt.depth / 2}};
    return add_terrain(game, plan->theater->woods, "screen", belt, error);
}

/* Defenders start on the objective, behind a wall. */
static bool lay_ground(struct plan *plan, am_game *game, am_error *error)
{
    enum mission_kind kind = plan->mission->kind;
    struct plot green = plot_of(plan->forces[GREEN]);
    if (kind == DEFEND) {
        am_point front = {green.at.x, green.at.y + green.half.y + 0.3};
        plan->objective = green.at;
        if (!add_terrain(game, plan->theater->wall, "sandbags", wall(front, 2 * green.half.x),
                         error))
            return false;
    }
    if (plan->mission->unopposed && plan->theater->boundless && !screen_tan(plan, game, error))
        return false;
    plan->taken[plan->taken_count++] = green;
    plan->taken[plan->taken_count++] = plot_of(plan->forces[TAN]);
    if (kind != SURVIVE)
        plan->taken[plan->taken_count++] = (struct plot){plan->objective, {AREA - 1, AREA - 1}};
    am_terrain area = {.at = plan->objective, .radius = AREA};
    return (!has_area(kind) || add_terrain(game, "area", "objective", area, error)) &&
           scatter_cover(plan, game, error);
}

static am_id add_unit(am_game *game, am_id side, const char *type, const char *name, am_point at,
                      am_error *error)
{
    am_piece piece = {.size = sizeof piece, .side = side, .at = at, .has_facing = true};
    piece.facing = side == GREEN ? 90 : 270;
    snprintf(piece.type, sizeof piece.type, "%s", type);
    snprintf(piece.name, sizeof piece.name, "%s", name);
    return am_game_add_piece(game, &piece, error);
}

static bool add_leader(const struct plan *plan, am_game *game, am_id side, am_error *error)
{
    am_terrain home = {.at = leader_place(plan, side), .width = 6, .depth = 1};
    am_id area = add_terrain(game, "area", side == GREEN ? "green home" : "tan home", home, error);
    return area && !am_game_set_home(game, side, area, error) &&
           add_unit(game, side, plan->theater->leader, "", home.at, error);
}

static bool add_army(const struct plan *plan, am_game *game, am_id side, am_error *error)
{
    const struct theater *theater = plan->theater;
    struct plot plot = plot_of(plan->forces[side]);
    double forward = side == GREEN ? 1 : -1;
    int types = 1;
    while (types < ARMY_TYPES && theater->army[types])
        types++;
    for (int i = 0; i < plan->forces[side].units; i++) {
        int file = i % RANK, rank = i / RANK;
        am_point at = {plot.at.x + forward * ((file + 0.5) * FILE_GAP - plot.half.x),
                       plot.at.y + forward * (plot.half.y - (rank + 0.5) * RANK_GAP)};
        if (!add_unit(game, side, theater->army[(i + rank) % types], "", at, error))
            return false;
    }
    return !theater->leader || add_leader(plan, game, side, error);
}

static bool add_goal(am_game *game, am_id side, const char *kind, am_goal goal, am_error *error)
{
    goal.size = sizeof goal;
    goal.side = side;
    snprintf(goal.kind, sizeof goal.kind, "%s", kind);
    return !am_game_add_goal(game, &goal, error);
}

static bool add_goals(const struct plan *plan, am_game *game, am_error *error)
{
    bool alone = plan->mission->unopposed;
    am_id area = am_game_find_terrain(game, "objective", NULL);
    am_goal hold = {.area = area, .amount = 3}, last = {.amount = plan->turns}, goal = hold;
    switch (plan->mission->kind) {
    case ESCAPE:
        goal.amount = (plan->forces[GREEN].units + 1) / 2;
        return add_goal(game, GREEN, "reach", goal, error) &&
               (alone || add_goal(game, TAN, "survive", last, error));
    case TAKE:
        return add_goal(game, GREEN, "hold", hold, error) &&
               (alone || add_goal(game, TAN, "hold", hold, error));
    case DEFEND:
        goal.amount = plan->turns / 2;
        return alone ? add_goal(game, GREEN, "hold", goal, error)
                     : add_goal(game, GREEN, "survive", last, error) &&
                           add_goal(game, TAN, "hold", hold, error);
    case KILL:
        goal = (am_goal){
            .piece = add_unit(game, TAN, plan->theater->quarry, "Quarry", plan->objective, error)};
        return goal.piece && add_goal(game, GREEN, "kill", goal, error) &&
               (alone || add_goal(game, TAN, "survive", last, error));
    default:
        return add_goal(game, GREEN, "survive", last, error);
    }
}

static am_status blank_deck(am_rules *rules, const char *deck, am_error *error)
{
    const char *card;
    for (am_id row = 1; (card = am_rules_row_name(rules, deck, row)); row++)
        if (strcmp(card, "blank") != 0 && am_rules_set(rules, deck, card, "copies", 0, error))
            return error->status;
    return AM_OK;
}

static am_game *empty_game(const struct plan *plan, uint64_t seed, am_error *error)
{
    const char *option = plan->theater->option;
    const char *deck = plan->mission->unopposed ? plan->theater->deck : NULL;
    am_rules *rules = am_rules_new(plan->theater->ruleset, error);
    bool failed =
        !rules || am_rules_set(rules, "options", NULL, "turn_limit", plan->turns + 1, error) ||
        (option && am_rules_set(rules, "options", NULL, option, plan->theater->setting, error)) ||
        (deck && blank_deck(rules, deck, error));
    am_game *game = failed ? NULL : am_game_new(rules, plan->width, plan->depth, seed, error);
    am_rules_free(rules);
    return game;
}

am_game *mission_new(const struct mission *mission, uint64_t seed, am_error *error)
{
    struct plan plan = {mission, theater_of(mission->ruleset),
                        (uint64_t)mission->layout * MISSION_KINDS + mission->kind};
    if (!plan.theater) {
        error->status = AM_UNKNOWN_NAME;
        snprintf(error->message, sizeof error->message, "%s has no missions", mission->ruleset);
        return NULL;
    }
    plan.width = round(plan.theater->width * between(&plan, 0.9, 1.15));
    (mission->unopposed ? plan_unopposed : plan_opposed)(&plan);

    am_game *game = empty_game(&plan, seed, error);
    if (game && am_game_add_side(game, "green", error) && am_game_add_side(game, "tan", error) &&
        lay_ground(&plan, game, error) && add_army(&plan, game, GREEN, error) &&
        add_army(&plan, game, TAN, error) && add_goals(&plan, game, error) &&
        !(mission->unopposed && am_game_set_bot(game, TAN, "hold", error)))
        return game;
    am_game_free(game);
    return NULL;
}
