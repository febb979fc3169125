/* Greedy's fire: the attack that adds most to what its side has declared already. */
#include "features/transport.h"
#include "rulesets/sandtrap/tactics.h"

enum { MOST_MARKS = 10, STAKES = 64, FOR_A_MARKER = 20, FOR_A_FRIEND = -2 };

struct choice {
    struct greed *greed;
    const am_game *game;
    am_id firer, marks[MOST_MARKS];
    int count;
    struct order trial, best;
    int64_t sum, gain;
    struct {
        am_id piece;
        int64_t value;
    } stakes[STAKES];
};

/* What the piece has declared in this turn. It has no verb if that destroys nothing. */
static struct order attack_of(const am_game *game, am_id piece)
{
    const struct status *status = status_of(game, piece);
    bool shoots = status->plan == SHOOTS && status->target && weapon_of(game, piece);
    bool shells =
        status->plan == SHELLS && status->using && weapon_row(game->rules, status->using)->circle;
    return (struct order){shoots                       ? &am_st_shoot
                          : shells                     ? &am_st_shell
                          : status->plan == DEMOLISHES ? &am_st_demolish
                                                       : NULL,
                          piece, status->target, .at = status->aim, .weapon = status->using};
}

static int32_t chance_to_live(const struct choice *choice, am_id enemy)
{
    const am_game *game = choice->game;
    length near = 2 * am_max(options_of(game->rules)->bucket, options_of(game->rules)->cup);
    int32_t chance = CERTAIN;
    for (am_id id = 1; id <= game->state->piece_count && chance; id++) {
        if (status_of(game, id)->plan < SHOOTS || side_of(game, id) == side_of(game, enemy) ||
            !am_within(status_of(game, id)->aim, am_place_of(game, enemy), near))
            continue;
        struct order attack = attack_of(game, id);
        if (attack.verb)
            chance =
                am_share_of(chance, CERTAIN - am_st_chance_to_fell(choice->greed, &attack, enemy));
    }
    return chance;
}

/* ST-28: passengers die with their carrier. */
static int64_t worth_of(const struct choice *choice, am_id piece)
{
    const am_game *game = choice->game;
    if (is_marker(game, piece))
        return FOR_A_MARKER;
    int64_t worth = (int64_t)am_st_worth(game, piece) * am_priority(choice->greed, piece);
    for (am_id id = 0; class_of(game, piece) != MAN && (id = am_next_passenger(game, piece, id));)
        worth += (int64_t)am_st_worth(game, id) * am_priority(choice->greed, id);
    return worth;
}

/* What its fall would add. The nearest few are asked about again and again. */
static int64_t stake_in(struct choice *choice, am_id piece)
{
    if (choice->stakes[piece % STAKES].piece != piece) {
        bool is_friend = side_of(choice->game, piece) == side_of(choice->game, choice->firer);
        choice->stakes[piece % STAKES].piece = piece;
        choice->stakes[piece % STAKES].value =
            worth_of(choice, piece) *
            (is_friend ? FOR_A_FRIEND * CERTAIN : chance_to_live(choice, piece) + 1);
    }
    return choice->stakes[piece % STAKES].value;
}

/* What an enemy would destroy in a turn, of the friend who is nearest to him. */
static int64_t menace_of(const struct choice *choice, am_id enemy)
{
    const am_game *game = choice->game;
    am_id friend = am_nearest_enemy(game, enemy, am_st_reach(game, enemy));
    if (!friend || !am_st_in_sight(game, enemy, am_body_of(game, friend)))
        return 0;
    struct exchange fire = {enemy, friend, 1, am_range_between(game, enemy, friend)};
    return (int64_t)am_st_worth(game, friend) * am_st_harm(choice->greed, fire);
}

/* Smoke silences whoever is in it, of either side, for a turn at least. */
static int64_t gain_by_smoke(struct choice *choice, am_id piece)
{
    const am_game *game = choice->game;
    int32_t chance = am_st_chance_to_cover(choice->greed, &choice->trial, piece);
    if (!chance || is_marker(game, piece))
        return 0;
    if (side_of(game, piece) == side_of(game, choice->firer))
        return -chance * menace_of(choice, piece);
    return menace_of(choice, piece) * am_share_of(chance, chance_to_live(choice, piece));
}

static bool add_gain(void *context, am_id piece)
{
    struct choice *choice = context;
    if (!is_troops(choice->game, piece))
        return false;
    if (choice->trial.verb == &am_st_smoke) {
        choice->sum += gain_by_smoke(choice, piece);
        return false;
    }
    int32_t chance = is_marker(choice->game, piece) && choice->trial.verb != &am_st_shell
                         ? 0
                         : am_st_chance_to_fell(choice->greed, &choice->trial, piece);
    choice->sum += chance ? chance * stake_in(choice, piece) : 0;
    return false;
}

