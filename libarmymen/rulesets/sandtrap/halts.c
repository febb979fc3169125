/* What cuts a move short: banks and fences, the file on a bridge, and meeting the enemy. */
#include "game/moves.h"
#include "position/groups.h"
#include "position/secrets.h"
#include "rulesets/sandtrap/ground.h"

#include <stdlib.h>

struct approach {
    const am_game *game;
    const struct order *move;
    struct path nearest;
    length whole; /* of the path that was asked for */
    const char *rule;
};

static bool ends_sooner(point start, const struct path *a, const struct path *b)
{
    point turn = a->count > 1 ? a->points[a->count - 2] : start;
    return a->count != b->count ? a->count < b->count
                                : am_distance_squared(turn, am_path_end(start, a)) <
                                      am_distance_squared(turn, am_path_end(start, b));
}

static void stop_at_ring(struct approach *approach, point enemy, int32_t range, const char *rule)
{
    point start = am_place_of(approach->game, approach->move->actor);
    length radius = strings(approach->game->rules, range);
    if (am_within(start, enemy, radius) ||
        !am_within(start, enemy, radius + approach->whole + INCH))
        return;
    struct path path;
    am_path_copy(&path, &approach->move->path);
    if (!am_path_stop_near(start, &path, enemy, radius))
        return;
    bool ties = !ends_sooner(start, &approach->nearest, &path);
    if (ends_sooner(start, &path, &approach->nearest) ||
        (ties && approach->rule && strcmp(rule, approach->rule) < 0)) {
        approach->nearest = path;
        approach->rule = rule;
    }
}

static bool stop_for_enemy(void *context, am_id id)
{
    struct approach *approach = context;
    const am_game *game = approach->game;
    const struct options *options = options_of(game->rules);
    const struct force *force = force_of(game, approach->move->actor);
    if (side_of(game, id) == side_of(game, approach->move->actor) || !is_troops(game, id))
        return false;
    int32_t bit = am_group_bit(game, group_of(game, id));
    if (!(force->met & bit))
        stop_at_ring(approach, am_place_of(game, id), options->contact_range, "ST-19");
    if (!(force->engaged & bit))
        stop_at_ring(approach, am_place_of(game, id), options->firefight_range, "ST-20");
    return false;
}

static void search_about(const am_game *game, am_id piece, length beyond, am_visitor *visit,
                         void *context)
{
    const struct options *options = options_of(game->rules);
    point at = am_place_of(game, piece);
    length reach = am_min(beyond, FARTHEST) + 1 +
                   strings(game->rules, am_max(options->contact_range, options->firefight_range));
    am_index_search(&game->index, (struct sweep){at, at, reach},
                    am_enemy_marks(game, piece) | OBJECT_MARK, visit, context);
}

struct file {
    const am_game *game;
    am_id piece;
    point back; /* turns the way of the file to the east */
    const struct figure *end;
    am_id
        *abreast; /* the comrade beside the last place tried, and so most likely beside the next */
};

static length ahead_of(const struct file *file, am_id other, point at)
{
    return am_turn_to(am_minus(at, am_place_of(file->game, other)), file->back).x;
}

static length file_width(const am_game *game)
{
    return am_gap_limit(game->rules, strings(game->rules, 100));
}

static bool is_abreast(void *context, am_id other)
{
    const struct file *file = context;
    const am_game *game = file->game;
    const struct figure *body = am_body_of(game, other);
    if (other == file->piece || group_of(game, other) != group_of(game, file->piece) ||
        abs(ahead_of(file, other, file->end->at)) >= half_length(file->end) + half_length(body) ||
        am_st_lie(game, body->at).narrows != force_of(game, other)->narrows ||
        !am_figures_within(file->end, body, file_width(game)))
        return false;
    *file->abreast = other;
    return true;
}

/* ST-17: a follower neither passes the lead figure nor stands beside a comrade on the way over. */
static bool keeps_file(const am_game *game, const struct figure *end, const void *context)
{
    struct file file = *(const struct file *)context;
    const struct force *force = force_of(game, file.piece);
    if (ahead_of(&file, force->lead, end->at) >= 0 &&
        ahead_of(&file, force->lead, am_place_of(game, file.piece)) < 0)
        return false;
    file.end = end;
    struct sweep about = {end->at, end->at, am_figure_span(end) + file_width(game) + 1};
    if (am_st_lie(game, end->at).narrows != force->narrows)
        return true;
    return !(*file.abreast && is_abreast(&file, *file.abreast)) &&
           !am_index_search(&game->index, about, am_friend_marks(game, file.piece), is_abreast,
                            &file);
}

