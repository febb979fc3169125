/* The pieces from which a squad game builds its menu and the bot rush. */
#include "bots/squad_tactics.h"

#include "features/edges.h"
#include "game/moves.h"

enum { TURNS_A_LEG = 4 };

struct choice {
    const am_game *game;
    struct order *order;
    target_worth *worth;
    am_id best;
    int32_t best_worth;
};

static bool is_better(const struct choice *choice, am_id target, int32_t worth)
{
    if (!choice->best || worth != choice->best_worth)
        return worth > choice->best_worth;
    point at = am_place_of(choice->game, choice->order->actor);
    int64_t own = am_distance_squared(at, am_place_of(choice->game, target));
    int64_t best = am_distance_squared(at, am_place_of(choice->game, choice->best));
    return own < best || (own == best && target < choice->best);
}

/* Sight is traced only to a target that would be the best so far. */
static bool weigh_target(void *context, am_id target)
{
    struct choice *choice = context;
    int32_t worth = choice->worth(choice->game, choice->order->actor, target);
    choice->order->target = target;
    if (is_better(choice, target, worth) && am_is_legal(choice->game, choice->order)) {
        choice->best = target;
        choice->best_worth = worth;
    }
    return false;
}

bool am_sq_aim(const am_game *game, struct order *shot, target_worth *worth)
{
    struct choice choice = {game, shot, worth};
    point at = am_place_of(game, shot->actor);
    am_index_search(&game->index, (struct sweep){at, at, squad_options_of(game->rules)->range + 1},
                    am_enemy_marks(game, shot->actor), weigh_target, &choice);
    shot->target = choice.best;
    return choice.best != 0;
}

static bool is_worth_anything(void *context, am_id target)
{
    const struct choice *choice = context;
    return !choice->worth || choice->worth(choice->game, choice->order->actor, target) > 0;
}

/* First to the middle of the field, and then every few turns to somewhere new. */
static point place_to_search(const am_game *game, am_id piece)
{
    point size = game->field->size;
    uint32_t leg = (game->state->turn - 1) / TURNS_A_LEG;
    struct generator whim = am_generator_seeded(leg, piece);
    if (!leg)
        return am_scale(size, 1, 2);
    length x = (length)am_generator_below(&whim, (uint32_t)size.x);
    return (point){x, (length)am_generator_below(&whim, (uint32_t)size.y)};
}

bool am_sq_advance(const am_game *game, struct order *move, length stop_short, target_worth *worth)
{
    am_id piece = move->actor;
    if (squad_of(game, piece)->moved)
        return false;
    point at = am_place_of(game, piece);
    am_id enemy = am_index_nearest(&game->index, at, FARTHEST, am_enemy_marks(game, piece),
                                   is_worth_anything, &(struct choice){game, move, worth});
    if (!enemy)
        return am_plan_move(game, move, place_to_search(game, piece), 0);
    point goal = am_place_of(game, enemy);
    bool near = am_within(at, goal, stop_short);
    return am_plan_move(game, move, goal, near ? 0 : stop_short - stop_short / 16);
}

void am_sq_offer_moves(struct offers *offers, am_id piece, length stop_short)
{
    struct order move = {am_ruleset_of(offers->game)->move, piece};
    if (am_sq_advance(offers->game, &move, stop_short, NULL))
        am_offer(offers, &move);
    am_offer_compass_moves(offers, piece);
}

void am_sq_offer_orders(struct offers *offers, am_id piece, const struct verb *shoot,
                        const struct verb *pass)
{
    const am_rules *rules = offers->game->rules;
    am_offer_attacks(offers, &(struct order){shoot, piece}, squad_options_of(rules)->range);
    am_sq_offer_moves(offers, piece, half_range(rules));
    am_offer(offers, &(struct order){pass, piece});
}

bool am_sq_would_flee(const am_game *game, am_id piece, point at)
{
    const struct squad_options *options = squad_options_of(game->rules);
    enum edge home = am_edge_of(options->edge, am_piece_of(game, piece)->side);
    return am_from_edge(game->field, home, at) < options->fall_back;
}

int32_t am_sq_chance_to_flee(const am_game *game, am_id piece, point at, int32_t tests)
{
    int32_t fails = am_max(100 - squad_options_of(game->rules)->morale, 0);
    return tests && am_sq_would_flee(game, piece, at) ? am_min(tests, CERTAIN) * fails / 100 : 0;
}

struct tempo am_sq_tempo(const am_game *game, am_id piece, bool next_turn)
{
    bool fires = next_turn || !squad_of(game, piece)->fired;
    bool moves = next_turn || !squad_of(game, piece)->moved;
    return (struct tempo){squad_options_of(game->rules)->range,
                          moves ? am_sq_allowance(game, piece) : 0, fires, fires, fires};
}
