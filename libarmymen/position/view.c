/* GR-8: a side's view. It is built up from what the side knows, and never cut down from the whole
 * game, so that a field of the core's which nobody thought of here stays out of it. */
#include "position/view.h"

#include "position/ids.h"
#include "position/marks.h"
#include "position/pieces.h"
#include "position/secrets.h"
#include "position/tasks.h"

#include <armymen/view.h>

struct viewing {
    const am_game *game;
    am_id side;
    am_game *view;
    uint8_t groups[MOST_GROUPS + 1]; /* their ids in the view */
    _Alignas(int32_t) unsigned char blank[PIECE_ROOM];
    const struct property *censored[PIECE_ROOM + 1]; /* those of a piece that a view may change */
};

static void censor(const struct viewing *viewing, const struct property *property, am_id owner,
                   void *own)
{
    if (property->secret && owner != viewing->side)
        am_property_put(property, own, property->fallback);
    else if (property->refers == A_PIECE)
        am_property_put(property, own,
                        (int32_t)am_id_in_view(viewing->game, viewing->side,
                                               (am_id)am_property_get(property, own)));
}

static void copy_own_state(const struct viewing *viewing, const struct property *list, am_id owner,
                           const void *from, void *to, size_t size)
{
    memcpy(to, from, size);
    for (; list->name; list++)
        censor(viewing, list, owner, to);
}

/* Where pieces can be hidden, an enemy group is no more than a number. */
static void copy_groups(struct viewing *viewing)
{
    const am_game *game = viewing->game;
    const struct property *list = am_ruleset_of(game)->state[ON_GROUP];
    for (am_id id = 1; id <= game->state->group_count; id++) {
        am_id known_as = am_group_in_view(game, viewing->side, id);
        viewing->groups[id] = (uint8_t)known_as;
        if (!known_as)
            continue;
        const struct group *group = am_group_of(game, id);
        struct group *seen = am_group_of(viewing->view, known_as);
        *seen = (struct group){.side = group->side, .sighted = group->sighted};
        viewing->view->state->group_count++;
        if (group->side != viewing->side && am_hides(game)) {
            am_put_fallbacks(list, seen->own);
        } else {
            seen->name = group->name;
            copy_own_state(viewing, list, group->side, group->own, seen->own, GROUP_ROOM);
        }
    }
}

/* A side knows its own tasks, and never the enemy's. */
static struct task task_in_view(const struct viewing *viewing, am_id owner, struct task task)
{
    if (am_ward_of(task))
        task.object = (uint16_t)am_id_in_view(viewing->game, viewing->side, task.object);
    return owner == viewing->side ? task : (struct task){NO_TASK};
}

static void copy_piece(const struct viewing *viewing, am_id id, struct piece *seen)
{
    const am_game *game = viewing->game;
    const struct piece *piece = am_piece_of(game, id);
    if (!am_sees(game, viewing->side, id) || piece->fate == UNSEEN) {
        *seen = am_cast_piece(game, piece->side, piece->model);
        seen->fate = UNSEEN;
    } else {
        am_id carrier = piece->carrier;
        while (carrier && !am_sees(game, viewing->side, carrier))
            carrier = am_piece_of(game, carrier)->carrier;
        *seen = (struct piece){piece->body, piece->model, .side = piece->side, .fate = piece->fate,
                               .is_object = piece->is_object};
        seen->carrier = (uint16_t)am_id_in_view(game, viewing->side, carrier);
        seen->group = viewing->groups[piece->group];
        seen->kills = piece->kills;
        seen->arrives = piece->arrives;
        seen->task = task_in_view(viewing, piece->side, piece->task);

        /* Most pieces have nothing in their state, and so nothing to hold back. */
        memcpy(seen->own, piece->own, PIECE_ROOM);
        if (memcmp(piece->own, viewing->blank, PIECE_ROOM) != 0)
            for (const struct property *const *each = viewing->censored; *each; each++)
                censor(viewing, *each, piece->side, seen->own);
    }
    seen->name = piece->name;
    seen->hidden = piece->hidden || (piece->unaware && piece->side == viewing->side);
}

/* The enemy's ids are dealt anew, as its own would count what it has that this side has not seen.
 */
static void copy_pieces(const struct viewing *viewing, uint32_t count)
{
    am_game *view = viewing->view;
    bool hides = am_hides(view);
    for (am_id id = 1; id <= viewing->game->state->piece_count; id++) {
        am_id known_as = hides ? am_piece_of(viewing->game, id)->known_as[viewing->side - 1] : id;
        if (known_as)
            copy_piece(viewing, id, am_piece_of(view, known_as));
    }
    view->state->piece_count = count;
    for (am_id id = 1; id <= count && hides; id++)
        for (am_id side = 1; side <= 2; side++)
            if (side == viewing->side || am_sees(view, side, id))
                am_piece_of(view, id)->known_as[side - 1] =
                    (uint16_t)++am_side_of(view, side)->known;
    am_recount_pieces(view);
}

