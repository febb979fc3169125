/* Reading a declaration's state, and finding it room in the game's flat block. */
#include "io/declaration/reading.h"
#include "io/forces.h"

static const char *const holders[] = {"game", "piece", "group", "side", NULL};
static const size_t rooms[HOLDERS] = {GAME_ROOM, PIECE_ROOM, GROUP_ROOM, SIDE_ROOM};

static size_t width_of(const struct property *state)
{
    return state->width == 1 || state->width == 2 ? state->width : sizeof(int32_t);
}

static size_t narrowest(const struct property *state)
{
    bool is_number =
        state->type == AM_INTEGER || state->type == AM_LENGTH || state->type == AM_DECIMAL;
    if (!is_number)
        return state->type == AM_FLAG || state->type == AM_CHOICE ? 1 : 2;
    return state->least >= INT8_MIN && state->most <= INT8_MAX ? 1
           : state->least >= 0 && state->most <= UINT16_MAX    ? 2
                                                               : sizeof(int32_t);
}

/* A ruleset's own struct may end with padding, which it is free to overwrite. */
static size_t bytes_used(const struct property *list)
{
    size_t used = 0, widest = 1;
    for (; list->name; list++) {
        size_t end = list->offset + width_of(list);
        used = end > used ? end : used;
        widest = width_of(list) > widest ? width_of(list) : widest;
    }
    return (used + widest - 1) / widest * widest;
}

static am_status read_fatal(struct reading *reading, const struct node *node, enum holder holder,
                            struct property *state, am_error *error)
{
    struct declared *declared = reading->declared;
    if (holder != ON_PIECE || state->type != AM_INTEGER || state->refers || state->least)
        return AM_FAULT_AT(node, "only a piece's integer that counts up from 0 can be fatal");
    if (declared->wounds || declared->base)
        return AM_FAULT_AT(node, "%s has its own way to count wounds already",
                           declared->ruleset.book.name);
    declared->wounds = state;
    state->trait = false; /* a scenario gives it as "wounds" */
    return am_read_amount(reading, node, true, &declared->fatal_at, error);
}

static am_status read_one(struct reading *reading, const struct node *key, enum holder holder,
                          struct property *list, struct shown *shown, am_error *error)
{
    struct property *state = &list[am_property_count(list)];
    struct entries spec;
    const char *name = NULL;
    AM_TRY(am_read_new_name(reading, key, am_property_names("state", list), &name, error));
    state->name = name;
    AM_TRY(am_read_spec(reading, key, A_STATE, MOST_TABLES, state, &spec, error));
    state->width = narrowest(state);
    state->trait = !state->refers && !am_is_key_of_forces(name);

    const struct node *fatal = spec.values[SPEC_FATAL];
    uint32_t tone = fatal ? HARM_TONE : PLAIN_TONE;
    AM_TRY(am_read_choice(spec.values[SPEC_TONE], "tone", AM_WORDS("plain", "harm", "hindrance"),
                          &tone, error));
    *shown = (struct shown){state, (enum tone)tone};
    return fatal ? read_fatal(reading, fatal, holder, state, error) : AM_OK;
}

/* The widest go first, so that little is lost to alignment. */
static size_t lay_out(struct property *added, size_t used)
{
    for (size_t width = sizeof(int32_t); width; width /= 2) {
        for (struct property *state = added; state->name; state++) {
            if (state->width == width) {
                state->offset = (used + width - 1) / width * width;
                used = state->offset + width;
            }
        }
    }
    return used;
}

static am_status read_holder(struct reading *reading, const struct node *map, enum holder holder,
                             am_error *error)
{
    struct declared *declared = reading->declared;
    const struct property *had =
        holder == ON_SIDE ? am_side_turn_state : reading->start->state[holder];
    uint32_t more;
    AM_TRY(am_count_keys(map, "pieces of state", MOST_LISTED, &more, error));
    struct property *list = am_copy_properties(reading, had, more, error);
    struct shown *shown = am_carve(reading, more + 1, sizeof *shown, error);
    if (!list || !shown)
        return AM_NO_MEMORY;
    if (map && !had && (declared->base || declared->ruleset.most_sides > 2))
        return AM_FAULT_AT(map, "%s has no groups",
                           declared->base ? declared->base->book.name
                                          : "a game of more than 2 sides");
    declared->shown[holder] = shown;
    declared->ruleset.state[holder] = had || map ? list : NULL;

    size_t used = bytes_used(list);
    for (const struct node *key = am_first_child(map); key; key = am_next_key(key))
        AM_TRY(read_one(reading, key, holder, list, shown++, error));
    size_t wanted = lay_out(list + am_property_count(had), used);
    if (map && wanted > rooms[holder])
        return AM_FAULT_AT(map,
                           "this state needs %d bytes, and a %s has room for %d. A flag, a word or "
                           "an integer whose \"most\" is 127 or less needs only one",
                           (int)(wanted - used), holders[holder], (int)(rooms[holder] - used));
    return AM_OK;
}

am_status am_declare_state(struct reading *reading, const struct node *map, am_error *error)
{
    struct entries entries;
    reading->declared->fatal_at.bounds =
        (struct property){"fatal_at", AM_INTEGER, .least = 1, .most = MOST_AMOUNT, .fallback = 1};
    AM_TRY(am_read_entries(map, "state", holders, NULL, &entries, error));
    for (enum holder holder = ON_GAME; holder < HOLDERS; holder++)
        AM_TRY(read_holder(reading, entries.values[holder], holder, error));
    return AM_OK;
}
