/* For watching what a bot does in a set position. */
#ifndef TESTS_DRILLS_H
#define TESTS_DRILLS_H

#include "support.h"

/* Green is greedy and tan holds. Gives how often green takes that action in so many turns. */
static inline int times_chosen(am_game *game, const char *action, uint32_t turns)
{
    int times = 0;
    OK(am_game_set_bot(game, TAN, "hold", &error));
    while (!summary_of(game).over && summary_of(game).turn <= turns) {
        am_action choice = {sizeof choice};
        OK(am_game_choose(game, &choice, &error));
        times += summary_of(game).side == GREEN && strcmp(choice.kind, action) == 0;
        OK(am_game_apply(game, &choice, NULL, &error));
    }
    return times;
}

/* Fails on an action of the game's that is not among the words, each of which has a space on both
 * sides. So a new action needs a drill. */
static inline void has_only_these_actions(const am_game *game, const char *words)
{
    const char *kind;
    for (uint32_t i = 0; (kind = am_rules_list(am_game_rules(game), AM_ACTIONS, i)); i++) {
        char word[AM_WORD_SIZE + 2];
        snprintf(word, sizeof word, " %s ", kind);
        HOLDS(strstr(words, word), "no drill has greedy %s", kind);
    }
}

#define ADD_WORD(words, word)                                                                      \
    snprintf((words) + strlen(words), sizeof(words) - strlen(words), "%s ", word)

#endif
