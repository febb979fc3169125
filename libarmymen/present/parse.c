/* Reading a typed order. Its verb's parts alone say what each word is for. */
#include "base/number.h"
#include "base/sized.h"
#include "position/ids.h"
#include "position/secrets.h"
#include "present/order_words.h"
#include "rules/conversions.h"
#include "rules/tables.h"

#include <armymen/orders.h>
#include <armymen/query.h>

#include <stdio.h>

enum {
    HAS_TARGET = NEEDS_TARGET | TAKES_TARGET,
    HAS_TEXT = NEEDS_TEXT | TAKES_TEXT,
};

/* The rows of am_action_parts. */
enum part { ACTOR, TARGET, PATH, FACING, AT, TYPE, POSE, WEAPON, AMOUNT, TEXT };
_Static_assert(TEXT + 1 == ACTION_PARTS, "a part of an action cannot be typed");

static bool has_part(const struct verb *verb, enum part part)
{
    return verb->parts & (am_action_parts[part].needed_by | am_action_parts[part].taken_by);
}

/* Points are known by their looks, and go by no name. */
static const char *part_name_at(const void *list, uint32_t index)
{
    const struct action_part *parts = list;
    return index >= ACTION_PARTS ? NULL : index == PATH || index == AT ? "" : parts[index].name;
}

static const struct vocabulary part_names = {"part of an order", part_name_at, am_action_parts};

/* An order's words, sorted by what they are for. */
struct reading {
    const am_game *game;
    const struct verb *verb;
    am_action action;
    struct word numbers[MOST_WORDS]; /* units, a distance and an amount */
    uint32_t number_count;
    const struct word *compass;
    bool toward;
    const char *named[ACTION_PARTS];
    const char *first_plain;
    struct text plain, spare; /* the second is what the verb has no use for */
};

static void add_word(struct text *text, const char *word)
{
    am_text_add(text, text->used ? " " : "");
    am_text_add(text, word);
}

/* Units */

/* GR-8: even on the umpire's game, an order knows only what its side can see. */
static bool is_seen(const am_game *game, am_id piece)
{
    return am_sees(game, game->state->viewer ? game->state->viewer : game->state->side, piece);
}

static const char *seen_name_at(const void *list, uint32_t index)
{
    const am_game *game = list;
    if (index >= game->state->piece_count)
        return NULL;
    return is_seen(game, index + 1) ? am_name_at(game->names, game->state->pieces[index].name) : "";
}

/* Gives 0 if no unit has that name. */
static am_status find_unit(const am_game *game, const char *name, am_id *unit, am_error *error)
{
    const char *known;
    *unit = 0;
    for (uint32_t i = 0; (known = seen_name_at(game, i)); i++) {
        if (!*known || !am_same_word(known, name))
            continue;
        if (*unit)
            return AM_FAIL(error, AM_BAD_ARGUMENT, "more than one piece is named \"%s\"", known);
        *unit = i + 1;
    }
    return AM_OK;
}

static am_status refuse_name(const struct reading *reading, const char *name, am_error *error)
{
    const char *nearest =
        am_nearest_word((struct vocabulary){"", seen_name_at, reading->game}, name);
    if (!nearest && reading->verb->parts & TAKES_PATH)
        nearest = am_nearest_word(am_words("", am_compass_points), name);
    return AM_FAIL(error, AM_UNKNOWN_NAME, "\"%.64s\" is no unit, and no part of this order%s%s%s",
                   name, nearest ? "; did you mean \"" : "", nearest ? nearest : "",
                   nearest ? "\"?" : "");
}

static bool is_whole(const struct word *word)
{
    return (word->kind == ID_WORD || word->kind == LENGTH_WORD) && !am_has_other_unit(word->text) &&
           word->number >= INT32_MIN && word->number <= INT32_MAX &&
           word->number == (int32_t)word->number;
}

static am_status read_unit(const am_game *game, const struct word *word, am_id *unit,
                           am_error *error)
{
    if (!is_whole(word) || word->number < 0)
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "\"%.64s\" is no unit: units are known by whole numbers, and a place is "
                       "written as 12,8.5",
                       word->text);
    *unit = (am_id)word->number;
    return am_check_piece(game, *unit, error);
}

static am_status find_place(const am_game *game, am_id unit, am_point *place, am_error *error)
{
    if (!is_seen(game, unit))
        return am_refuse_unseen(unit, error);
    AM_TRY(am_check_in_play(game, unit, error));
    *place = am_give_point(am_place_of(game, unit));
    return AM_OK;
}

/* Sorting the words */

static uint32_t count_units(unsigned parts)
{
    return (uint32_t)(!!(parts & NEEDS_ACTOR) + !!(parts & HAS_TARGET));
}