static void copy_sides(const struct viewing *viewing)
{
    const struct state *from = viewing->game->state;
    struct state *to = viewing->view->state;
    for (; to->side_count < from->side_count; to->side_count++) {
        const struct side *side = &from->sides[to->side_count];
        to->sides[to->side_count] =
            (struct side){side->name, side->playouts, .bot = side->bot, .place = side->place};
        to->sides[to->side_count].task = task_in_view(viewing, to->side_count + 1, side->task);
    }
    const struct property *list = am_ruleset_of(viewing->game)->state[ON_SIDE];
    for (am_id id = 1; list && id <= from->side_count; id++)
        copy_own_state(viewing, list, id, am_own_state(viewing->game, ON_SIDE, id),
                       am_own_state(viewing->view, ON_SIDE, id), SIDE_ROOM);
    for (; to->goal_count < from->goal_count; to->goal_count++) {
        struct goal *goal = &to->goals[to->goal_count];
        *goal = from->goals[to->goal_count];
        goal->piece = (uint16_t)am_id_in_view(viewing->game, viewing->side, goal->piece);
    }
}

static void copy_features(const struct viewing *viewing)
{
    for (const struct feature *const *each = am_features_of(viewing->game); *each; each++)
        memcpy(am_feature_state(viewing->view, *each), am_feature_state(viewing->game, *each),
               (*each)->state_size);
}

/* The count of actions stays out, since the enemy's hidden pieces took some of them. */
static void copy_standing(const struct viewing *viewing)
{
    const am_game *game = viewing->game;
    const struct state *from = game->state;
    struct state *to = viewing->view->state;
    to->title = from->title;
    to->turn = from->turn;
    to->phase = from->phase;
    to->first = from->first;
    to->winner = from->winner;
    to->ending = from->ending;
    to->viewer = viewing->side;
    if (from->side == viewing->side || !am_hides(game))
        to->active = am_id_in_view(game, viewing->side, from->active);
    copy_own_state(viewing, am_ruleset_of(game)->state[ON_GAME], 0, from->own, to->own, GAME_ROOM);
}

/* So that the view plays on, instead of being won for want of enemies in sight. */
static void note_lurkers(am_game *view)
{
    const struct ruleset *ruleset = am_ruleset_of(view);
    for (am_id id = 1; id <= view->state->side_count && am_hides(view); id++) {
        struct side *side = am_side_of(view, id);
        side->lurking = id != view->state->viewer &&
                        (!side->in_play || (ruleset->defeat && ruleset->defeat(view, id, false)));
    }
}

/* Until now the view has shared the game's, which go by the umpire's ids. */
static am_status renumber_values(const struct viewing *viewing, am_error *error)
{
    const am_game *game = viewing->game;
    am_game *view = viewing->view;
    am_values_release(view->values);
    view->values = NULL;
    for (uint32_t i = 0; i < game->values->count; i++) {
        struct datum datum = game->values->all[i];
        if (datum.holder && !am_sees(game, viewing->side, datum.holder))
            continue;
        datum.holder = am_id_in_view(game, viewing->side, datum.holder);
        AM_TRY(am_values_set(&view->values, &datum, error));
    }
    return AM_OK;
}

static void study_piece_state(struct viewing *viewing)
{
    const struct property *list = am_ruleset_of(viewing->game)->state[ON_PIECE];
    am_put_fallbacks(list, viewing->blank);
    for (size_t count = 0; list->name; list++)
        if (list->secret || list->refers == A_PIECE)
            viewing->censored[count++] = list;
}

am_status am_fill_view(am_game *view, const am_game *game, am_id side, am_error *error)
{
    uint32_t count = am_hides(game) ? am_side_of(game, side)->known : game->state->piece_count;
    struct viewing viewing = {game, side, view};
    AM_TRY(am_game_wipe(view, game, count, error));
    copy_sides(&viewing);
    study_piece_state(&viewing);
    copy_standing(&viewing);
    copy_features(&viewing);
    copy_groups(&viewing);
    copy_pieces(&viewing, count);
    note_lurkers(view);
    view->state->side = game->state->side;
    return game->values && am_hides(game) ? renumber_values(&viewing, error) : AM_OK;
}

/* Whether the two have the same rules, terrain, names, values, sides and goals, and as many pieces
 * and groups. */
static bool have_one_setting(const am_game *a, const am_game *b)
{
    size_t from = offsetof(struct state, side_count);
    return a->rules == b->rules && a->field == b->field && a->names == b->names &&
           a->values == b->values && a->state->side == b->state->side &&
           !memcmp((char *)a->state + from, (char *)b->state + from, sizeof(struct state) - from);
}

static bool differ(const struct piece *a, const struct piece *b, size_t from, size_t to)
{
    return memcmp((const char *)a + from, (const char *)b + from, to - from) != 0;
}

/* False if more has changed in it than its body and its own state, for the rest bears on how other
 * pieces are seen. */
