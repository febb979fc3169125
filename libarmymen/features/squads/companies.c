/* The companies of dice-allocation and island-assault: handfuls of dice, and loss points. */
#include "features/squads/companies.h"

#include "position/events.h"

/* clang-format off */
const struct company_type am_sq_company_types[ARMS] = {
    /* name         move        counts as   on infantry, armor, anti-tank */
    {{"infantry",  10 * INCH},  INFANTRY,   {2, 1, 2}},
    {{"armor",     10 * INCH},  ARMOR,      {2, 3, 2}},
    {{"anti-tank", 10 * INCH},  ANTI_TANK,  {1, 4, 1}},
};

#define SCORE(column, arm)                                                                         \
    {#column, AM_INTEGER, offsetof(struct company_type, scores[arm]), .most = 100, .fallback = 1,  \
     .rule = "DA-9", .help = "loss points for a hit on such a target"}
/* clang-format on */

const struct property am_sq_company_columns[] = {
    MOVE_COLUMN("SQ-3", false),
    {AM_MEMBER(struct company_type, counts_as, AM_CHOICE),
     .words = AM_WORDS("infantry", "armor", "anti-tank"), .required = true, .rule = "DA-9",
     .help = "the kind of target that it is"},
    SCORE(on_infantry, INFANTRY),
    SCORE(on_armor, ARMOR),
    SCORE(on_anti_tank, ANTI_TANK),
    {0},
};

/* The article gives infantry on infantry, and the other two on armor. */
bool am_sq_is_our_score(const char *firer, const char *column)
{
    const char *printed = strcmp(firer, "infantry") == 0 ? "on_infantry" : "on_armor";
    return strncmp(column, "on_", 3) == 0 && strcmp(column, printed) != 0;
}

const struct property am_sq_volley_extras[] = {{.name = "hits"}, {0}};
const char *const am_sq_volley_results[] = {"losses", NULL};

int32_t am_sq_score(const am_rules *rules, am_id firer, am_id target)
{
    const struct company_type *firing = am_row(rules, UNITS, firer);
    const struct company_type *hit = am_row(rules, UNITS, target);
    return firing->scores[hit->counts_as];
}

void am_sq_volley(const am_rules *rules, am_dice *dice, int32_t count, int32_t sides, am_id firer,
                  am_id target, struct verdict *verdict)
{
    struct roll roll = {am_max(count, 0),       sides, 1, squad_options_of(rules)->hit_on, "fire",
                        verdict->resolver->rule};
    verdict->extras[HITS] = am_throw(dice, &roll);
    verdict->amount = verdict->extras[HITS] * am_sq_score(rules, firer, target);
}

int32_t am_sq_damage(am_game *game, const struct order *shot, int32_t points, const char *rule)
{
    struct company *company = company_of(game, shot->target);
    int32_t room = am_max(squad_options_of(game->rules)->destroyed_at - company->loss_points, 0);
    if (!points)
        return 0;
    company->loss_points = (uint16_t)(company->loss_points + am_min(points, room));
    am_tell(game, &(struct event){&am_ruleset_of(game)->events[DAMAGED], "DA-9", shot->actor,
                                  shot->target, .amount = company->loss_points});
    if (points >= room)
        am_sq_destroy(game, shot->target, shot->actor, rule);
    return am_min(points, room);
}

int32_t am_sq_company_worth(const am_game *game, am_id firer, am_id target)
{
    int32_t score = am_sq_score(game->rules, am_type_of(game, firer), am_type_of(game, target));
    return score *
           (squad_options_of(game->rules)->destroyed_at + company_of(game, target)->loss_points);
}

int32_t am_sq_company_strength(const am_game *game, am_id piece)
{
    const struct company *company = company_of(game, piece);
    int32_t whole = squad_options_of(game->rules)->destroyed_at;
    return dice_for(game->rules, company->quality) * am_max(2 * whole - company->loss_points, 1);
}

/* GR-13: a company's wounds are its loss points. */
static int32_t wounds_of(AM_UNUSED const am_rules *rules, const struct piece *piece)
{
    return ((const struct company *)piece->own)->loss_points;
}

static bool set_wounds(const am_rules *rules, struct piece *piece, int32_t wounds)
{
    int32_t fatal = squad_options_of(rules)->destroyed_at;
    ((struct company *)piece->own)->loss_points = (uint16_t)am_min(wounds, fatal);
    return wounds < fatal;
}

const struct umpire_rules am_sq_company_umpiring = {wounds_of, set_wounds, am_sq_destroy};