/* A name may run over several words. Gives how many it took: none if no unit has it. */
static am_status take_name(struct reading *reading, const struct word *word, const struct word *end,
                           uint32_t *taken, am_error *error)
{
    unsigned parts = reading->verb->parts;
    bool may_be_name =
        word->quoted || word->kind == PLAIN_WORD || word->kind == LENGTH_WORD ||
        (!(parts & TAKES_PATH) && (word->kind == COMPASS_WORD || word->kind == TOWARD_WORD));
    *taken = 0;
    if (!may_be_name || (!(parts & TAKES_PATH) && reading->number_count >= count_units(parts)))
        return AM_OK;

    char letters[2 * AM_NAME_SIZE];
    struct text name = am_text_in(letters, sizeof letters);
    for (const struct word *last = word;
         last == word || (last < end && last->kind == PLAIN_WORD && word->kind == PLAIN_WORD);
         last++) {
        am_id unit;
        add_word(&name, last->text);
        if (name.cut)
            break;
        AM_TRY(find_unit(reading->game, letters, &unit, error));
        if (unit) {
            reading->numbers[reading->number_count++] =
                (struct word){word->text, .kind = ID_WORD, .number = unit};
            *taken = (uint32_t)(last - word) + 1;
            break;
        }
    }
    return AM_OK;
}

/* A distance may be two words, as 15 cm is. Gives how many it took. */
static uint32_t take_number(struct reading *reading, const struct word *word,
                            const struct word *end)
{
    struct word *number = &reading->numbers[reading->number_count++];
    char both[AM_TEXT_SIZE];
    *number = *word;
    if (!(reading->verb->parts & TAKES_PATH) || reading->number_count != 2 || word + 1 == end)
        return 1;
    snprintf(both, sizeof both, "%s %s", word->text, word[1].text);
    struct word joined = am_classify_word(both, am_measure_of(reading->game->rules));
    if (joined.kind != LENGTH_WORD)
        return 1;
    number->kind = LENGTH_WORD;
    number->number = joined.number;
    number->inches = joined.inches;
    return 2;
}

static am_status take_point(struct reading *reading, const struct word *word, am_error *error)
{
    am_action *action = &reading->action;
    if (reading->verb->parts & TAKES_PATH) {
        if (action->point_count == AM_MAX_POINTS)
            return AM_FAIL(error, AM_LIMIT, "a path has at most %d points", AM_MAX_POINTS);
        action->path[action->point_count++] = word->point;
    } else if (has_part(reading->verb, AT) && !action->has_at) {
        action->at = word->point;
        action->has_at = true;
    } else {
        add_word(&reading->spare, word->text);
    }
    return AM_OK;
}

static void take_plain(struct reading *reading, const struct word *word)
{
    if (!reading->first_plain)
        reading->first_plain = word->text;
    add_word(&reading->plain, word->text);
}

static am_status take_named(struct reading *reading, const struct word *word, am_error *error)
{
    const char *value = strchr(word->text, '=') + 1;
    char name[AM_NAME_SIZE];
    uint32_t part;
    snprintf(name, sizeof name, "%.*s", (int)(value - 1 - word->text), word->text);
    if (word->quoted && has_part(reading->verb, TEXT) &&
        am_find_word(part_names, name, &part, NULL)) {
        take_plain(reading, word);
        return AM_OK;
    }
    AM_TRY(am_find_word(part_names, name, &part, error));
    if (has_part(reading->verb, part)) {
        reading->named[part] = value;
    } else {
        add_word(&reading->spare, am_action_parts[part].name);
        am_text_add(&reading->spare, "=");
    }
    return AM_OK;
}

/* What a word is to this verb, whatever it looks like. */
static enum word_kind kind_in(const struct reading *reading, const struct word *word)
{
    unsigned parts = reading->verb->parts;
    bool is_all_text = parts & HAS_TEXT && !(parts & ~(unsigned)HAS_TEXT);
    switch (word->kind) {
    case FILLER_WORD:
        return reading->first_plain || (word->quoted && is_all_text) ? PLAIN_WORD : FILLER_WORD;
    case COMPASS_WORD:
    case TOWARD_WORD:
        return parts & TAKES_PATH ? word->kind : PLAIN_WORD;
    case NAMED_WORD:
        return NAMED_WORD;
    default:
        return is_all_text ? PLAIN_WORD : word->kind;
    }
}

