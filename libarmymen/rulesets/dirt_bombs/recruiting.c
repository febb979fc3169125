/* What the greedy bot buys: the helpers that its army and its goal call for, and then the fighter
 * that gives most for the money. */
#include "bots/simple.h"
#include "features/territory.h"
#include "rulesets/dirt_bombs/doctrine.h"

/* A side's liking for a type, in percent, is drawn from this range. */
enum { LEAST_TASTE = 60, MOST_TASTE = 140 };

/* Added to every price, or it would buy swarms that only get in each other's way. */
enum { OVERHEAD_COST = 25 };

/* With this many of a type, one more is worth half as much. */
enum { ENOUGH = 5 };

enum { MEN_TO_A_MEDIC = 10, MEN_TO_BINOCULARS = 6, MACHINES_TO_AN_ENGINEER = 4, KITS_EACH = 2 };
enum { FLAG_TAKERS = 2, TURNS_OF_SAVING = 3, MOST_OBSTACLES = 2 };

/* The leader's car takes no more than one part in this many of the opening funds. */
enum { CAR_SHARE = 5 };

/* Lost helpers are replaced only while they have had less than one part in this many of all that
 * was spent. */
enum { HELPER_SHARE = 4 };

struct roll_call {
    int32_t types[AM_MAX_ROWS + 1], roles[MINE + 1], classes[OBJECT + 1];
    int32_t shells, cars;
    int64_t spent, spent_on_helpers;
};

struct shopper {
    const am_game *game;
    struct appraisal appraisal;
    struct roll_call own, enemy;
    int32_t taste[AM_MAX_ROWS + 1];
};

static bool is_car(const struct unit *unit)
{
    return unit->seats && !unit->weapon && !unit->turret;
}

static bool is_helper(const am_game *game, am_id piece)
{
    const struct unit *unit = unit_of(game, piece);
    return am_piece_of(game, piece)->model.types[1] || is_car(unit) ||
           (unit->role && unit->role != PARATROOPER);
}

static void call_roll(struct shopper *shopper)
{
    const am_game *game = shopper->game;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        struct roll_call *roll = piece->side == game->state->side ? &shopper->own : &shopper->enemy;

        int32_t cost =
            status_of(game, id)->box & BOUGHT ? am_db_cost(game->rules, piece->model) : 0;
        roll->spent += cost;
        roll->spent_on_helpers += is_helper(game, id) ? cost : 0;
        bool is_laid_up = status_of(game, id)->wounded && !am_db_is(game, id, RADIO) &&
                          !am_db_fires_shells(game, id);
        if (am_is_lost(piece) || is_laid_up)
            continue;
        for (int i = 0; i < MOST_TYPES && piece->model.types[i]; i++) {
            roll->types[piece->model.types[i]]++;
            roll->roles[unit_row(game->rules, piece->model.types[i])->role]++;
        }
        roll->classes[unit_of(game, id)->class]++;
        roll->cars += is_car(unit_of(game, id));
        roll->shells += am_db_fires_shells(game, id);
    }
}

/* They follow from the seed and the side, so they last the game and need no memory. */
static void draw_tastes(struct shopper *shopper)
{
    const struct state *state = shopper->game->state;
    struct generator dice = am_generator_seeded(state->seed, RANDOM_STREAMS - state->side);
    for (am_id type = 1; type <= shopper->game->rules->tables[UNITS].count; type++)
        shopper->taste[type] =
            LEAST_TASTE + (int32_t)am_generator_below(&dice, MOST_TASTE - LEAST_TASTE + 1);
}

static bool try_buying(const am_game *game, struct order *order, am_id first, am_id second)
{
    *order = (struct order){&am_db_buy, .model.types = {(uint8_t)first, (uint8_t)second}};
    return !am_db_check_model(game->rules, order->model, NULL) && am_is_legal(game, order);
}

static int64_t bargain(const struct shopper *shopper, am_id type)
{
    const struct unit *unit = unit_row(shopper->game->rules, type);
    if (unit->role && unit->role != PARATROOPER)
        return 0;
    return am_db_value_of(&shopper->appraisal, type) * shopper->taste[type] * ENOUGH /
           (ENOUGH + shopper->own.types[type]) / (unit->cost + OVERHEAD_COST);
}

