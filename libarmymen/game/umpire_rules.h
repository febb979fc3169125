/* GR-13: what a ruleset tells the umpire, who adds, wounds and removes pieces outside its turns. */
#ifndef GAME_UMPIRE_RULES_H
#define GAME_UMPIRE_RULES_H

#include "position/pieces.h"

/* Each part is optional. */
struct umpire_rules {
    /* The harm that a piece has taken, in the game's least steps. Without these, any is fatal. */
    int32_t (*wounds)(const am_rules *rules, const struct piece *piece);
    bool (*set_wounds)(const am_rules *rules, struct piece *piece,
                       int32_t wounds); /* false if fatal */

    /* Instead of am_kill(), for a unit in play. */
    void (*kill)(am_game *game, am_id victim, am_id killer, const char *rule);

    /* For a piece that has just come onto the field, been moved, or been taken off it. Without the
     * second, a hull brings its passengers. */
    am_status (*arrived)(am_game *game, am_id piece, am_error *error);
    void (*moved)(am_game *game, am_id piece, point from);
    void (*removed)(am_game *game, am_id piece);

    /* After anything that the umpire does, draws the consequences. */
    void (*tidy)(am_game *game);

    /* The game brings it, so no list of forces has it. */
    bool (*is_issued)(const am_game *game, am_id piece);
};

static inline const struct umpire_rules *am_umpire_rules(const am_rules *rules)
{
    static const struct umpire_rules plain = {0};
    return am_ruleset_in(rules)->umpire ? am_ruleset_in(rules)->umpire : &plain;
}

static inline void am_kill_by_ruleset(am_game *game, am_id victim, am_id killer, const char *rule)
{
    const struct umpire_rules *rules = am_umpire_rules(game->rules);
    (rules->kill ? rules->kill : am_kill)(game, victim, killer, rule);
}

static inline int32_t am_wounds_of(const am_rules *rules, const struct piece *piece)
{
    return am_umpire_rules(rules)->wounds ? am_umpire_rules(rules)->wounds(rules, piece) : 0;
}

#endif