static am_status sort_words(struct reading *reading, const struct word *word,
                            const struct word *end, am_error *error)
{
    for (uint32_t taken; word < end; word += taken) {
        AM_TRY(take_name(reading, word, end, &taken, error));
        if (taken)
            continue;
        taken = 1;
        switch (kind_in(reading, word)) {
        case PLAIN_WORD:
            take_plain(reading, word);
            break;
        case ID_WORD:
        case LENGTH_WORD:
            taken = take_number(reading, word, end);
            break;
        case POINT_WORD:
            AM_TRY(take_point(reading, word, error));
            break;
        case NAMED_WORD:
            AM_TRY(take_named(reading, word, error));
            break;
        case COMPASS_WORD:
            reading->compass = word;
            break;
        case TOWARD_WORD:
            reading->toward = true;
            break;
        case FILLER_WORD:
            break;
        }
    }
    return AM_OK;
}

/* Filling the parts */

static am_status put_number(struct reading *reading, enum part part, const struct word *word,
                            am_error *error)
{
    am_action *action = &reading->action;
    if (part != AMOUNT)
        return read_unit(reading->game, word, part == ACTOR ? &action->actor : &action->target,
                         error);
    if (!is_whole(word))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "amount cannot be \"%.64s\": give a whole number",
                       word->text);
    action->amount = (int32_t)word->number;
    return AM_OK;
}

static am_status put_named_unit(struct reading *reading, enum part part, struct word word,
                                am_error *error)
{
    am_id unit = 0;
    if (word.kind != ID_WORD) {
        AM_TRY(find_unit(reading->game, word.text, &unit, error));
        if (!unit)
            return refuse_name(reading, word.text, error);
        word = (struct word){"", .kind = ID_WORD, .number = unit};
    }
    return put_number(reading, part, &word, error);
}

static am_status put_facing(am_action *action, struct word word, am_error *error)
{
    int64_t millionths = 0;
    if (word.kind != COMPASS_WORD &&
        am_read_number("", word.text, ANGLE_SUFFIXES, &millionths, NULL))
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "facing cannot be \"%.64s\": give degrees or a compass point", word.text);
    action->facing = word.kind == COMPASS_WORD ? word.number : (double)millionths / MILLION;
    action->has_facing = true;
    return AM_OK;
}

static am_status put_text(char *to, size_t size, enum part part, const char *text, am_error *error)
{
    AM_TRY(am_check_name(am_action_parts[part].name, text, size, error));
    memcpy(to, text, strlen(text) + 1);
    return AM_OK;
}

static am_status put_part(struct reading *reading, enum part part, const char *value,
                          am_error *error)
{
    am_action *action = &reading->action;
    struct word word = am_classify_word(value, am_measure_of(reading->game->rules));
    switch (part) {
    case ACTOR:
    case TARGET:
        return put_named_unit(reading, part, word, error);
    case AMOUNT:
        return put_number(reading, part, &word, error);
    case TYPE:
        return put_text(action->type, sizeof action->type, part, value, error);
    case WEAPON:
        return put_text(action->weapon, sizeof action->weapon, part, value, error);
    case TEXT:
        return put_text(action->text, sizeof action->text, part, value, error);
    case POSE:
        return put_text(action->pose, sizeof action->pose, part, value, error);
    default:
        return put_facing(action, word, error);
    }
}

/* Where an order lacks a unit, a stray word is likeliest to be a name misspelled. */
static am_status put_plain_words(struct reading *reading, am_error *error)
{
    const am_rules *rules = reading->game->rules;
    unsigned part = am_part_for_words(reading->verb);
    uint32_t units = reading->number_count + !!reading->named[ACTOR] + !!reading->named[TARGET];
    bool lacks_unit = units < count_units(reading->verb->parts & ~(unsigned)TAKES_TARGET);
    bool is_weapon = part == TAKES_WEAPON && am_rules_weapon(rules, reading->plain.data);
    if (!part || (lacks_unit && !is_weapon))
        return refuse_name(reading, reading->first_plain, error);
    return put_part(reading,
                    part == NEEDS_MODEL    ? TYPE
                    : part == TAKES_WEAPON ? WEAPON
                                           : TEXT,
                    reading->plain.data, error);
}

/* Moves */

/* A move with no point heads for a compass point or a unit. This is the number that says how far,
 * or which unit, if there is one. */
static const struct word *heading_of(const struct reading *reading)
{
    uint32_t place = !reading->named[ACTOR];
    bool is_aimed = reading->verb->parts & TAKES_PATH && !reading->action.point_count;
    return is_aimed && place < reading->number_count ? &reading->numbers[place] : NULL;
}

static am_status aim_move(struct reading *reading, const struct word *heading, am_error *error)
{
    const am_game *game = reading->game;
    am_action *action = &reading->action;
    am_point *goal = &action->path[action->point_count++];
    reading->toward |= !reading->compass || !heading;
    if (!reading->compass) {
        am_id unit;
        AM_TRY(read_unit(game, heading, &unit, error));
        return find_place(game, unit, goal, error);
    }

    am_route route = {sizeof route};
    AM_TRY(find_place(game, action->actor, goal, error));
    if (!heading)
        AM_TRY(am_game_route(game, action->actor, goal->x, goal->y, &(am_action){sizeof(am_action)},
                             &route, error));
    double far = heading ? heading->inches : route.allowance;
    double east = far * reading->compass->point.x, north = far * reading->compass->point.y;
    *goal = (am_point){goal->x + east, goal->y + north};
    return AM_OK;
}

