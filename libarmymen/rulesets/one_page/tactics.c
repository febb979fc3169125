/* What is worth doing in the one-page game: its menu, and the choice of the bot rush. */
#include "bots/tactics.h"
#include "game/moves.h"
#include "rulesets/one_page/one_page.h"

static length range_of(const am_game *game, am_id piece)
{
    return am_op_range(game->rules, unit_of(game, piece), is_prone(game, piece));
}

static bool can_shoot(const am_game *game, am_id piece)
{
    return man_of(game, piece)->step == READY && am_op_check_loaded(game, piece, NULL) == AM_OK;
}

void am_op_offer(struct offers *offers, am_id piece)
{
    const am_game *game = offers->game;
    if (!piece) {
        am_offer(offers, &(struct order){&am_op_end_turn});
        return;
    }
    am_offer_attacks(offers, &(struct order){&am_op_fight, piece}, am_contact_reach(game));
    if (can_shoot(game, piece))
        am_offer_attacks(offers, &(struct order){&am_op_shoot, piece}, range_of(game, piece));

    struct order advance = {&am_op_move, piece};
    am_id enemy = am_nearest_enemy(game, piece, FARTHEST);
    if (enemy && am_plan_move(game, &advance, am_place_of(game, enemy), 0))
        offers->take(offers, &advance);
    am_offer_compass_moves(offers, piece);
    am_offer(offers, &(struct order){&am_op_pass, piece});
}

static bool catches_more_enemies(const am_game *game, const struct order *shot)
{
    uint32_t enemies = am_enemy_marks(game, shot->actor);
    return am_op_men_in_blast(game, shot->target, enemies) >
           am_op_men_in_blast(game, shot->target, am_friend_marks(game, shot->actor));
}

/* A man closes to the range that suits his weapon, and charges anyone that he can reach. */
static bool advance(const am_game *game, struct order *move, am_id enemy)
{
    am_id piece = move->actor;
    const struct unit *unit = unit_of(game, piece);
    length distance = am_range_between(game, piece, enemy), range = range_of(game, piece);
    length best = unit->area ? range : am_op_close_range(game->rules, range);

    bool in_reach = distance <= am_op_allowance(game, piece) + am_contact_reach(game);
    bool has_target =
        man_of(game, piece)->step == FIRED || am_op_check_loaded(game, piece, NULL) != AM_OK;
    if (in_reach || (distance <= best && !has_target))
        return am_plan_move(game, move, am_place_of(game, enemy), 0);
    return distance > best && am_plan_move(game, move, am_place_of(game, enemy), best - best / 16);
}

static void plan(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    am_begin_order(order, piece ? &am_op_fight : &am_op_end_turn, piece);
    if (!piece)
        return;
    am_id enemy = am_nearest_enemy(game, piece, FARTHEST);
    if (enemy &&
        am_within(am_place_of(game, piece), am_place_of(game, enemy), am_contact_reach(game)) &&
        (order->target = am_op_opponent(game, piece)))
        return;

    order->verb = &am_op_shoot;
    if (enemy && can_shoot(game, piece) &&
        am_aim_from(game, order, enemy, range_of(game, piece),
                    unit_of(game, piece)->area ? catches_more_enemies : NULL))
        return;

    am_begin_order(order, &am_op_move, piece);
    if (!enemy || !may_move || !advance(game, order, enemy))
        am_begin_order(order, &am_op_pass, piece);
}

/* The plan never changes an order after am_vet(). */
void am_op_plan(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    plan(game, piece, may_move, order);
    order->trusted = order->vetted;
}