/* DB-5: a helper carries a gun for half its price. */
static am_id best_gunman(const struct shopper *shopper)
{
    const am_rules *rules = shopper->game->rules;
    am_id best = 0;
    for (am_id type = 1; type <= rules->tables[UNITS].count; type++) {
        const struct unit *unit = unit_row(rules, type);
        if (unit->class == MAN && !unit->role && unit->weapon &&
            weapon_row(rules, unit->weapon)->delivery == GUN &&
            (!best || bargain(shopper, type) > bargain(shopper, best)))
            best = type;
    }
    return best;
}

/* DB-3: where there is income, each area that is taken brings the officer for the next. */
static int32_t officers_wanted(const am_game *game)
{
    const struct options *options = options_of(game->rules);
    const struct territory *territory = am_territory_of(game);
    int32_t held = 0, open = 0;
    for (uint32_t i = 0; i < territory->claim_count; i++) {
        const struct claim *claim = &territory->claims[i];
        if (claim->area != am_holdings_of(game, game->state->side)->home) {
            held += claim->owner == game->state->side && !am_db_is_occupied(game, claim->area);
            open += claim->owner != game->state->side &&
                    (game->state->phase == BUYING ? options->goal >= TAKE_THE_FLAG || !claim->owner
                                                  : !am_db_is_occupied(game, claim->area));
        }
    }
    if (options->reinforcing && options->income)
        return held + am_min(open, 1);
    return options->goal == HOLD_EVERY_AREA ? held + open + 1
           : options->goal == TAKE_THE_FLAG ? FLAG_TAKERS
                                            : 0;
}

static int32_t helpers_wanted(const struct shopper *shopper, am_id type)
{
    const am_game *game = shopper->game;
    const struct roll_call *own = &shopper->own, *enemy = &shopper->enemy;
    int32_t taste = shopper->taste[type], men = own->classes[MAN] * taste / MOST_TASTE;
    int32_t machines = own->classes[VEHICLE] + own->classes[AIRCRAFT] + own->classes[TURRET];
    bool fortifies = game->state->phase == BUYING && 2 * taste > LEAST_TASTE + MOST_TASTE &&
                     (shopper->appraisal.defends || options_of(game->rules)->goal >= TAKE_THE_FLAG);
    switch (unit_row(game->rules, type)->role) {
    case OFFICER:
        return officers_wanted(game);
    case RADIO:
        return options_of(game->rules)->spotted_fire ? own->shells
                                                     : am_min(own->shells, 1 + own->shells / 4);
    case BINOCULARS:
        return men >= MEN_TO_BINOCULARS;
    case MEDIC:
        return men >= MEN_TO_A_MEDIC;
    case ENGINEER:
        return machines * taste / MOST_TASTE >= MACHINES_TO_AN_ENGINEER;
    case MINESWEEPER:
        return enemy->roles[MINE] > 1 && men >= MEN_TO_BINOCULARS;
    case KIT:
        return KITS_EACH * own->roles[MEDIC];
    case TOOL_BOX:
        return KITS_EACH * own->roles[ENGINEER];
    case MINE:
    case WIRE:
        return fortifies ? MOST_OBSTACLES : 0;
    case BARRIER:
        return fortifies && shopper->appraisal.enemy.number[VEHICLE] >= CERTAIN ? MOST_OBSTACLES
                                                                                : 0;
    default:
        return 0;
    }
}

static bool choose_helper(const struct shopper *shopper, struct order *order)
{
    const am_game *game = shopper->game;
    for (am_id type = 1; type <= game->rules->tables[UNITS].count; type++) {
        const struct unit *unit = unit_row(game->rules, type);
        if (shopper->own.roles[unit->role] >= helpers_wanted(shopper, type))
            continue;
        bool stays_back = unit->role == RADIO && !options_of(game->rules)->spotted_fire;
        am_id gunman =
            unit->class == MAN && !unit->weapon && !stays_back ? best_gunman(shopper) : 0;
        if ((gunman && try_buying(game, order, gunman, type)) || try_buying(game, order, type, 0))
            return true;
    }
    return false;
}