/* A move to one point that the rules refuse may yet get there by another way. */
static am_status find_way_round(const am_game *game, am_action *move, bool toward, am_error *error)
{
    am_error cause = {sizeof cause};
    am_action way = {sizeof way};
    am_route route = {sizeof route};
    am_status status = am_game_check(game, move, &cause);
    if (status == AM_ILLEGAL) {
        am_point goal = move->path[0];
        status = am_game_route(game, move->actor, goal.x, goal.y, &way, &route, &cause);
        if (status == AM_OK && (route.arrives || toward)) {
            way.target = move->target ? move->target : way.target;
            way.amount = move->amount ? move->amount : way.amount;
            way.facing = move->has_facing ? move->facing : way.facing;
            way.has_facing |= move->has_facing;
            *move = way;
        }
    }
    if (status == AM_OK || status == AM_ILLEGAL)
        return AM_OK;
    am_pass_on(&cause, error);
    return status;
}

/* The whole order */

static am_status fill_parts(struct reading *reading, am_error *error)
{
    const struct word *heading = heading_of(reading);
    enum part open_parts[3];
    uint32_t part_count = 0, next = 0;
    for (enum part unit = ACTOR; unit <= TARGET; unit++)
        if (has_part(reading->verb, unit) && !reading->named[unit])
            open_parts[part_count++] = unit;
    if (has_part(reading->verb, AMOUNT))
        open_parts[part_count++] = AMOUNT;

    if (reading->first_plain)
        AM_TRY(put_plain_words(reading, error));
    for (uint32_t i = 0; i < reading->number_count; i++) {
        const struct word *number = &reading->numbers[i];
        if (number == heading)
            continue;
        if (next == part_count)
            add_word(&reading->spare, number->text);
        else
            AM_TRY(put_number(reading, open_parts[next++], number, error));
    }
    for (enum part part = ACTOR; part <= TEXT; part++)
        if (reading->named[part])
            AM_TRY(put_part(reading, part, reading->named[part], error));
    if (reading->action.actor && !reading->action.point_count && (heading || reading->compass))
        AM_TRY(aim_move(reading, heading, error));
    return AM_OK;
}

/* As in "move Al 5 7", where numbers are left over and the place is missing. */
static am_status check_comma(const struct reading *reading, am_error *error)
{
    const struct verb *verb = reading->verb;
    uint32_t count = reading->number_count;
    bool lacks_place = verb->parts & TAKES_PATH
                           ? reading->toward && !reading->compass
                           : verb->parts & NEEDS_POINT && !reading->action.has_at;
    if (!lacks_place || count < 2 || !reading->spare.used)
        return AM_OK;
    return AM_FAIL(error, AM_BAD_ARGUMENT,
                   "\"%s\" has no use for \"%s\"; a place is written with a comma, as 12,8.5",
                   verb->name, reading->spare.data);
}

am_status am_game_parse(const am_game *game, const char *text, am_action *action, am_error *error)
{
    struct words words;
    uint32_t verb;
    AM_TRY(AM_GIVEN(game, error));
    AM_TRY(AM_GIVEN(text, error));
    AM_TRY(AM_SIZED(action, error));
    AM_TRY(am_split_order(text, am_measure_of(game->rules), &words, error));
    AM_TRY(am_find_word(am_action_names(game->rules), words.list[0].text, &verb, error));

    char plain[AM_TEXT_SIZE], spare[AM_TITLE_SIZE];
    struct reading reading = {game,
                              am_ruleset_of(game)->verbs[verb],
                              {sizeof reading.action},
                              .plain = am_text_in(plain, sizeof plain),
                              .spare = am_text_in(spare, sizeof spare)};
    am_action *made = &reading.action;
    AM_COPY(made->kind, reading.verb->name);
    AM_TRY(sort_words(&reading, words.list + 1, words.list + words.count, error));
    AM_TRY(fill_parts(&reading, error));
    AM_TRY(check_comma(&reading, error));

    struct order order;
    AM_TRY(am_take_action(game, made, &order, error));
    if (reading.spare.used)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "\"%s%s%s\" has no use for \"%s\"", made->kind,
                       *plain ? " " : "", plain, spare);
    if (reading.verb == am_ruleset_of(game)->move && made->point_count == 1) {
        AM_TRY(find_way_round(game, made, reading.toward, error));
        AM_TRY(am_take_action(game, made, &order, error));
    }
    return am_give_action(game->rules, &order, action, error);
}
