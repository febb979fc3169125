/* ST-21: infantry that ends its go in contact with infantry has charged it. */
#include "position/groups.h"
#include "rulesets/sandtrap/sandtrap.h"

static bool can_fight(const am_game *game, am_id man)
{
    return class_of(game, man) == MAN && am_is_on_field(am_piece_of(game, man)) &&
           !status_of(game, man)->escaping;
}

bool am_st_can_charge(const am_game *game, am_id man)
{
    return can_fight(game, man) && am_type_of(game, man) != CREWMAN /* ST-23 */ &&
           !status_of(game, man)->prisoners && !force_of(game, man)->routing;
}

/* The men of one group who are near enough to take part. */
struct party {
    const am_game *game;
    am_id group;
    bool charging;
    struct figure center;
};

static bool takes_part(void *context, am_id man)
{
    const struct party *party = context;
    const am_game *game = party->game;
    return group_of(game, man) == party->group &&
           (party->charging ? am_st_can_charge(game, man) : can_fight(game, man)) &&
           !am_st_are_parted(game, &party->center, am_body_of(game, man)) &&
           am_within(party->center.at, am_place_of(game, man),
                     strings(game->rules, options_of(game->rules)->melee_range));
}

static am_id nearest_of(struct party *party, am_visitor *accept)
{
    const am_game *game = party->game;
    return am_index_nearest(&game->index, party->center.at, FARTHEST,
                            am_army_marks(am_group_of(game, party->group)->side), accept, party);
}

static int32_t wanted(am_game *game, struct party *party)
{
    int32_t count = 0;
    for (am_id man = 0; (man = am_next_member(game, party->group, man));) {
        if (takes_part(party, man)) {
            am_st_expose(game, man);
            count++;
        }
    }
    return count;
}

static bool is_guarding_with_room(void *context, am_id man)
{
    const struct party *party = context;
    const am_game *game = party->game;
    int32_t prisoners = status_of(game, man)->prisoners;
    struct party anyone = *party;
    anyone.charging = false;
    return prisoners && prisoners < options_of(game->rules)->prisoners_a_guard &&
           takes_part(&anyone, man);
}

static bool can_guard(void *context, am_id man)
{
    return takes_part(context, man) &&
           !status_of(((const struct party *)context)->game, man)->prisoners;
}

/* ST-22: as few guards as will do. */
static void take_prisoners(am_game *game, struct party *winners, struct party *losers,
                           int32_t count)
{
    am_id last = 0;
    for (am_id man; count > 0 && (man = nearest_of(losers, takes_part)); count--) {
        am_id guard = nearest_of(winners, is_guarding_with_room);
        guard = guard ? guard : nearest_of(winners, can_guard);
        if (!guard)
            break;
        am_st_capture(game, man, last = guard);
    }
    for (am_id man = 0; last && (man = am_next_member(game, winners->group, man));)
        am_st_march_prisoners(game, man);
}

static am_status fight(am_game *game, am_id charger, am_id charged, am_error *error)
{
    struct party attackers = {game, group_of(game, charger), true, *am_body_of(game, charger)};
    struct party defenders = {game, group_of(game, charged), false, *am_body_of(game, charged)};
    int32_t charging = wanted(game, &attackers), standing = wanted(game, &defenders);
    struct verdict melee;
    AM_TRY(am_st_melee(game->rules, am_between(game->dice, charger, charged), charging, standing,
                       &melee, error));
    am_tell(game, &(struct event){&am_st_events[MELEE], "ST-21", charger, charged,
                                  .amount = melee.extras[0], .verdict = &melee});
    force_of(game, charged)->attacked = 2;

    for (int32_t fallen = 0; fallen < melee.extras[0]; fallen++) {
        am_id attacker = nearest_of(&attackers, takes_part),
              defender = nearest_of(&defenders, takes_part);
        if (!attacker || !defender)
            break;
        am_st_destroy(game, defender, attacker, "ST-21");
        am_st_destroy(game, attacker, defender, "ST-21");
    }
    bool won = melee.kind == AM_SANDTRAP_ATTACKER_WINS;
    take_prisoners(game, won ? &attackers : &defenders, won ? &defenders : &attackers,
                   melee.amount);
    return AM_OK;
}

static bool can_be_charged(const am_game *game, am_id man, const void *charger)
{
    return can_fight(game, man) && !am_st_are_parted(game, charger, am_body_of(game, man));
}

am_status am_st_fight_melees(am_game *game, am_error *error)
{
    am_id side = game->state->side;
    for (am_id man = 1; man <= game->state->piece_count; man++) {
        if (side_of(game, man) != side || !am_st_can_charge(game, man))
            continue;
        am_id enemy =
            am_piece_near(game, am_body_of(game, man), am_options(game->rules)->contact_gap,
                          am_army_marks(enemy_of(side)), can_be_charged, am_body_of(game, man));
        if (enemy)
            AM_TRY(fight(game, man, enemy, error));
    }
    return AM_OK;
}