/* DB-35: nothing harms a leader aboard. Only an aircraft keeps shells off him as well. */
static bool choose_staff_car(const struct shopper *shopper, struct order *order)
{
    const am_game *game = shopper->game;
    am_id leader = am_db_leader_of(game, game->state->side);
    int32_t budget = am_holdings_of(game, game->state->side)->money /
                     (game->state->phase == BUYING ? CAR_SHARE : 1);
    if (!leaders_matter(game) || !leader || status_of(game, leader)->wounded || shopper->own.cars)
        return false;
    bool flies = !options_of(game->rules)->spotted_fire && am_db_fears_shells(game);
    for (am_id type = 1; type <= game->rules->tables[UNITS].count; type++) {
        const struct unit *unit = unit_row(game->rules, type);
        if (is_car(unit) && unit->cost <= budget && (unit->class == AIRCRAFT) == flies &&
            try_buying(game, order, type, 0))
            return true;
    }
    return false;
}

/* A gun is no use without the money for a radio too. */
static bool lacks_radio(const struct shopper *shopper, const struct unit *unit, int32_t money)
{
    const am_rules *rules = shopper->game->rules;
    if (!unit->weapon || weapon_row(rules, unit->weapon)->delivery != BY_RADIO ||
        shopper->own.roles[RADIO])
        return false;
    for (am_id type = 1; type <= rules->tables[UNITS].count; type++)
        if (unit_row(rules, type)->role == RADIO &&
            unit->cost + unit_row(rules, type)->cost <= money &&
            try_buying(shopper->game, &(struct order){0}, type, 0))
            return false;
    return true;
}

/* It saves for one that is far better than what it can afford, if income will soon pay for it. */
static bool choose_fighter(const struct shopper *shopper, struct order *order)
{
    const am_game *game = shopper->game;
    const struct options *options = options_of(game->rules);
    int32_t money = am_holdings_of(game, game->state->side)->money;
    int64_t soon = game->state->phase == BUYING ? 0 : (int64_t)TURNS_OF_SAVING * options->income;
    int64_t best = 0, dream = 0;
    for (am_id type = 1; type <= game->rules->tables[UNITS].count; type++) {
        const struct unit *unit = unit_row(game->rules, type);
        int64_t value = bargain(shopper, type);
        struct order trial;
        if (unit->cost > money) {
            dream = unit->cost <= soon && value > dream ? value : dream;
        } else if (value > best && !lacks_radio(shopper, unit, money) &&
                   try_buying(game, &trial, type, 0)) {
            best = value;
            *order = trial;
        }
    }
    return best && 3 * best >= 2 * dream;
}

/* With the change. A barrier would hinder its own vehicles as much as the enemy's. */
static bool choose_obstacle(const struct shopper *shopper, struct order *order)
{
    const am_game *game = shopper->game;
    for (am_id type = game->rules->tables[UNITS].count; type && game->state->phase == BUYING;
         type--) {
        int32_t role = unit_row(game->rules, type)->role;
        bool suits =
            role == MINE || role == WIRE || (role == BARRIER && !shopper->own.classes[VEHICLE]);
        if (suits && shopper->own.roles[role] < MOST_OBSTACLES && try_buying(game, order, type, 0))
            return true;
    }
    return false;
}

/* DB-33: what cannot be placed is not bought. */
static bool has_backlog(const am_game *game)
{
    int32_t waiting = 0;
    for (am_id id = 1; game->state->phase == REINFORCEMENT && id <= game->state->piece_count; id++)
        waiting += am_piece_of(game, id)->side == game->state->side &&
                   am_piece_of(game, id)->fate == RESERVE;
    return waiting >= ENOUGH;
}

/* Guns that one radio would bring back to life are always worth it. */
static bool can_spare_for_helpers(const struct shopper *shopper)
{
    const struct roll_call *own = &shopper->own;
    return shopper->game->state->phase == BUYING ||
           HELPER_SHARE * own->spent_on_helpers <= own->spent ||
           (own->shells && !own->roles[RADIO] && !options_of(shopper->game->rules)->spotted_fire);
}

bool am_db_choose_purchase(struct greed *greed, struct order *order)
{
    const am_game *game = greed->game;
    if ((game->state->phase != BUYING && game->state->phase != REINFORCEMENT) || has_backlog(game))
        return false;
    struct shopper shopper = {game};
    am_db_appraise(&shopper.appraisal, greed);
    call_roll(&shopper);
    draw_tastes(&shopper);

    return (can_spare_for_helpers(&shopper) &&
            (choose_staff_car(&shopper, order) || choose_helper(&shopper, order))) ||
           choose_fighter(&shopper, order) || choose_obstacle(&shopper, order);
}
