/* What the Check suites share with each other, the fuzzers and the soak. */
#include "support.h"

am_error error = {sizeof error};

static struct keepsake {
    void *handle;
    void (*release)(void *);
    struct keepsake *older;
} * keepsakes;

void *kept(void *handle, void (*release)(void *))
{
    HOLDS(handle, "%s", error.message);
    struct keepsake *keepsake = malloc(sizeof *keepsake);
    HOLDS(keepsake, "out of memory");
    *keepsake = (struct keepsake){handle, release, keepsakes};
    keepsakes = keepsake;
    return handle;
}

void release_kept(void)
{
    for (struct keepsake *keepsake; (keepsake = keepsakes); free(keepsake)) {
        keepsakes = keepsake->older;
        keepsake->release(keepsake->handle);
    }
}

#define KEEPER(kind)                                                                               \
    static void release_##kind(void *handle)                                                       \
    {                                                                                              \
        am_##kind##_free(handle);                                                                  \
    }

KEEPER(rules)
KEEPER(game)
KEEPER(odds)
KEEPER(dice)

am_rules *rules_of(const char *ruleset)
{
    return kept(am_rules_new(ruleset, &error), release_rules);
}

am_game *kept_game(am_game *game)
{
    return kept(game, release_game);
}

am_game *reloaded(const am_game *game)
{
    char *save = am_game_save(game, &error);
    MADE(save);
    am_game *loaded = am_save_read(save, strlen(save), NULL, &error);
    am_text_free(save);
    MADE(loaded);
    return loaded;
}

am_odds *kept_odds(am_odds *odds)
{
    return kept(odds, release_odds);
}

am_dice *kept_dice(am_dice *dice)
{
    return kept(dice, release_dice);
}

am_dice *supplied(const int32_t *faces)
{
    am_dice *dice = kept_dice(am_dice_new_supplied(&error));
    for (; *faces; faces++)
        OK(am_dice_supply(dice, faces, 1, &error));
    return dice;
}

am_game *laid_out(const char *ruleset, const char *more, const char *green, const char *tan)
{
    char text[8192];
    int size = snprintf(text, sizeof text,
                        "ruleset: %s\nfield: [100, 100]\nfirst: green\n%s\nsides:\n"
                        "- {name: green, units: %s}\n- {name: tan, units: %s}\n",
                        ruleset, more, green, tan);
    return kept_game(am_scenario_read(text, (size_t)size, NULL, 1, NULL, &error));
}

am_game *started(am_game *game)
{
    OK(am_game_start(game, NULL, &error));
    return game;
}

am_game *example(const char *name, uint64_t seed)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/examples/scenarios/%s.yaml", SOURCE_ROOT, name);
    return kept_game(am_scenario_open(path, seed, NULL, &error));
}

am_summary played(am_game *game, const char *green, const char *tan)
{
    OK(am_game_set_bot(game, GREEN, green, &error));
    OK(am_game_set_bot(game, TAN, tan, &error));
    OK(am_game_play(game, 0, &error));
    return summary_of(game);
}

am_status apply_exactly(am_game *game, const am_action *action, am_dice *dice)
{
    am_status status = am_game_apply(game, action, dice, &error);
    if (status == AM_OK && am_dice_left(dice)) {
        snprintf(error.message, sizeof error.message, "%u faces left over", am_dice_left(dice));
        return AM_BAD_ARGUMENT;
    }
    return status;
}

const char *refusing_rule(am_game *game, const am_action *action)
{
    struct hash before = hash_of(game);
    uint32_t events = summary_of(game).event_count;
    if (am_game_check(game, action, &error) != AM_ILLEGAL)
        return "(not refused)";
    am_error checked = error;
    ck_assert_int_eq(am_game_apply(game, action, NULL, &error), AM_ILLEGAL);
    ck_assert_str_eq(error.message, checked.message);
    ck_assert(strcmp(hash_of(game).hex, before.hex) == 0);
    ck_assert_uint_eq(summary_of(game).event_count, events);
    return error.rule;
}

struct hash hash_of(const am_game *game)
{
    struct hash hash;
    OK(am_game_hash(game, hash.hex, sizeof hash.hex, &error));
    return hash;
}

bool same_hash(const am_game *a, const am_game *b)
{
    return strcmp(hash_of(a).hex, hash_of(b).hex) == 0;
}

am_summary summary_of(const am_game *game)
{
    am_summary summary = {sizeof summary};
    OK(am_game_summary(game, &summary, &error));
    return summary;
}