static bool refresh_piece(struct viewing *viewing, am_id id)
{
    am_game *view = viewing->view;
    const struct piece *now = am_piece_of(viewing->game, id);
    struct piece *before = am_piece_of(view->viewed, id);
    if (differ(now, before, sizeof now->body, offsetof(struct piece, own)))
        return false;
    *before = *now;
    am_id known_as = am_id_in_view(viewing->game, viewing->side, id);
    if (!known_as)
        return true;
    struct piece *seen = am_piece_of(view, known_as), was = *seen;
    viewing->groups[now->group] = was.group;
    copy_piece(viewing, id, seen);
    memcpy(seen->known_as, was.known_as, sizeof was.known_as);
    if (am_is_in_index(seen) && differ(seen, &was, 0, sizeof was.body))
        am_index_piece(view, known_as);
    return true;
}

/* Few have changed, so they are first compared in runs. */
static bool refresh_pieces(struct viewing *viewing)
{
    enum { RUN = 12 };
    const struct piece *now = viewing->game->state->pieces,
                       *before = viewing->view->viewed->state->pieces;
    uint32_t count = viewing->game->state->piece_count;
    for (uint32_t first = 0; first < count; first += RUN) {
        uint32_t end = first + RUN < count ? first + RUN : count;
        if (!differ(now + first, before + first, 0, (end - first) * sizeof *now))
            continue;
        for (uint32_t i = first; i < end; i++)
            if (differ(now + i, before + i, 0, sizeof *now) && !refresh_piece(viewing, i + 1))
                return false;
    }
    return true;
}

static void refresh_groups(struct viewing *viewing)
{
    struct group *now = viewing->game->groups, *before = viewing->view->viewed->groups;
    size_t size = viewing->game->state->group_count * sizeof *now;
    if (memcmp(now, before, size) == 0)
        return;
    memcpy(before, now, size);
    viewing->view->state->group_count = 0;
    copy_groups(viewing);
}

am_status am_refresh_view(am_game *view, const am_game *game, am_error *error)
{
    if (view->is_current && have_one_setting(game, view->viewed)) {
        struct viewing viewing = {game, game->state->side, view};
        study_piece_state(&viewing);
        copy_standing(&viewing);
        copy_features(&viewing);
        refresh_groups(&viewing);
        if (refresh_pieces(&viewing))
            return AM_OK;
    }
    AM_TRY(am_fill_view(view, game, game->state->side, error));
    if (!view->viewed && !(view->viewed = am_game_like(game, 0, error)))
        return AM_NO_MEMORY;
    AM_TRY(am_game_reset(view->viewed, game, error));
    view->is_current = true;
    return AM_OK;
}

am_game *am_view_of(const am_game *game, am_id side, uint64_t seed, am_error *error)
{
    am_game *view = am_game_like(game, 0, error);
    if (!view || am_fill_view(view, game, side, error)) {
        am_game_free(view);
        return NULL;
    }
    am_reseed(view, seed);
    return view;
}

/* How far back the cause of a loss is among the events that the side saw; 0 if it did not see it.
 */
static uint32_t seen_cause(const struct event_log *log, size_t loss, am_id side)
{
    uint32_t back = log->entries[loss].cause, seen = 0;
    if (back > loss || !(log->entries[loss - back].witnesses & am_side_mark(side)))
        return 0;
    for (size_t i = loss - back; i < loss; i++)
        seen += (log->entries[i].witnesses & am_side_mark(side)) != 0;
    return seen;
}

/* Fills a view's empty log with the events that its side saw. */
static am_status copy_seen_events(am_game *view, const am_game *game, am_id side, am_error *error)
{
    const struct event_log *from = &game->log;
    struct event_log *to = &view->log;
    AM_TRY(am_reserve(&to->entries, &to->capacity, from->count, sizeof *to->entries, error));
    AM_TRY(am_reserve(&to->details, &to->room, from->used + 1, 1, error));
    for (size_t i = 0; i < from->count; i++) {
        const struct logged *entry = &from->entries[i];
        if (!(entry->witnesses & am_side_mark(side)))
            continue;
        struct logged *seen = &to->entries[to->count++];
        *seen = *entry;
        seen->actor = am_id_in_view(game, side, entry->actor);
        seen->target = am_id_in_view(game, side, entry->target);
        seen->group = am_group_in_view(game, side, entry->group);
        seen->witnesses = am_side_mark(side);
        seen->cause = seen_cause(from, i, side);
        seen->details = to->used;
        am_log_add_detail(to, from->details + entry->details, am_details_size(entry));
    }
    return AM_OK;
}

am_game *am_game_view(const am_game *game, am_id side, uint64_t seed, am_error *error)
{
    if (am_check_side(game, side, error))
        return NULL;
    if (!game->state->turn) {
        (void)AM_REFUSE(error, NULL, "the game has not started, so nobody has seen it yet");
        return NULL;
    }
    am_game *view = am_view_of(game, side, seed, error);
    if (view && copy_seen_events(view, game, side, error)) {
        am_game_free(view);
        return NULL;
    }
    return view;
}
