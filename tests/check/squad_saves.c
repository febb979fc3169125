/* A save of a squad game may hold any state that is within its bounds, and must still play on. */
#include "position/game.h"
#include "random_games.h"
#include "rules/conversions.h"

static const char *const games[] = {"rally-zone", "efficiency-levels", "kriegsspiel",
                                    "dice-allocation", "island-assault"};

static void forge(const am_game *game, const struct property *list, void *holder)
{
    for (; list->name; list++) {
        am_property bounds = {sizeof bounds};
        OK(am_give_property(list, game->rules, &bounds, &error));
        int32_t least = (int32_t)bounds.least;
        int32_t most = list->refers ? (int32_t)game->state->piece_count : (int32_t)bounds.most;
        if (below(3) == 0)
            am_property_put(list, holder,
                            below(2) ? most : am_min(least + (int32_t)below(4), most));
    }
}

START_TEST(a_forged_save_plays_on_and_saves_again)
{
    for (uint64_t seed = 0; seed < 150; seed++) {
        seed_numbers(seed);
        am_rules *rules = random_rules(games[_i]);
        if (seed % 3 == 0)
            push_to_extremes(rules);
        am_game *game = lay_out_at_random(rules, seed, 25);
        if (am_game_play(game, 1 + below(20), NULL) != AM_OK || summary_of(game).over)
            continue;

        const struct ruleset *ruleset = am_ruleset_of(game);
        forge(game, ruleset->state[ON_GAME], game->state->own);
        for (am_id id = 1; id <= game->state->piece_count; id++)
            forge(game, ruleset->state[ON_PIECE], am_piece_of(game, id)->own);
        if (ruleset->phases)
            game->state->phase = (int32_t)below(am_word_count(am_words("", ruleset->phases)));

        game = kept_game(reloaded(game));
        for (int actions = 0; actions < 100 && !summary_of(game).over; actions++) {
            am_action action = next_action(game);
            OK(am_game_apply(game, &action, NULL, &error));
        }
        am_game_free(reloaded(game));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_forged_save_plays_on_and_saves_again, 0, COUNT(games));
}