am_piece piece_of(const am_game *game, am_id id)
{
    am_piece piece = {sizeof piece};
    OK(am_game_piece(game, id, &piece, &error));
    return piece;
}

static double named_state(am_status (*read)(const am_game *, am_id, uint32_t, am_value *,
                                            am_error *),
                          const am_game *game, am_id id, const char *name)
{
    am_value value = {sizeof value};
    uint32_t index = 0;
    do
        OK(read(game, id, index++, &value, &error));
    while (strcmp(value.name, name) != 0);
    return value.number;
}

double state_of(const am_game *game, am_id id, const char *name)
{
    return named_state(am_game_piece_state, game, id, name);
}

double group_state_of(const am_game *game, am_id id, const char *name)
{
    return named_state(am_game_group_state, game, id, name);
}

am_game *view_of(const am_game *game, am_id side)
{
    return kept_game(am_game_view(game, side, 0, &error));
}

am_sight sight_of(const am_game *game, am_id viewer, am_id target)
{
    am_sight sight = {sizeof sight};
    OK(am_game_sight(game, viewer, target, &sight, &error));
    return sight;
}

am_event event_at(const am_game *game, uint32_t index)
{
    am_event event = {sizeof event};
    OK(am_game_event(game, index, &event, &error));
    return event;
}

am_event last_event(const am_game *game, const char *kind)
{
    uint32_t index = summary_of(game).event_count;
    do
        ck_assert_msg(index > 0, "no event is a \"%s\"", kind);
    while (strcmp(event_at(game, --index).kind, kind) != 0);
    return event_at(game, index);
}

int count_events(const am_game *game, const char *kind)
{
    int count = 0;
    for (uint32_t i = summary_of(game).event_count; i > 0; i--)
        count += strcmp(event_at(game, i - 1).kind, kind) == 0;
    return count;
}

double cell(const am_rules *rules, const char *table, const char *row, const char *column)
{
    am_value value = {sizeof value};
    OK(am_rules_get(rules, table, row, column, &value, &error));
    return value.number;
}

const char *odds_text(const am_odds *odds)
{
    static char text[4096];
    int used = 0;
    for (uint32_t i = 0; i < am_odds_count(odds); i++) {
        am_chance chance = {sizeof chance};
        OK(am_odds_get(odds, i, &chance, &error));
        used += snprintf(text + used, sizeof text - (size_t)used, "%s%s %llu/%llu", i ? ", " : "",
                         chance.key, (unsigned long long)chance.numerator,
                         (unsigned long long)chance.denominator);
    }
    text[used] = '\0';
    return text;
}

char *file_text(const char *path)
{
    enum { ROOM = 1 << 20 };
    char whole[4096], *text = kept(calloc(1, ROOM), free);
    snprintf(whole, sizeof whole, "%s/%s", SOURCE_ROOT, path);
    FILE *file = fopen(whole, "rb");
    HOLDS(file, "cannot open %s", whole);
    HOLDS(fread(text, 1, ROOM, file) < ROOM, "%s is too long", whole);
    fclose(file);
    return text;
}

static uint64_t numbers;

void seed_numbers(uint64_t seed)
{
    numbers = seed * 0x9e3779b97f4a7c15U + 1;
}

uint32_t below(uint32_t bound)
{
    numbers = numbers * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((numbers >> 32) * bound >> 32);
}

static bool same_place(am_point a, am_point b)
{
    return a.x == b.x && a.y == b.y;
}

bool same_action(am_action a, am_action b)
{
    bool same = strcmp(a.kind, b.kind) == 0 && a.actor == b.actor && a.target == b.target &&
                a.facing == b.facing && a.has_facing == b.has_facing &&
                a.point_count == b.point_count && same_place(a.at, b.at) && a.has_at == b.has_at &&
                strcmp(a.type, b.type) == 0 && strcmp(a.pose, b.pose) == 0 &&
                strcmp(a.weapon, b.weapon) == 0 && a.amount == b.amount &&
                strcmp(a.text, b.text) == 0;
    for (uint32_t i = 0; same && i < a.point_count; i++)
        same = same_place(a.path[i], b.path[i]);
    return same;
}

#ifndef FIRST_RELEASE /* whose headers lack these calls */
void check_spelling(const am_game *game, const am_action *action)
{
    char text[AM_TEXT_SIZE];
    am_action parsed = {sizeof parsed};
    OK(am_game_spell(game, action, text, sizeof text, &error));
    HOLDS(am_game_parse(game, text, &parsed, &error) == AM_OK, "%s: %s", text, error.message);
    HOLDS(same_action(parsed, *action), "%s is parsed as another action", text);
}
#endif
