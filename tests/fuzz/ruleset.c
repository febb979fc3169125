/* Fuzzes the reader of declarations. What it accepts is played, by rules that do anything at all.
 */
#include "fuzz.h"
#include "raid.h"
#include "rules/hooks.h"

enum { MOST_FUNCTIONS = 80, DEEDS = 4, STEPS = 20, MEN_A_SIDE = 3 };

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    seed_numbers(seed);
    return mutate_text((char *)data, size, room);
}

/* From 0 to bound - 1, by the game's dice, so that the rules are pure. */
static uint32_t thrown(am_dice *dice, uint32_t bound)
{
    int32_t face = 1;
    am_dice_total(dice, 1, bound ? (int32_t)bound : 1, &face, NULL);
    return (uint32_t)face - 1;
}

static am_status decide_anyhow(IDLE void *user, am_call *call, am_dice *dice, am_error *own)
{
    am_resolver about = {sizeof about};
    TRY(am_call_describe(call, &about, own));
    const char *last = strrchr(about.outcomes, ' ');
    about.outcomes[strcspn(about.outcomes, " ")] = '\0';
    return am_call_decide(call, last && thrown(dice, 2) ? last + 1 : about.outcomes, 0, own);
}

static void resolve_anything(am_act *act, const char *resolver)
{
    am_call *call = am_call_new(am_game_rules(am_act_game(act)), resolver, NULL);
    am_property input = {sizeof input};
    for (uint32_t i = 0; call && !am_call_input(call, i, &input, NULL); i++)
        am_call_set(call, input.name, input.least, NULL);
    am_act_resolve(act, call, NULL, &(am_outcome){sizeof(am_outcome)}, NULL);
    am_call_free(call);
}

/* Each deed may be refused, and that is no fault. */
RULE(do_anything)
{
    const am_game *game = am_act_game(act);
    const am_rules *rules = am_game_rules(game);
    am_dice *dice = am_act_dice(act, own);
    TRY(!dice);
    uint32_t luck = thrown(dice, 7) * 7919 + order->actor * 31 + summary_of(game).action_count;
    for (int i = 0; i < DEEDS; i++, luck = luck * 69069 + 1) {
        am_id piece = 1 + (luck >> 8) % summary_of(game).piece_count;
        uint32_t which = luck >> 16 & 31, deed = luck >> 24 & 31;
        am_value state = {sizeof state};
        if (deed < 8 && !am_game_piece_state(game, piece, which % 8, &state, NULL))
            am_act_set(act, AM_OF_PIECE, piece, state.name, deed % 4, NULL);
        else if (deed < 12 && !am_game_state(game, which % 8, &state, NULL))
            am_act_set(act, AM_OF_GAME, 0, state.name, deed % 4, NULL);
        else if (deed < 18)
            am_act_move(act, piece, which, deed, which - 16.0, NULL, NULL);
        else if (deed < 24)
            am_act_tell(act, NEWS(am_rules_list(rules, AM_EVENTS, which), .actor = piece), NULL);
        else if (deed < 30)
            resolve_anything(act, am_rules_list(rules, AM_RESOLVERS, which % 4));
        else if (deed == 30)
            am_act_kill(act, piece, order->actor, NULL, NULL);
        else
            am_act_withdraw(act, piece, NULL, NULL);
    }
    return AM_OK;
}

/* The refusals tell which functions the declaration needs. */
static am_status declare(am_script *script, const char *text, size_t size)
{
    static const char lack[] = "gives no function ";
    static char names[MOST_FUNCTIONS][AM_NAME_SIZE];
    am_definition functions[MOST_FUNCTIONS];
    for (size_t count = 0;; count++) {
        am_status status =
            am_script_declare(script, text, size, NULL, functions, count, NULL, &error);
        const char *lacking = status ? strstr(error.message, lack) : NULL;
        if (!lacking || count == MOST_FUNCTIONS)
            return status;
        snprintf(names[count], sizeof names[count], "%s", lacking + strlen(lack));
        bool resolves = *names[count] == 'r';
        functions[count] = (am_definition)DEFINED(names[count], NULL, resolves ? NULL : do_anything,
                                                  resolves ? decide_anyhow : NULL);
    }
}

static am_game *lay_out(const am_rules *rules)
{
    am_game *game = kept_game(am_game_new(rules, 40, 40, 1, &error));
    for (am_id side = GREEN; side <= TAN; side++) {
        MADE(am_game_add_side(game, side == GREEN ? "green" : "tan", &error));
        OK(am_game_set_bot(game, side, side == GREEN ? "greedy" : "random", &error));
        for (am_id man = 1; man <= MEN_A_SIDE; man++) {
            am_piece piece = {sizeof piece, side, .at = {8.0 * man, 12.0 * side}};
            const char *type = am_rules_row_name(rules, "units", man);
            snprintf(piece.type, sizeof piece.type, "%s",
                     type ? type : am_rules_row_name(rules, "units", 1));
            am_game_add_piece(game, &piece, NULL);
        }
    }
    return game;
}

static void play(const am_script *script)
{
    am_rules *rules = am_script_rules(script, script->hooks[0]->about.name, &error);
    MADE(kept(rules, (void (*)(void *))am_rules_free));
    MADE(kept_text(am_rules_json(rules, &error)));
    am_game *game = lay_out(rules);
    for (int i = 0; i < STEPS && !am_game_step(game, NULL); i++)
        MADE(kept_text(am_game_json(game, &error)));
    MADE(kept_text(am_game_events_json(game, 0, &error)));
    check_files(game, script);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    am_script *script = new_script();
    seed_numbers(size);
    if (declare(script, (const char *)data, size) == AM_OK)
        play(script);
    else
        check_refusal();
    release_kept();
    return 0;
}
