/* The firing phase: declared attacks are rolled one by one, and their victims fall together. */
#include "features/blast.h"
#include "game/attack_odds.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "rulesets/sandtrap/ground.h"

struct burst {
    const am_game *game;
    am_id firer, target;
    const struct weapon *weapon;
};

static bool is_in_the_cup(void *context, am_id man)
{
    const struct burst *burst = context;
    const am_game *game = burst->game;
    return class_of(game, man) == MAN && !status_of(game, man)->doomed_by &&
           am_figure_near_point(am_body_of(game, man), am_place_of(game, burst->target),
                                options_of(game->rules)->cup / 2) &&
           (man == burst->target || am_st_in_sight(game, burst->firer, am_body_of(game, man)));
}

/* ST-7: who takes the next shot, or zero when all that it could hit have fallen. */
static am_id next_victim(struct burst *burst)
{
    const am_game *game = burst->game;
    if (!burst->weapon->sprays || class_of(game, burst->target) != MAN)
        return status_of(game, burst->target)->doomed_by ? 0 : burst->target;
    return am_index_nearest(&game->index, am_place_of(game, burst->firer),
                            range_of(game->rules, burst->weapon),
                            am_enemy_marks(game, burst->firer), is_in_the_cup, burst);
}

static am_status roll_shot(const am_game *game, const struct order *order, am_id victim,
                           am_dice *dice, struct verdict *verdict, am_error *error)
{
    am_id firer = order->actor;
    return am_st_shot(game->rules, am_between(dice, firer, victim), order->weapon,
                      am_range_between(game, firer, victim),
                      am_st_armor_facing(game, victim, am_place_of(game, firer)),
                      am_st_has_cover(game, firer, victim), verdict, error);
}

/* Fire is simultaneous, so the first shot goes even if another has already felled its target. */
static am_id first_victim(const am_game *game, const struct order *order)
{
    am_id victim = next_victim(
        &(struct burst){game, order->actor, order->target, weapon_row(game->rules, order->weapon)});
    return victim ? victim : order->target;
}

/* Fire is simultaneous, so it is shot at even if another has already brought it down. */
static am_id bunker_at(const am_game *game, point aim)
{
    struct shelter shelter = am_st_shelter(game, aim);
    return shelter.bunker ? shelter.bunker : shelter.ruin;
}

static am_status roll_at_bunker(const am_game *game, const struct order *order, am_id bunker,
                                am_dice *dice, struct verdict *verdict, am_error *error)
{
    return am_st_shot(game->rules, am_between(dice, order->actor, 0), order->weapon,
                      am_distance(am_place_of(game, order->actor), order->at),
                      kind_of(game, bunker)->armor, false, verdict, error);
}

static bool is_bomb(const am_game *game, const struct order *order)
{
    return weapon_row(game->rules, order->weapon)->circle != NO_CIRCLE;
}

am_status am_st_stake_fire(const am_game *game, const struct order *order, am_dice *dice,
                           struct verdict *verdict, am_error *error)
{
    if (!order->weapon)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "swinging a gun has no odds");
    if (is_bomb(game, order))
        return am_st_scatter(game->rules, am_between(dice, order->actor, 0), verdict, error);
    if (!order->target)
        return roll_at_bunker(game, order, bunker_at(game, order->at), dice, verdict, error);
    return roll_shot(game, order, first_victim(game, order), dice, verdict, error);
}

/* ST-23: less than a shot a turn is one shot, and then a wait. */
static int32_t take_shots(am_game *game, const struct order *order)
{
    bool thrown = order->weapon == HAND_GRENADE && weapon_of(game, order->actor) != HAND_GRENADE;
    int32_t shots = is_bomb(game, order) ? 1 : weapon_row(game->rules, order->weapon)->shots;
    int32_t quarters = thrown ? 4 : shots * am_max(am_st_quarters_of_rate(game, order->actor), 1);
    if (quarters < 4)
        status_of(game, order->actor)->wait = (uint8_t)((4 + quarters - 1) / quarters);
    return am_max(quarters / 4, 1);
}

/* Whether this is what destroys him, and no earlier hit. */
static bool doom(am_game *game, am_id victim, am_id firer)
{
    bool is_first = !status_of(game, victim)->doomed_by;
    if (is_first)
        status_of(game, victim)->doomed_by = (uint16_t)firer;
    return is_first;
}

static am_status shoot(am_game *game, const struct order *order, am_error *error)
{
    struct burst burst = {game, order->actor, order->target,
                          weapon_row(game->rules, order->weapon)};
    am_id victim = first_victim(game, order);
    am_st_note_attack(game, order->actor, order->target);
    for (int32_t shots = take_shots(game, order); shots > 0 && victim; shots--) {
        struct verdict shot;
        AM_TRY(am_junction(game->dice, shots));
        AM_TRY(roll_shot(game, order, victim, game->dice, &shot, error));
        bool fatal = shot.kind == AM_SANDTRAP_DESTROYED && doom(game, victim, order->actor);
        am_tell(game, &(struct event){&am_core_events[SHOT], "ST-4", order->actor, victim,
                                      .verdict = &shot, .fatal = fatal});
        if (status_of(game, victim)->doomed_by)
            victim = next_victim(&burst);
    }
    return AM_OK;
}

