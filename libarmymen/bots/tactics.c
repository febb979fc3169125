/* The pieces from which a ruleset builds its menu and its greedy play. */
#include "bots/tactics.h"

enum { MOST_TARGETS = 8, COMPASS_POINTS = 8 };

struct aim {
    const am_game *game;
    struct order *attack;
    am_worth_it *worth_it;
    am_id passed_over[MOST_TARGETS];
    int passed_count;
};

static bool can_attack(void *context, am_id target)
{
    struct aim *aim = context;
    for (int i = 0; i < aim->passed_count; i++)
        if (aim->passed_over[i] == target)
            return false;
    aim->attack->target = target;
    return am_is_legal(aim->game, aim->attack) &&
           (!aim->worth_it || aim->worth_it(aim->game, aim->attack));
}

static bool take_aim(struct aim *aim, length reach)
{
    const am_game *game = aim->game;
    am_id actor = aim->attack->actor;
    aim->attack->target = am_index_nearest(&game->index, am_place_of(game, actor), reach,
                                           am_enemy_marks(game, actor), can_attack, aim);
    return aim->attack->target != 0;
}

bool am_aim(const am_game *game, struct order *attack, length reach, am_worth_it *worth_it)
{
    /* The nearest enemy is usually the answer, and finding him traces no lines of sight. */
    struct aim aim = {game, attack, worth_it, {am_nearest_enemy(game, attack->actor, reach)}};
    if (!aim.passed_over[0] || can_attack(&aim, aim.passed_over[0]))
        return aim.passed_over[0] != 0;
    aim.passed_count = 1;
    return take_aim(&aim, reach);
}

void am_offer_attacks(struct offers *offers, const struct verb *verb, am_id actor, length reach)
{
    struct order attack = {verb, actor};
    struct aim aim = {offers->game, &attack};
    while (aim.passed_count < MOST_TARGETS && take_aim(&aim, reach)) {
        aim.passed_over[aim.passed_count++] = attack.target;
        offers->take(offers, &attack);
    }
}

void am_offer_compass_moves(struct offers *offers, am_id actor)
{
    const am_game *game = offers->game;
    const struct ruleset *ruleset = am_ruleset_of(game);
    point stride = {ruleset->allowance(game, actor), 0};
    for (int i = 0; stride.x && i < COMPASS_POINTS; i++) {
        point end =
            am_plus(am_place_of(game, actor), am_rotate(stride, i * FULL_CIRCLE / COMPASS_POINTS));
        if (am_on_field(game->field, end))
            am_offer(offers, &(struct order){ruleset->move, actor, .path = {1, {end}}});
    }
}
