/* Fuzzes the parser of orders. The first byte chooses a position, and the rest is typed at it. */
#include "fuzz.h"

static void type_at(const am_game *game, const char *text)
{
    am_action action = {sizeof action}, blank = action;
    if (am_game_parse(game, text, &action, &error) != AM_OK) {
        check_refusal();
        HOLDS(same_action(action, blank), "a refusal changed the action");
    } else {
        am_status status = am_game_check(game, &action, &error);
        HOLDS(status != AM_UNKNOWN_NAME || *action.text, "%s", error.message);
        if (status == AM_OK || action.point_count != 1)
            check_spelling(game, &action);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!size)
        return 0;
    char *text = calloc(size, 1);
    MADE(text);
    memcpy(text, data + 1, size - 1);
    type_at(numbered_position(*data), text);
    free(text);
    return 0;
}