/* ST-46: those inside fall with it. */
static void bring_down(am_game *game, am_id bunker, am_id firer)
{
    if (!am_st_is_standing_bunker(game, bunker))
        return;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        if (!am_st_is_in_bunker(game, id, bunker) || !doom(game, id, firer))
            continue;
        am_st_expose(game, id); /* ST-32: what is destroyed is announced */
        am_st_note_attack(game, firer, id);
        am_tell(game, &(struct event){&am_st_events[BUNKER_FELL], "ST-46", firer, id,
                                      .area = bunker, .fatal = true});
    }
    am_st_ruin_bunker(game, bunker, firer);
}

static am_status demolish(am_game *game, const struct order *order, am_error *error)
{
    am_id bunker = bunker_at(game, order->at);
    struct verdict shot = {.kind = AM_SANDTRAP_MISS};
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (am_st_is_in_bunker(game, id, bunker))
            am_st_note_attack(game, order->actor, id);
    for (int32_t shots = take_shots(game, order); shots > 0 && shot.kind != AM_SANDTRAP_DESTROYED;
         shots--) {
        AM_TRY(am_junction(game->dice, shots));
        AM_TRY(roll_at_bunker(game, order, bunker, game->dice, &shot, error));
        am_tell(game, &(struct event){&am_st_events[BUNKER_STRUCK], "ST-46", order->actor,
                                      .verdict = &shot, .area = bunker});
    }
    if (shot.kind == AM_SANDTRAP_DESTROYED)
        bring_down(game, bunker, order->actor);
    return AM_OK;
}

static am_status blast_bunkers(am_game *game, const struct order *order, point impact,
                               length radius, am_error *error)
{
    for (am_id id = 0; (id = am_next_terrain(game->field, id));) {
        if (!am_st_is_standing_bunker(game, id) ||
            !am_shape_near_line(&am_terrain_of(game->field, id)->outline, impact, impact, radius))
            continue;
        struct verdict blast;
        AM_TRY(am_st_blast(game->rules, am_between(game->dice, order->actor, 0), order->weapon,
                           kind_of(game, id)->armor, &blast, error));
        am_tell(game,
                &(struct event){&am_st_events[BUNKER_STRUCK], "ST-46", order->actor,
                                .says = "{area} is in the blast", .verdict = &blast, .area = id});
        if (blast.kind == AM_SANDTRAP_DESTROYED)
            bring_down(game, id, order->actor);
    }
    return AM_OK;
}

/* ST-8 */
point am_st_impact(const am_game *game, am_id firer, point aim, int32_t circle, int32_t fall)
{
    static const angle ways[] = {
        [AM_SANDTRAP_SHORT] = HALF_CIRCLE,
        [AM_SANDTRAP_LONG] = 0,
        [AM_SANDTRAP_LEFT] = 90 * DEGREE,
        [AM_SANDTRAP_RIGHT] = -90 * DEGREE,
    };
    return fall == AM_SANDTRAP_ON_TARGET ? aim
                                         : am_scattered(am_place_of(game, firer), aim, ways[fall],
                                                        diameter_of(game->rules, circle));
}

/* ST-32, with shelling_reveals. They come out when the firing is over. */
static void flush_out(am_game *game, am_id group)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        status_of(game, id)->exposed |= group_of(game, id) == group;
}

static am_status explode(am_game *game, const struct order *order, point impact, am_error *error)
{
    am_id firer = order->actor;
    length radius = diameter_of(game->rules, weapon_row(game->rules, order->weapon)->circle) / 2;
    am_tell(game, &(struct event){&am_st_events[BLASTED], "ST-9", firer, .radius = radius,
                                  .impact = &impact});
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        if (!is_afoot(game, id) || !am_blast_reaches(game, am_body_of(game, id), impact, radius))
            continue;
        if (options_of(game->rules)->shelling_reveals && side_of(game, id) != side_of(game, firer))
            flush_out(game, group_of(game, id));
        if (is_marker(game, id))
            continue;

        struct verdict blast;
        AM_TRY(am_st_blast(game->rules, am_between(game->dice, firer, id), order->weapon,
                           am_st_armor_in_blast(game, id, impact, radius), &blast, error));
        if (blast.kind == AM_SANDTRAP_DESTROYED)
            am_st_expose(game, id); /* ST-32: what is destroyed is announced */
        bool fatal = blast.kind == AM_SANDTRAP_DESTROYED && doom(game, id, firer);
        am_st_note_attack(game, firer, id);
        am_tell(game, &(struct event){&am_st_events[CAUGHT], "ST-9", firer, id, .verdict = &blast,
                                      .fatal = fatal});
    }
    return AM_CORRECTED(game->rules, BUNKERS_ARE_TARGETS)
               ? blast_bunkers(game, order, impact, radius, error)
               : AM_OK;
}

