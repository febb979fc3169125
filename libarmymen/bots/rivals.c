/* The orders that the search bot tries against greedy's.
 *
 * A playout is too short to see a task or a goal through. So a piece that has somewhere to be is
 * offered nothing that leaves it farther from there than greedy would. */
#include "bots/rivals.h"

#include "bots/greedy.h"
#include "bots/survey.h"
#include "bots/tactics.h"
#include "position/tasks.h"

enum { OTHER_PIECES = 2, MOST_ASKED = 6 };

/* It passes on those of one piece's orders that are wanted just now, and keep to its intent. */
struct sieve {
    struct offers offers;
    struct offers *next;
    const struct survey *survey; /* NULL for a piece that is not on the field */
    const struct order *greedy;
    bool wants_attacks, wants_the_rest;
};

/* Left to itself, search would dodge a fair fight until the game was drawn. */
static bool must_close_in(const struct survey *survey)
{
    const am_game *game = survey->greed->game;
    return survey->count && survey->intent.drive >= PRESSES &&
           (game->state->goal_count ||
            2 * (int32_t)game->state->turn > am_options(game->rules)->turn_limit);
}

static length gap_after(const struct survey *survey, const struct order *order)
{
    const am_game *game = survey->greed->game;
    const struct intent *intent = &survey->intent;
    point end = am_path_end(survey->at, &order->path);
    if (intent->has_place)
        return am_intent_gap(game, intent, end);
    if (!must_close_in(survey))
        return 0;
    point prey = intent->prey ? am_place_of(game, intent->prey) : survey->foes->at;
    return am_max(am_distance(end, prey) - survey->next.reach / 2, 0);
}

static bool keeps_to_intent(const struct survey *survey, const struct order *order,
                            const struct order *greedy)
{
    const struct intent *intent = &survey->intent;
    bool stands = order->verb->role == AN_ATTACK || order->verb->role == A_PASS;
    if (intent->drive == STAYS || intent->is_precious)
        return stands && !order->path.count && greedy->verb->role == AN_ATTACK;
    if (intent->has_place && !stands && order->verb->role != A_MOVE)
        return false; /* there is no telling where a ride would take it */
    return gap_after(survey, order) <= gap_after(survey, greedy);
}

static void face_the_nearest(const struct survey *survey, struct order *move)
{
    am_try_facing(survey->greed->game, move,
                  am_bearing(am_path_end(survey->at, &move->path), survey->foes->at));
}

static void sift(struct offers *offers, const struct order *order)
{
    const struct sieve *sieve = (struct sieve *)offers;
    const struct survey *survey = sieve->survey;
    struct order rival = *order;
    if (!(order->verb->role == AN_ATTACK ? sieve->wants_attacks : sieve->wants_the_rest) ||
        order->actor != sieve->greedy->actor ||
        (survey ? !keeps_to_intent(survey, order, sieve->greedy)
                : order->actor && am_task_of(offers->game, order->actor).kind))
        return;
    if (survey && survey->count && survey->greed->doctrine->faces && order->path.count &&
        !am_body_of(offers->game, order->actor)->hull)
        face_the_nearest(survey, &rival);
    sieve->next->take(sieve->next, &rival);
}

static void offer_if_any(struct offers *offers, struct order *order)
{
    order->vetted = order->trusted = false;
    if (order->verb)
        am_offer(offers, order);
}

static void offer_plan(struct offers *offers, am_id piece, bool may_move)
{
    struct order order;
    am_begin_order(&order, NULL, 0);
    am_ruleset_of(offers->game)->plan(offers->game, piece, may_move, &order);
    offer_if_any(offers, &order);
}

/* Greedy's own order for each, where that does something. */
static am_status offer_other_pieces(struct offers *offers, struct greed *greed, am_id chosen,
                                    am_error *error)
{
    am_game *view = greed->game;
    uint32_t offered = 0, asked = 0;
    for (am_id id = 1; id <= view->state->piece_count; id++) {
        struct order order;
        if (id == chosen || !am_can_act(view, id))
            continue;
        am_begin_order(&order, NULL, 0);
        AM_TRY(am_plan_by_doctrine(view, id, &order, error));
        if (chosen && order.actor == chosen && am_is_on_field(am_piece_of(view, id)))
            am_act_greedily(greed, id, &order); /* the doctrine has its own choice of piece */
        if (order.verb && order.actor == id && order.verb->role != A_PASS) {
            offer_if_any(offers, &order);
            offered++;
        }
        if (offered == OTHER_PIECES || ++asked == MOST_ASKED)
            break;
    }
    return AM_OK;
}

am_status am_offer_rivals(struct offers *offers, am_game *view, const struct order *greedy,
                          am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(view);
    am_id piece = greedy->actor;
    struct greed greed;
    struct survey survey;
    struct sieve sieve = {{view, sift}, offers, NULL, greedy, true, true};
    AM_TRY(am_begin_greed(&greed, view, error));
    if (piece && am_is_on_field(am_piece_of(view, piece))) {
        am_survey(&survey, &greed, piece);
        sieve.survey = &survey;
    }

    if (piece && am_can_act(view, piece)) {
        offer_plan(&sieve.offers, piece, true);
        offer_plan(&sieve.offers, piece, false);
    }
    sieve.wants_the_rest = false;
    ruleset->offer(&sieve.offers, piece);
    AM_TRY(offer_other_pieces(offers, &greed, piece, error));
    sieve.wants_the_rest = true;
    sieve.wants_attacks = false;
    ruleset->offer(&sieve.offers, piece);
    return greed.forecaster.is_out_of_memory ? AM_OUT_OF_MEMORY(error) : AM_OK;
}
