/* Hand to hand. Men in contact are in a melee (OP-17), so a tie needs no state of its own. */
#include "position/labels.h"
#include "position/pieces.h"
#include "position/room.h"
#include "position/world.h"
#include "rulesets/one_page/one_page.h"

#include <stdlib.h>

/* OP-18: if the man stood there. Not from a tall roof, and not through a thin wall. */
bool am_op_in_contact(const am_game *game, am_id man, point at, am_id enemy)
{
    const struct figure *other = &am_piece_of(game, enemy)->body;
    if (!am_within(at, other->at, am_contact_reach(game)))
        return false;
    struct figure own = am_piece_of(game, man)->body;
    own.at = at;
    own.elevation = am_ground_at(game, at, own.radius);
    struct figure upright = *other;
    own.height = upright.height = am_options(game->rules)->standing_height;
    return abs(own.elevation - other->elevation) <= own.height &&
           am_can_see(game, &(struct scene){game->field}, &own, &upright);
}

struct reach {
    const am_game *game;
    am_id man;
    point at;
};

static bool is_touched(void *context, am_id enemy)
{
    const struct reach *reach = context;
    return am_op_in_contact(reach->game, reach->man, reach->at, enemy);
}

am_id am_op_enemy_touched(const am_game *game, am_id man, point at)
{
    return am_index_nearest(&game->index, at, am_contact_reach(game), am_enemy_marks(game, man),
                            is_touched, &(struct reach){game, man, at});
}

am_id am_op_opponent(const am_game *game, am_id piece)
{
    return am_op_enemy_touched(game, piece, am_place_of(game, piece));
}

am_status am_op_check_free(const am_game *game, am_id piece, am_error *error)
{
    am_id opponent = am_op_opponent(game, piece);
    if (opponent)
        return AM_REFUSE(error, "OP-10", "%s is in a melee with %s, and must fight on or run",
                         am_label(game, piece).text, am_label(game, opponent).text);
    return AM_OK;
}

am_status am_op_stake_melee(const am_game *game, const struct order *attack, am_dice *dice,
                            struct verdict *verdict, am_error *error)
{
    return am_op_melee(game->rules, am_between(dice, attack->actor, attack->target), verdict,
                       error);
}

am_status am_op_fight_out(am_game *game, const struct order *attack, am_error *error)
{
    struct verdict melee;
    AM_TRY(am_op_stake_melee(game, attack, game->dice, &melee, error));
    am_tell(game, &(struct event){&am_op_events[MELEE], "OP-9", attack->actor, attack->target,
                                  .verdict = &melee});
    if (melee.kind == AM_ONE_PAGE_ATTACKER_WINS)
        am_kill(game, attack->target, attack->actor, "OP-9");
    else if (melee.kind == AM_ONE_PAGE_DEFENDER_WINS)
        am_kill(game, attack->actor, attack->target, "OP-9");
    return AM_OK;
}

static am_status check_fight(const am_game *game, struct order *order, am_error *error)
{
    AM_TRY(am_op_check_step(game, order->actor, error));
    AM_TRY(am_check_enemy(game, order, "OP-10", error));
    if (!am_op_in_contact(game, order->actor, am_place_of(game, order->actor), order->target))
        return AM_REFUSE(error, "OP-10", "%s is not in contact with %s",
                         am_label(game, order->actor).text, am_label(game, order->target).text);
    return AM_OK;
}

static am_status fight(am_game *game, const struct order *order, am_error *error)
{
    am_op_take_step(game, order->actor, DONE);
    return am_op_fight_out(game, order, error);
}

const struct verb am_op_fight = {"fight",
                                 NEEDS_ACTOR | NEEDS_TARGET,
                                 check_fight,
                                 fight,
                                 am_op_stake_melee,
                                 .role = AN_ATTACK,
                                 .help = "attacks an enemy in contact, hand to hand"};