/* ST-37. The turn in which it lands does not count. */
static void lay_smoke(am_game *game, am_id firer, point impact)
{
    struct piece smoke = am_st_token(game, SMOKE, side_of(game, firer), impact);
    ((struct status *)smoke.own)->clears_in = (uint8_t)(options_of(game->rules)->smoke_turns + 1);
    am_id id = am_on_field(game->field, impact) ? am_insert_piece(game, &smoke) : 0;
    if (id)
        am_tell(game, &(struct event){&am_st_events[SMOKE_LAID], "ST-37", firer, id,
                                      .radius = smoke.body.radius});
}

static am_status lob(am_game *game, const struct order *order, bool smoke, am_error *error)
{
    struct verdict fall;
    AM_TRY(am_st_scatter(game->rules, am_between(game->dice, order->actor, 0), &fall, error));
    take_shots(game, order);
    am_tell(game, &(struct event){&am_st_events[LOBBED], "ST-8", order->actor, .verdict = &fall,
                                  .impact = &order->at});
    point impact =
        am_st_impact(game, order->actor, order->at,
                     smoke ? BUCKET : weapon_row(game->rules, order->weapon)->circle, fall.kind);
    if (!smoke)
        return explode(game, order, impact, error);
    lay_smoke(game, order->actor, impact);
    return AM_OK;
}

/* Only a forged save could declare what cannot be rolled, and that piece just swings its gun. */
static struct order declared(const am_game *game, am_id piece)
{
    const struct status *status = status_of(game, piece);
    struct order order = {&am_st_resolve, piece, .at = status->aim};
    const struct weapon *weapon =
        status->using && status->plan != TRAVERSES ? weapon_row(game->rules, status->using) : NULL;
    bool shoots = status->plan == SHOOTS && weapon && !weapon->circle && status->target &&
                  is_troops(game, status->target) &&
                  am_range_between(game, piece, status->target) <=
                      limit_of(game->rules, range_of(game->rules, weapon));
    bool demolishes =
        status->plan == DEMOLISHES && weapon && !weapon->circle && bunker_at(game, status->aim) &&
        am_distance(am_place_of(game, piece), status->aim) <= range_of(game->rules, weapon);
    bool lobs = status->plan != SHOOTS && status->plan != DEMOLISHES && weapon && weapon->circle;
    order.target = shoots ? status->target : 0;
    order.weapon = shoots || demolishes || lobs ? status->using : 0;
    return order;
}

am_status am_st_fire(am_game *game, am_id piece, am_error *error)
{
    struct order order = declared(game, piece);
    struct status *status = status_of(game, piece);
    bool smoke = status->plan == LAYS_SMOKE;
    status->plan = HOLDS_FIRE;
    status->target = status->using = 0;
    status->aim = (point){0, 0};
    if (order.weapon != HAND_GRENADE)
        am_st_swing_gun(game, piece, order.at);
    if (!order.weapon) {
        am_tell(game,
                &(struct event){&am_st_events[TRAVERSED], "ST-13", piece, .impact = &order.at});
        return AM_OK;
    }
    am_st_expose(game, piece); /* ST-32 */
    if (is_bomb(game, &order))
        return lob(game, &order, smoke, error);
    return order.target ? shoot(game, &order, error) : demolish(game, &order, error);
}

static am_status check_resolve(const am_game *game, struct order *order, am_error *error)
{
    AM_TRY(am_st_check_phase(game, FIRING, error));
    if (!am_st_can_act(game, order->actor))
        return AM_REFUSE(error, "ST-2", "%s has no fire to resolve",
                         am_label(game, order->actor).text);
    *order = declared(game, order->actor);
    return AM_OK;
}

static am_status resolve(am_game *game, const struct order *order, am_error *error)
{
    return am_st_fire(game, order->actor, error);
}

const struct verb am_st_resolve = {"resolve",
                                   NEEDS_ACTOR,
                                   check_resolve,
                                   resolve,
                                   am_st_stake_fire,
                                   .role = AN_ATTACK,
                                   .help = "rolls the fire that a piece has declared"};

static bool is_attack(const struct order *order)
{
    return order->verb->stake == am_st_stake_fire && order->verb != &am_st_smoke && order->weapon;
}

/* ST-2: what is declared now is rolled in the next phase. */
static am_status follow_through(am_game *game, const struct order *order, am_error *error)
{
    return order->verb == &am_st_resolve ? AM_OK : am_st_fire(game, order->actor, error);
}

static void forget_killer(struct piece *piece)
{
    struct status *status = (struct status *)piece->own;
    status->doomed_by = status->doomed_by != 0;
}

void am_st_fell_the_doomed(am_game *game)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (status_of(game, id)->doomed_by)
            am_st_destroy(game, id, status_of(game, id)->doomed_by, "ST-25");
}

const struct attack_rules am_st_attacks = {.is_attack = is_attack,
                                           .follow_through = follow_through,
                                           .settle = am_st_fell_the_doomed,
                                           .blur = forget_killer};
