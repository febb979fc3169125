/* What is worth doing in the kriegsspiel: its menu, and the choice of the bot rush. */
#include "bots/squad_tactics.h"
#include "features/transport.h"
#include "position/room.h"
#include "rulesets/kriegsspiel/kriegsspiel.h"

/* With fewer, fire beyond close range seldom hits. */
enum { DICE_WORTH_A_LONG_SHOT = 3 };

static bool anywhere(AM_UNUSED const am_game *game, AM_UNUSED const struct figure *figure)
{
    return true;
}

bool am_ks_plan_dismount(const am_game *game, am_id rider, struct order *order)
{
    struct figure figure = am_piece_of(game, rider)->body;
    if (!am_find_way_out(game, am_piece_of(game, rider)->carrier, &figure,
                         options_of(game->rules)->mount_reach, anywhere))
        return false;
    *order = (struct order){&am_ks_dismount, rider, .at = figure.at};
    return am_is_legal(game, order);
}

static bool can_mount(const am_game *game, am_id truck, const void *rider)
{
    return unit_of(game, truck)->carries &&
           am_is_legal(game, &(struct order){&am_ks_mount, *(const am_id *)rider, truck});
}

static void offer_on_foot(struct offers *offers, am_id piece)
{
    const am_game *game = offers->game;
    const struct options *options = options_of(game->rules);
    am_id truck = am_piece_near(game, &am_piece_of(game, piece)->body, options->mount_reach,
                                am_friend_marks(game, piece), can_mount, &piece);
    am_offer_attacks(offers, &(struct order){&am_ks_shoot, piece}, FARTHEST);
    am_sq_offer_moves(offers, piece, options->close_range);
    am_offer(offers, &(struct order){&am_ks_spot, piece});
    if (truck)
        am_offer(offers, &(struct order){&am_ks_mount, piece, truck});
}

void am_ks_offer(struct offers *offers, am_id piece)
{
    struct order dismount;
    if (piece && !am_piece_of(offers->game, piece)->carrier)
        offer_on_foot(offers, piece);
    else if (piece && am_ks_plan_dismount(offers->game, piece, &dismount))
        am_offer(offers, &dismount);
    am_offer(offers, &(struct order){piece ? &am_sq_pass : &am_ks_end_turn, piece});
}

/* A vehicle drives on until the enemy is near, and then its riders go on foot. */
static bool ride_is_over(const am_game *game, am_id truck)
{
    return !still_patient(game) ||
           am_nearest_enemy(game, truck, options_of(game->rules)->medium_range);
}

static bool plan_drive(const am_game *game, am_id truck, struct order *order)
{
    *order = (struct order){&am_ks_move, truck};
    return am_next_passenger(game, truck, 0) && !ride_is_over(game, truck) &&
           am_sq_advance(game, order, options_of(game->rules)->close_range, NULL);
}

/* A unit fires all its dice from where they will tell. From farther off it closes with half of
 * them, and fires or spots with the rest. One that is hidden in cover lets the enemy come. */
static void plan_on_foot(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    const struct options *options = options_of(game->rules);
    int32_t dice = am_ks_dice_left(game, piece);
    bool lurks =
        am_piece_of(game, piece)->hidden && still_patient(game) && am_sq_is_sheltered(game, piece);
    length telling =
        lurks || dice < DICE_WORTH_A_LONG_SHOT ? options->close_range : options->medium_range;
    struct order shot = {&am_ks_shoot, piece};
    bool has_shot = !squad_of(game, piece)->fired && am_aim(game, &shot, FARTHEST, NULL);
    bool will_tell = has_shot && am_range_between(game, piece, shot.target) <= telling;

    *order = (struct order){&am_ks_move, piece, .amount = (dice + 1) / 2};
    if (!will_tell && !lurks && may_move && am_sq_advance(game, order, options->close_range, NULL))
        return;
    *order = will_tell || (has_shot && !lurks) ? shot : (struct order){&am_ks_spot, piece};
}

void am_ks_plan(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    if (!piece) {
        *order = (struct order){&am_ks_end_turn};
        return;
    }
    am_id truck = am_piece_of(game, piece)->carrier;
    bool planned = true;
    if (truck)
        planned = ride_is_over(game, truck) && am_ks_plan_dismount(game, piece, order);
    else if (unit_of(game, piece)->carries)
        planned = may_move && plan_drive(game, piece, order);
    else
        plan_on_foot(game, piece, may_move, order);
    if (!planned)
        *order = (struct order){&am_sq_pass, piece};
}

/* Its men and its dice. A vehicle cannot win the battle, so it counts for little. */
int32_t am_ks_worth(const am_game *game, am_id piece)
{
    const struct unit *unit = unit_of(game, piece);
    int32_t men = am_max(unit->men - am_ks_deaths(game, piece), 0);
    return unit->carries ? men : 2 * men + 6 * am_ks_dice(game, piece);
}
