/* GR-13: a unit's wounds are its light wounds, and so many for each death. */
#include "rulesets/kriegsspiel/kriegsspiel.h"

static int32_t wounds_of(const am_rules *rules, const struct piece *piece)
{
    const struct section *section = (const struct section *)piece->own;
    return section->wounds + section->dead * options_of(rules)->wounds_a_death;
}

/* KS-2 */
static bool set_wounds(const am_rules *rules, struct piece *piece, int32_t wounds)
{
    const struct options *options = options_of(rules);
    const struct unit *unit = am_row(rules, UNITS, piece->model.types[0]);
    struct section *section = (struct section *)piece->own;
    int32_t deaths = wounds / options->wounds_a_death;
    if (deaths >= unit->men || deaths / options->deaths_a_die >= dice_for(rules, section->quality))
        return !wounds;
    section->dead = (int8_t)deaths;
    section->wounds = (uint16_t)(wounds % options->wounds_a_death);
    return true;
}

static void kill_piece(am_game *game, am_id victim, am_id killer, const char *rule)
{
    am_sq_destroy(game, victim, killer, rule);
    am_ks_bail_out(game, victim, killer);
}

/* SQ-8 and KS-7 */
static void tidy(am_game *game)
{
    am_sq_show_all_in_objectives(game);
    am_ks_look_about(game);
}

const struct umpire_rules am_ks_umpiring = {wounds_of, set_wounds, kill_piece, .tidy = tidy};
