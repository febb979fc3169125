/* Telling what has happened, as a rule does it. */
#include "position/events.h"

#include "position/marks.h"

const char *const am_effects[] = {"none",   "turn", "heading", "move", "shot",
                                  "strike", "aim",  "blast",   "loss", "notice"};

const struct event_kind am_core_events[CORE_EVENTS] = {
    [ROLL_OFF] = {"roll-off", "{sides} roll off", WITH_ROLL},
    [TURN] = {"turn", "turn {amount}", WITH_AMOUNT, .effect = A_TURN},
    [PHASE_BEGUN] = {"phase", "the {phase} phase", WITH_AMOUNT, .effect = A_HEADING},
    [GO] = {"go", "{side} to play", .effect = A_HEADING},
    [MOVED] = {"moved", "{actor} moves {length} to {to}", BY_ACTOR, WITH_PATH, .effect = MOVES},
    [SHOT] = {"shot", "{actor} fires at {target}", BETWEEN_TWO | WITH_ROLL, WITH_AMOUNT,
              .effect = SHOOTS_AT},
    [KILLED] = {"killed", "{target} is killed", ON_TARGET, BY_ACTOR, .effect = A_LOSS},
    [ARRIVED] = {"arrived", "{actor} arrives at {to}", BY_ACTOR, .effect = A_NOTICE},
    [UMPIRED] = {"umpire", NULL, 0, BETWEEN_TWO | OF_AREA | WITH_AMOUNT | WITH_PATH},
    [GAME_OVER] = {"game-over"},
};

static uint32_t witnesses_of(const am_game *game, am_id piece)
{
    bool hidden = piece && am_piece_of(game, piece)->hidden;
    return hidden ? am_side_mark(am_piece_of(game, piece)->side) : UNIT_MARKS;
}

/* The event that doomed the victim earlier in the turn, or NULL. */
static const struct logged *find_fatal(const struct event_log *log, const struct logged *loss)
{
    for (const struct logged *each = loss; each > log->entries && (--each)->turn == loss->turn;)
        if (each->fatal && each->target == loss->target)
            return each;
    return NULL;
}

/* The latest roll or move of this action that was the victim's or his group's. One who was killed
 * may also have been caught in a blast or a melee, or have been aboard another victim. */
static const struct logged *find_cause(const am_game *game, const struct logged *loss)
{
    const struct event_log *log = &game->log;
    const struct logged *each = log->has_fatal && loss->target ? find_fatal(log, loss) : NULL;
    const struct logged *first =
        log->entries + (log->action_start > log->cleared ? log->action_start - log->cleared : 0);
    am_id victim = loss->target ? loss->target : loss->actor;
    if (each)
        return each;
    for (each = loss; each > first;) {
        enum event_effect effect = (--each)->kind->effect;
        bool is_his = each->actor == victim || each->target == victim ||
                      (each->group && each->group == am_piece_of(game, victim)->group);
        if (is_his && (each->working_size || effect == MOVES))
            return each;
        if (loss->target && (effect == BURSTS || effect == STRIKES))
            return each;
        if (loss->target && each->cause && (each->actor == loss->actor || !loss->actor))
            return each - each->cause;
    }
    return NULL;
}

void am_record(am_game *game, const struct event *event)
{
    struct event_log *log = &game->log;
    if (am_log_is_full(log))
        (void)am_reserve_events(game, NULL);
    if (am_log_is_full(log))
        return; /* out of memory in mid-action, where a lost event is the least harm */

    struct logged *entry = &log->entries[log->count++];
    *entry = (struct logged){.kind = event->kind,
                             .rule = event->rule,
                             .says = event->says ? event->says : event->kind->says,
                             .details = log->used,
                             .turn = game->state->turn,
                             .side = event->side ? event->side : game->state->side,
                             .actor = event->actor,
                             .target = event->target,
                             .area = event->area,
                             .group = event->group,
                             .amount = event->amount,
                             .radius = event->radius,
                             .has_place = event->actor || event->target || event->impact,
                             .fatal = event->fatal};
    log->has_fatal |= event->fatal;
    if (event->group)
        entry->side = am_group_of(game, event->group)->side;
    if (event->actor) {
        const struct piece *actor = am_piece_of(game, event->actor);
        entry->side = actor->side;
        entry->from = entry->to = actor->body.at;
        entry->facing = actor->body.facing;
    }
    entry->witnesses = event->secret
                           ? am_side_mark(entry->side)
                           : witnesses_of(game, event->actor) & witnesses_of(game, event->target);
    if (event->kept_from)
        entry->witnesses &= ~am_side_mark(event->kept_from);
    log->has_secret |= entry->witnesses != UNIT_MARKS;
    if (event->target)
        entry->to = am_place_of(game, event->target);
    if (event->impact)
        entry->to = *event->impact;
    if (event->path) {
        entry->from = event->from;
        entry->point_count = (uint16_t)event->path->count;
        am_log_add_detail(log, event->path->points, event->path->count * sizeof(point));
    }
    if (event->verdict) {
        struct working working = {*event->verdict, *game->dice->notes};
        entry->working_size = (uint16_t)am_working_size(&working.notes);
        am_log_add_detail(log, &working, entry->working_size);
    }
    if (event->kind->effect == A_LOSS) {
        const struct logged *cause = find_cause(game, entry);
        entry->cause = cause ? (uint32_t)(entry - cause) : 0;
    }
    if (event->words) {
        entry->words_size = (uint16_t)strlen(event->words->text);
        am_log_add_detail(log, event->words->text, entry->words_size);
    }
}

void am_credit_kill(am_game *game, am_id killer, am_id victim)
{
    struct piece *own = am_piece_of(game, killer);
    if (own->side == am_piece_of(game, victim)->side)
        return;
    own->kills = (uint16_t)am_min(own->kills + 1, UINT16_MAX);
    if (game->kills)
        game->kills[own->side - 1][am_type_of(game, killer) - 1]++;
}

static const char *event_at(const void *ruleset, uint32_t index)
{
    return am_event_kind_at(ruleset, index)->name;
}

struct vocabulary am_event_names(const am_rules *rules)
{
    return (struct vocabulary){"event", event_at, am_ruleset_in(rules)};
}
