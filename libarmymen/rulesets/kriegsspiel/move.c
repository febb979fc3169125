/* KS-1: a unit declares its path, and goes as far along it as its dice take it. */
#include "features/transport.h"
#include "game/moves.h"
#include "position/labels.h"
#include "rulesets/kriegsspiel/kriegsspiel.h"

static length farthest_with(const am_game *game, am_id piece, int32_t dice)
{
    return dice * 6 * unit_of(game, piece)->pace * INCH;
}

length am_ks_allowance(const am_game *game, am_id piece)
{
    return section_of(game, piece)->pinned
               ? 0
               : farthest_with(game, piece, am_ks_dice_left(game, piece));
}

am_status am_ks_check_not_pinned(const am_game *game, am_id piece, am_error *error)
{
    if (section_of(game, piece)->pinned)
        return AM_REFUSE(error, "KS-7", "%s is pinned", am_label(game, piece).text);
    return AM_OK;
}

static am_status check_move(const am_game *game, struct order *move, am_error *error)
{
    AM_TRY(am_ks_check_not_pinned(game, move->actor, error));
    AM_TRY(am_ks_check_amount(game, move, error));
    length farthest = farthest_with(game, move->actor, move->amount);
    if (am_path_cost(game, move->actor, &move->path) >
        am_path_limit(game->rules, &move->path, farthest))
        return AM_REFUSE(error, "KS-1", "%s, and %dd6 can move %s at most %s",
                         am_path_label(game, move).text, move->amount,
                         am_label(game, move->actor).text,
                         am_bare_length(game->rules, farthest).text);
    return am_sq_check_move(game, move, "KS-1", error);
}

static am_status stake_move(const am_game *game, const struct order *move, am_dice *dice,
                            struct verdict *verdict, am_error *error)
{
    return am_ks_pace(game->rules, am_between(dice, move->actor, 0), move->amount,
                      am_type_of(game, move->actor), verdict, error);
}

static am_status move(am_game *game, const struct order *order, am_error *error)
{
    struct order walk = *order;
    struct verdict pace;
    AM_TRY(stake_move(game, order, game->dice, &pace, error));
    am_ks_spend(game, walk.actor, walk.amount);
    am_tell(game, &(struct event){&am_ks_events[PACED], "KS-1", walk.actor, .amount = pace.amount,
                                  .verdict = &pace});
    am_path_trim(am_place_of(game, walk.actor), &walk.path,
                 game->field->has_ground
                     ? am_afford(game, walk.actor, &walk.path, pace.amount * INCH)
                     : pace.amount * INCH);
    bool stumbled = am_sq_move_blindly(game, &walk, "KS-1");
    if (unit_of(game, walk.actor)->carries)
        am_bring_passengers(game, walk.actor);
    am_ks_come_into_view(game, walk.actor);
    if (stumbled)
        am_ks_face_watchers(game); /* KS-7 */
    return AM_OK;
}

const struct verb am_ks_move = {"move",
                                NEEDS_ACTOR | TAKES_PATH | TAKES_AMOUNT,
                                check_move,
                                move,
                                stake_move,
                                .role = A_MOVE,
                                .help = "spends dice to move along a path, as far as they allow"};
