/* Shooting: at one man, or with an area weapon at all who stand near him. */
#include "game/attack_odds.h"
#include "position/labels.h"
#include "position/marks.h"
#include "position/pieces.h"
#include "position/world.h"
#include "rulesets/one_page/one_page.h"

bool am_op_sees(const am_game *game, am_id viewer, am_id target)
{
    return am_can_see(game, &(struct scene){game->field}, am_body_of(game, viewer),
                      am_body_of(game, target));
}

struct sight am_op_sight(const am_game *game, am_id viewer, am_id target)
{
    int hidden =
        am_share_hidden(game, &(struct scene){game->field}, &am_piece_of(game, viewer)->body,
                        &am_piece_of(game, target)->body, 1);
    return (struct sight){.visible = hidden < 100, .percent_hidden = hidden};
}

am_status am_op_check_loaded(const am_game *game, am_id piece, am_error *error)
{
    int32_t last = man_of(game, piece)->last_fired, again = last + unit_of(game, piece)->every;
    if (last && (int32_t)game->state->turn < again)
        return AM_REFUSE(error, "OP-13", "%s fired in turn %d, and cannot again until turn %d",
                         am_label(game, piece).text, last, again);
    return AM_OK;
}

static am_status check_shoot(const am_game *game, struct order *order, am_error *error)
{
    am_id firer = order->actor, target = order->target;
    int32_t step = man_of(game, firer)->step;
    if (step == FIRED || step == HAS_MOVED)
        return AM_REFUSE(error, "OP-2", "%s has %s this turn, so he cannot shoot",
                         am_label(game, firer).text, step == FIRED ? "fired" : "moved");
    AM_TRY(am_op_check_step(game, firer, error));
    AM_TRY(am_op_check_free(game, firer, error));
    AM_TRY(am_op_check_loaded(game, firer, error));
    AM_TRY(am_check_enemy(game, order, "OP-4", error));
    AM_TRY(am_op_check_range(game->rules, unit_of(game, firer), is_prone(game, firer),
                             am_range_between(game, firer, target), error));
    if (!am_op_sees(game, firer, target))
        return AM_REFUSE(error, "OP-4", "%s cannot see %s", am_label(game, firer).text,
                         am_label(game, target).text);
    return AM_OK;
}

struct blast {
    const am_game *game;
    point impact;
    length radius;
    int32_t men;
};

static struct blast blast_on(const am_game *game, am_id target)
{
    return (struct blast){game, am_place_of(game, target), options_of(game->rules)->blast_radius};
}

/* OP-11: of either side, the firer too, and behind any terrain. */
static bool is_caught(const struct blast *blast, am_id piece)
{
    return am_piece_of(blast->game, piece)->fate == IN_PLAY &&
           am_within(blast->impact, am_place_of(blast->game, piece),
                     am_limit(blast->game->rules, blast->radius));
}

static bool count_if_caught(void *context, am_id piece)
{
    struct blast *blast = context;
    blast->men += is_caught(blast, piece);
    return false;
}

int32_t am_op_men_in_blast(const am_game *game, am_id target, uint32_t marks)
{
    struct blast blast = blast_on(game, target);
    am_index_search(&game->index,
                    (struct sweep){blast.impact, blast.impact, am_limit(game->rules, blast.radius)},
                    marks, count_if_caught, &blast);
    return blast.men;
}

static am_status stake_shot(const am_game *game, const struct order *order, am_dice *dice,
                            struct verdict *verdict, am_error *error)
{
    am_id firer = order->actor;
    if (unit_of(game, firer)->area)
        return am_op_blast(game->rules, am_between(dice, firer, order->target),
                           am_op_men_in_blast(game, order->target, UNIT_MARKS), verdict, error);
    return am_op_shot(game->rules, am_between(dice, firer, order->target), am_type_of(game, firer),
                      am_range_between(game, firer, order->target), is_prone(game, firer), verdict,
                      error);
}

/* Man by man, in the order of their ids, so that each die has an owner. */
static am_status explode(am_game *game, const struct order *order, am_error *error)
{
    struct blast blast = blast_on(game, order->target);
    am_tell(game, &(struct event){&am_op_events[BLAST], "OP-11", order->actor, order->target,
                                  .radius = blast.radius});
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        struct verdict roll;
        if (!is_caught(&blast, id))
            continue;
        AM_TRY(am_junction(game->dice, (int32_t)(game->state->piece_count + 1 - id)));
        AM_TRY(am_op_blast(game->rules, am_between(game->dice, order->actor, id), 1, &roll, error));
        am_tell(game, &(struct event){&am_op_events[BLAST_ROLL], "OP-11", order->actor, id,
                                      .verdict = &roll});
        if (roll.amount)
            am_kill(game, id, order->actor, "OP-11");
    }
    return AM_OK;
}

static am_status shoot(am_game *game, const struct order *order, am_error *error)
{
    am_op_take_step(game, order->actor, FIRED);
    man_of(game, order->actor)->last_fired = (int32_t)game->state->turn;
    if (unit_of(game, order->actor)->area)
        return explode(game, order, error);

    struct verdict shot;
    AM_TRY(stake_shot(game, order, game->dice, &shot, error));
    am_tell(game, &(struct event){&am_core_events[SHOT], "OP-5", order->actor, order->target,
                                  .verdict = &shot});
    if (shot.kind == AM_ONE_PAGE_KILLED)
        am_kill(game, order->target, order->actor, "OP-5");
    return AM_OK;
}

const struct verb am_op_shoot = {"shoot",
                                 NEEDS_ACTOR | NEEDS_TARGET,
                                 check_shoot,
                                 shoot,
                                 stake_shot,
                                 .role = AN_ATTACK,
                                 .help = "fires at an enemy, or drops a blast on him"};

/* OP-11: every blast on one target catches the same men, and one of them is as good as another.
 * But a man who has charged may be in the next one's way. */
static bool is_no_charge(AM_UNUSED const am_game *game, const struct order *attack)
{
    return attack->verb != &am_op_move;
}

const struct attack_rules am_op_attacks = {.only_counts_others = is_no_charge};