static struct walk walk_of(const am_game *game, const struct order *move)
{
    const struct figure *body = am_body_of(game, move->actor);
    struct legs legs = am_st_legs(game, move->actor);
    return am_st_walk(game, &legs, body, body->at, &move->path, WHOLE_MOVE);
}

static bool follows(const am_game *game, am_id piece, const struct walk *walk)
{
    const struct force *force = force_of(game, piece);
    return walk->narrows && walk->narrows == force->narrows && force->lead &&
           stands_for_group(game, force->lead) &&
           group_of(game, force->lead) == group_of(game, piece);
}

struct walk am_st_stop_short(const am_game *game, struct order *move)
{
    point start = am_place_of(game, move->actor);
    struct walk walk = walk_of(game, move);
    const char *rule = walk.bar ? NULL : walk.rule;
    if (rule)
        am_path_trim(start, &move->path, walk.stop);

    struct approach approach = {game, move, move->path, am_path_length(start, &move->path)};
    search_about(game, move->actor, approach.whole, stop_for_enemy, &approach);
    move->path = approach.nearest;
    rule = approach.rule ? approach.rule : rule;

    /* A path that is too long or barred is left whole, to be refused for what it is. */
    if (approach.rule)
        walk = walk_of(game, move);
    bool in_file = follows(game, move->actor, &walk);
    move->stopped_by = NULL;
    if (walk.bar || (!rule && (!in_file || walk.effort > WHOLE_MOVE)))
        return walk;
    struct figure end = am_end_of_move(game, move);
    struct file file = {game, move->actor, am_direction(-force_of(game, move->actor)->file),
                        .abreast = &(am_id){0}};
    if (!rule && keeps_file(game, &end, &file))
        return walk;
    am_draw_back(game, move, am_known_marks(game), in_file ? keeps_file : NULL, &file);
    move->stopped_by = rule ? rule : "ST-17";
    return walk_of(game, move);
}

void am_st_note_lead(am_game *game, const struct order *move)
{
    struct force *force = force_of(game, move->actor);
    struct walk walk = walk_of(game, move);
    if (walk.narrows && walk.narrows != force->narrows) {
        force->lead = (uint16_t)move->actor;
        force->narrows = (uint16_t)walk.narrows;
        force->file = (uint16_t)walk.file;
    }
}

struct neighbors {
    const am_game *game;
    am_id piece;
    int32_t *met, *engaged;
};

static bool note_neighbor(void *context, am_id id)
{
    const struct neighbors *near = context;
    const am_game *game = near->game;
    const struct options *options = options_of(game->rules);
    if (side_of(game, id) == side_of(game, near->piece) || !is_troops(game, id))
        return false;
    point own = am_place_of(game, near->piece), other = am_place_of(game, id);
    int32_t bit = am_group_bit(game, group_of(game, id));
    *near->met |= am_within(own, other, strings(game->rules, options->contact_range)) ? bit : 0;
    *near->engaged |=
        am_within(own, other, strings(game->rules, options->firefight_range)) ? bit : 0;
    return false;
}

/* ST-20: a firefight costs one move, and a group that has yet to make this turn's pays with it. */
static bool loses_this_move(const am_game *game, am_id group)
{
    const struct state *state = game->state;
    return AM_CORRECTED(game->rules, FIREFIGHT_COSTS_ONE_MOVE) && state->side == state->first &&
           am_group_of(game, group)->side != state->side;
}

/* ST-19 and ST-20. Each group halts for the enemies that it can see. */
void am_st_make_contact(am_game *game, bool halting)
{
    int32_t met[MOST_GROUPS + 1] = {0}, engaged[MOST_GROUPS + 1] = {0};
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (stands_for_group(game, id))
            search_about(game, id, 0, note_neighbor,
                         &(struct neighbors){game, id, &met[group_of(game, id)],
                                             &engaged[group_of(game, id)]});

    for (am_id group = 1; group <= game->state->group_count; group++) {
        struct force *force = force_in(game, group);
        bool fights = engaged[group] & ~force->engaged, meets = met[group] & ~force->met;
        force->met |= met[group];
        force->engaged |= engaged[group];
        if (!halting || !(fights || meets))
            continue;
        force->halt = (int8_t)am_max(force->halt, fights ? IN_FIREFIGHT : IN_CONTACT);
        if (fights && !loses_this_move(game, group))
            force->next_halt = (int8_t)am_max(force->next_halt, IN_FIREFIGHT);
        am_tell(game, &(struct event){&am_st_events[HALTED], fights ? "ST-20" : "ST-19",
                                      .group = group, .secret = am_hides(game),
                                      .says = fights ? "{group} stops for a firefight" : NULL});
    }
}