/* Whoever it could catch is that near to its point. */
static void consider(struct choice *choice, struct order attack, length near)
{
    const am_game *game = choice->game;
    point at = attack.target ? am_place_of(game, attack.target) : attack.at;
    if (!am_is_legal(game, &attack))
        return;
    choice->trial = attack;
    choice->sum = 0;
    am_index_search(&game->index, (struct sweep){at, at, near + 1},
                    am_known_marks(game) | OBJECT_MARK, add_gain, choice);
    if (choice->sum > choice->gain) {
        choice->best = attack;
        choice->gain = choice->sum;
    }
}

/* A bomb that is aimed half its width off a point also covers it by one scatter in six (ST-8). A
 * vehicle's point is its tail, where the blast meets its thinnest armor (ST-9). */
static void consider_bomb(struct choice *choice, am_id bomb, am_id mark)
{
    const am_game *game = choice->game;
    const struct figure *body = am_body_of(game, mark);
    length width = diameter_of(game->rules, weapon_row(game->rules, bomb)->circle);
    angle line = am_bearing(am_place_of(game, choice->firer), body->at);
    bool is_vehicle = class_of(game, mark) == VEHICLE;
    point back = am_rotate((point){is_vehicle ? -body->hull / 2 : 0, 0}, body->facing);
    point off = am_rotate((point){width / 2, 0}, is_vehicle ? line + 90 * DEGREE : line);
    const point aims[] = {{0, 0}, am_plus(back, off), back};
    for (size_t i = 0; i < AM_COUNT(aims) - !is_vehicle; i++)
        consider(choice,
                 (struct order){&am_st_shell, choice->firer, .at = am_plus(body->at, aims[i]),
                                .weapon = bomb},
                 3 * width / 2);
}

static bool is_screened_already(const struct choice *choice, point at)
{
    const am_game *game = choice->game;
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (status_of(game, id)->plan == LAYS_SMOKE &&
            side_of(game, id) == side_of(game, choice->firer) &&
            am_within(status_of(game, id)->aim, at, options_of(game->rules)->bucket / 2))
            return true;
    return am_st_in_smoke(game, at, at);
}

static void consider_mark(struct choice *choice, am_id mark)
{
    const am_game *game = choice->game;
    const struct options *options = options_of(game->rules);
    am_id firer = choice->firer, bomb = am_st_bomb_of(game, firer);
    am_id bunker = am_st_shelter(game, am_place_of(game, mark)).bunker;
    point at = am_place_of(game, mark);
    consider(choice, (struct order){&am_st_shoot, firer, mark}, options->cup / 2);
    if (bunker) {
        box bounds = am_shape_bounds(&am_terrain_of(game->field, bunker)->outline);
        consider(choice, (struct order){&am_st_demolish, firer, .at = at},
                 am_distance(bounds.low, bounds.high));
    }
    if (bomb)
        consider_bomb(choice, bomb, mark);
    if (status_of(game, firer)->grenades && weapon_row(game->rules, HAND_GRENADE)->circle)
        consider_bomb(choice, HAND_GRENADE, mark);
    if (bomb > TANK_SHELL && options->smoke && !is_screened_already(choice, at))
        consider(choice, (struct order){&am_st_smoke, firer, .at = at}, 3 * options->bucket / 2);
}

/* The nearest few enemies, and then the nearest few that are more than plain men. */
static bool is_new_mark(void *context, am_id id)
{
    const struct choice *choice = context;
    const am_game *game = choice->game;
    for (int i = 0; i < choice->count; i++)
        if (choice->marks[i] == id)
            return false;
    return side_of(game, id) != side_of(game, choice->firer) && is_troops(game, id) &&
           (choice->count < MOST_MARKS / 2 || class_of(game, id) != MAN ||
            am_is_marked(choice->greed, id));
}

bool am_st_choose_fire(const struct staff *staff, am_id piece, struct order *order)
{
    const am_game *game = staff->game;
    point at = am_place_of(game, piece);
    length reach = am_st_reach(game, piece);
    struct choice choice = {staff->greed, game, piece};
    for (am_id mark; choice.count < MOST_MARKS &&
                     (mark = am_index_nearest(&game->index, at, reach,
                                              am_enemy_marks(game, piece) | OBJECT_MARK,
                                              is_new_mark, &choice));) {
        choice.marks[choice.count++] = mark;
        consider_mark(&choice, mark);
    }
    if (choice.gain > 0) {
        *order = choice.best;
        return true;
    }
    return choice.count && am_st_plan_traverse(game, piece, choice.marks[0], order);
}
