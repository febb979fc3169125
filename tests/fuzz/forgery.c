/* Files that match their hashes whatever they hold. The linker sends every digest through here. */
#include "fuzz.h"
#include "io/writer.h"
#include "rules/conversions.h"

bool forging;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
struct phrase __real_am_digest_text(const struct text *text);

struct phrase __wrap_am_digest_text(const struct text *text)
{
    return forging ? (struct phrase){"0000000000000000"} : __real_am_digest_text(text);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void forge_field(const am_game *game, const struct property *list, void *holder)
{
    am_property about = {sizeof about};
    if (!list || !list->name)
        return;
    const struct property *field = list + below(am_property_count(list));
    OK(am_give_property(field, game->rules, &about, &error));
    double numbers[] = {about.least, about.most, about.most - 1, below(3), below(12), below(40)};
    int32_t value = 0;
    if (am_property_from_number(field, game->rules, numbers[below(COUNT(numbers))], &value, NULL) ==
        AM_OK)
        am_property_put(field, holder, value);
}

void forge_state(am_game *game)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    struct state *state = game->state;
    uint32_t part = below(12);
    if (part < 2 && state->piece_count)
        forge_field(game, am_piece_properties, &state->pieces[below(state->piece_count)]);
    else if (part < 5 && state->piece_count)
        forge_field(game, ruleset->state[ON_PIECE], state->pieces[below(state->piece_count)].own);
    else if (part < 7 && state->group_count)
        forge_field(game, ruleset->state[ON_GROUP], game->groups[below(state->group_count)].own);
    else if (part < 8 && state->side_count)
        forge_field(game, am_side_properties, &state->sides[below(state->side_count)]);
    else if (part < 10)
        forge_field(game, ruleset->state[ON_GAME], state->own);
    else
        forge_field(game, am_state_properties, state);
}
