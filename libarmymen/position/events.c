/* Telling what has happened, as a rule does it. */
#include "position/events.h"

#include "position/marks.h"

const struct event_kind am_core_events[CORE_EVENTS] = {
    [ROLL_OFF] = {"roll-off", "{sides} roll off"},
    [TURN] = {"turn", "turn {amount}"},
    [PHASE_BEGUN] = {"phase", "the {phase} phase"},
    [GO] = {"go", "{side} to play"},
    [MOVED] = {"moved", "{actor} moves {length} to {to}"},
    [SHOT] = {"shot", "{actor} fires at {target}"},
    [KILLED] = {"killed", "{target} is killed"},
    [ARRIVED] = {"arrived", "{actor} arrives at {to}"},
    [UMPIRED] = {"umpire"},
    [GAME_OVER] = {"game-over"},
};

static uint32_t witnesses_of(const am_game *game, am_id piece)
{
    bool hidden = piece && am_piece_of(game, piece)->hidden;
    return hidden ? am_side_mark(am_piece_of(game, piece)->side) : UNIT_MARKS;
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
                             .radius = event->radius};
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
    if (index < CORE_EVENTS)
        return am_core_events[index].name;
    return ((const struct ruleset *)ruleset)->events[index - CORE_EVENTS].name;
}

struct vocabulary am_event_names(const am_rules *rules)
{
    return (struct vocabulary){"event", event_at, am_ruleset_in(rules)};
}
