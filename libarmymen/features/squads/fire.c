/* SQ-4 and SQ-5: whom a squad can fire at, and who has cover. */
#include "features/squads/squads.h"
#include "field/hollows.h"
#include "game/action.h"
#include "game/attack_odds.h"
#include "game/umpire_rules.h"
#include "position/events.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "position/world.h"

bool am_sq_is_sheltered(const am_game *game, am_id piece)
{
    return am_in_hollow(game->field, 0, am_place_of(game, piece));
}

bool am_sq_has_cover(const am_game *game, am_id firer, am_id target)
{
    const struct figure *body = &am_piece_of(game, target)->body;
    return am_sq_is_sheltered(game, target) ||
           am_has_cover(game, &am_piece_of(game, firer)->body, body, body->height / 2,
                        squad_options_of(game->rules)->cover_reach);
}

static struct scene scene_of(const am_game *game)
{
    return (struct scene){game->field, squad_options_of(game->rules)->see_into};
}

bool am_sq_in_sight(const am_game *game, am_id viewer, am_id target)
{
    struct scene scene = scene_of(game);
    return am_can_see(game, &scene, &am_piece_of(game, viewer)->body,
                      &am_piece_of(game, target)->body);
}

struct sight am_sq_sight(const am_game *game, am_id viewer, am_id target)
{
    struct scene scene = scene_of(game);
    int hidden = am_share_hidden(game, &scene, &am_piece_of(game, viewer)->body,
                                 &am_piece_of(game, target)->body, 1);
    return (struct sight){hidden < 100, am_sq_has_cover(game, viewer, target), hidden};
}

am_status am_sq_check_line_of_fire(const am_game *game, am_id firer, am_id target, length range,
                                   am_error *error)
{
    if (!am_within(am_place_of(game, firer), am_place_of(game, target),
                   am_limit(game->rules, range)))
        return AM_REFUSE(error, "SQ-4", "%s is out of range: weapons reach %s",
                         am_length_text(game->rules, am_range_between(game, firer, target)).text,
                         am_bare_length(game->rules, range).text);
    if (!am_sq_in_sight(game, firer, target))
        return AM_REFUSE(error, "SQ-4", "%s cannot see %s", am_label(game, firer).text,
                         am_label(game, target).text);
    return AM_OK;
}

am_status am_sq_check_shot(const am_game *game, const struct order *shot, length range,
                           am_error *error)
{
    AM_TRY(am_sq_check_not_done(game, shot->actor, error));
    if (squad_of(game, shot->actor)->fired)
        return AM_REFUSE(error, "SQ-2", "%s has fired this turn", am_label(game, shot->actor).text);
    AM_TRY(am_check_enemy(game, shot, "SQ-4", error));
    return am_sq_check_line_of_fire(game, shot->actor, shot->target, range, error);
}

void am_sq_tell_shot(am_game *game, const struct order *shot, const struct verdict *verdict)
{
    am_tell(game, &(struct event){&am_core_events[SHOT], verdict->resolver->rule, shot->actor,
                                  shot->target, .amount = verdict->amount, .verdict = verdict});
}

void am_sq_destroy(am_game *game, am_id victim, am_id firer, const char *rule)
{
    am_set_fate(game, victim, DEAD);
    am_tell(game, &(struct event){&am_core_events[KILLED], rule, firer, victim,
                                  .says = "{target} is destroyed"});
}

int32_t am_sq_harm(const am_game *game, am_id piece)
{
    return am_wounds_of(game->rules, am_piece_of(game, piece));
}

const struct attack_rules am_sq_attacks = {am_sq_harm};
