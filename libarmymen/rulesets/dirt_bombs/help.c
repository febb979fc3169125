/* Work done instead of an attack: healing, repairing, sweeping mines and clearing obstacles. */
#include "position/ids.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "position/room.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

static am_id kit_of(const am_game *game, am_id man, enum role kit)
{
    return am_db_object_near(game, am_body_of(game, man), options_of(game->rules)->kit_reach, kit,
                             am_piece_of(game, man)->side);
}

struct load {
    am_id man;
    const struct figure *from;
    point at; /* where he is now */
};

static bool is_his_to_bring(const am_game *game, am_id object, const void *context)
{
    const struct load *load = context;
    return am_piece_of(game, object)->side == am_piece_of(game, load->man)->side &&
           !am_same_point(am_place_of(game, object), load->at) &&
           am_db_can_touch(game, load->from, object) &&
           ((am_db_is(game, object, KIT) && am_db_is(game, load->man, MEDIC)) ||
            (am_db_is(game, object, TOOL_BOX) && am_db_is(game, load->man, ENGINEER)));
}

/* DB-42: the nearest few that lay within reach when he set out end at his feet. */
void am_db_bring_kits(am_game *game, am_id piece, const struct figure *from)
{
    const struct options *options = options_of(game->rules);
    struct load load = {piece, from, am_place_of(game, piece)};
    for (int32_t i = 0; i < options->kits_carried && !am_same_point(from->at, load.at); i++) {
        am_id kit =
            am_piece_near(game, from, options->kit_reach, OBJECT_MARK, is_his_to_bring, &load);
        if (!kit)
            return;
        am_put_piece(game, kit, load.at, am_body_of(game, kit)->facing);
        am_tell(game, &(struct event){&am_db_events[CARRIED], "DB-42", piece, kit});
    }
}

/* DB-35: the same as he boards, rides or gets out. Meanwhile they lie under the vehicle. */
void am_db_ferry_kits(am_game *game, am_id piece, const struct figure *from)
{
    if (AM_CORRECTED(game->rules, PASSENGERS_WORK))
        am_db_bring_kits(game, piece, from);
}

bool am_db_has_a_trade(const am_game *game, am_id piece)
{
    return am_db_is(game, piece, MEDIC) || am_db_is(game, piece, ENGINEER) ||
           am_db_is(game, piece, MINESWEEPER);
}

struct job {
    const char *rule, *trade;
    enum role worker, tool;
};

static am_status check_job(const am_game *game, const struct order *order, struct job job,
                           bool suits, am_error *error)
{
    am_id man = order->actor, target = order->target;
    if (!AM_CORRECTED(game->rules, PASSENGERS_WORK))
        AM_TRY(am_check_on_field(game, man, error));
    AM_TRY(am_db_check_fit(game, man, ATTACKS, error));
    if (!am_db_is(game, man, job.worker))
        return AM_REFUSE(error, job.rule, "%s is no %s", am_label(game, man).text, job.trade);
    if (!suits)
        return AM_REFUSE(error, job.rule, "there is nothing to %s in %s", order->verb->name,
                         am_label(game, target).text);
    if (status_of(game, man)->attacks)
        return AM_REFUSE(error, job.rule, "%s has used his attack", am_label(game, man).text);
    if (!am_db_reaches(game, man, target))
        return AM_REFUSE(error, job.rule, "%s cannot reach %s", am_label(game, man).text,
                         am_label(game, target).text);
    if (job.tool && !kit_of(game, man, job.tool))
        return AM_REFUSE(error, job.rule, "%s has no %s at hand", am_label(game, man).text,
                         job.tool == KIT ? "medic kit" : "tool box");
    return AM_OK;
}

static bool is_hurt_friend(const am_game *game, const struct order *order, bool man)
{
    return status_of(game, order->target)->wounded &&
           am_piece_of(game, order->target)->side == game->state->side &&
           (unit_of(game, order->target)->class == MAN) == man;
}

static am_status check_heal(const am_game *game, struct order *order, am_error *error)
{
    return check_job(game, order, (struct job){"DB-41", "medic", MEDIC, KIT},
                     is_hurt_friend(game, order, true), error);
}

static am_status check_repair(const am_game *game, struct order *order, am_error *error)
{
    return check_job(game, order, (struct job){"DB-41", "engineer", ENGINEER, TOOL_BOX},
                     is_hurt_friend(game, order, false), error);
}

static am_status check_sweep(const am_game *game, struct order *order, am_error *error)
{
    return check_job(game, order, (struct job){"DB-38", "minesweeper", MINESWEEPER},
                     am_db_is(game, order->target, MINE), error);
}

static am_status check_clear(const am_game *game, struct order *order, am_error *error)
{
    return check_job(game, order, (struct job){"DB-45", "engineer", ENGINEER, TOOL_BOX},
                     am_db_is(game, order->target, WIRE) || am_db_is(game, order->target, BARRIER),
                     error);
}

/* DB-41: it uses up the kit or the box. A vehicle's new operator comes with it. */
static am_status mend(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    bool heals = order->verb == &am_db_heal;
    status_of(game, order->actor)->attacks = 1;
    am_db_set_wounded(game->rules, am_piece_of(game, order->target), false);
    am_set_fate(game, kit_of(game, order->actor, heals ? KIT : TOOL_BOX), DEAD);
    am_tell(game, &(struct event){&am_db_events[heals ? HEALED : REPAIRED], "DB-41", order->actor,
                                  order->target});
    return AM_OK;
}

static am_status take_away(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    status_of(game, order->actor)->attacks = 1;
    am_set_fate(game, order->target, DEAD);
    am_tell(game,
            &(struct event){&am_db_events[CLEARED], order->verb == &am_db_sweep ? "DB-38" : "DB-45",
                            order->actor, order->target});
    return AM_OK;
}

enum { A_JOB = NEEDS_ACTOR | ANY_ACTOR | NEEDS_TARGET };

const struct verb am_db_heal = {"heal", A_JOB, check_heal, mend,
                                .help = "has a medic heal a wounded man"};
const struct verb am_db_repair = {"repair", A_JOB, check_repair, mend,
                                  .help = "has an engineer repair a maimed machine"};
const struct verb am_db_sweep = {"sweep", A_JOB, check_sweep, take_away,
                                 .help = "has a minesweeper lift a mine"};
const struct verb am_db_clear = {"clear", A_JOB, check_clear, take_away,
                                 .help = "has an engineer take wire or a barrier away"};
