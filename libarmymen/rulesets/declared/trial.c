/* What a declared attack is worth to a bot. Only its effect knows, so that is played in every way
 * that the dice can fall, between two pieces on an empty table.
 *
 * The answer depends on nothing but what is copied to that table, so it can be remembered. */
#include "position/groups.h"
#include "position/pieces.h"
#include "rules/walk.h"
#include "rulesets/declared/declared.h"

#include <armymen/setup.h>

enum { FIRER = 1, TARGET, MARGIN = 20 * INCH };

/* Past that many runs, a sample does instead. */
enum { MOST_TRIAL_RUNS = 300, SAMPLES = 64 };

/* Shares of a man: for all but the last of his wounds, and for any other mark. */
enum { FOR_WOUNDS = CERTAIN * 3 / 4, FOR_A_MARK = CERTAIN / 4 };

struct party_to_trial {
    struct model model;
    unsigned char piece[PIECE_ROOM], group[GROUP_ROOM], side[SIDE_ROOM];
};

/* All that a trial depends on. It has no padding. */
struct trial_terms {
    struct party_to_trial parties[2];
    unsigned char game[GAME_ROOM];
    int32_t action, distance, cover, phase;
};

static void take_party(const am_game *game, am_id id, struct party_to_trial *party)
{
    const struct piece *piece = am_piece_of(game, id);
    party->model = piece->model;
    memcpy(party->piece, piece->own, PIECE_ROOM);
    memset(party->piece, 0, sizeof(struct piece_turn));
    if (piece->group)
        memcpy(party->group, am_group_of(game, piece->group)->own, GROUP_ROOM);
    memcpy(party->side, am_own_state(game, ON_SIDE, piece->side), SIDE_ROOM);
    memset(party->side, 0, sizeof(struct side_turn));
}

static uint64_t key_of(const struct trial_terms *terms)
{
    uint64_t key = 2, word;
    _Static_assert(sizeof *terms % sizeof word == 0, "it is whole words");
    for (size_t at = 0; at < sizeof *terms; at += sizeof word) {
        memcpy(&word, (const char *)terms + at, sizeof word);
        key = am_stir(key, word);
    }
    return key;
}

static am_status seat(am_game *table, const struct party_to_trial *party, point at, am_error *error)
{
    am_id side = am_game_add_side(table, table->state->side_count ? "target" : "firer", error);
    if (!side)
        return AM_NO_MEMORY;
    struct piece piece = am_cast_piece(table, side, party->model);
    piece.body.at = at;
    piece.body.facing = side == FIRER ? 0 : FULL_CIRCLE / 2;
    memcpy(piece.own, party->piece, PIECE_ROOM);
    AM_TRY(am_give_group(table, &piece, error));
    if (piece.group)
        memcpy(am_group_of(table, piece.group)->own, party->group, GROUP_ROOM);
    memcpy(am_own_state(table, ON_SIDE, side), party->side, SIDE_ROOM);
    am_insert_piece(table, &piece);
    return AM_OK;
}

/* State that names a piece of the real game names nobody here. */
static void forget_pieces(const am_game *table, enum holder holder, am_id id)
{
    for (const struct property *each = am_ruleset_of(table)->state[holder]; each && each->name;
         each++)
        if (each->refers)
            am_property_put(each, am_own_state(table, holder, id), 0);
}

static am_status set_table(am_game *table, const struct trial_terms *terms, am_error *error)
{
    AM_TRY(am_room_for_pieces(table, 2, error));
    AM_TRY(seat(table, &terms->parties[0], (point){MARGIN, MARGIN}, error));
    AM_TRY(seat(table, &terms->parties[1], (point){MARGIN + terms->distance, MARGIN}, error));
    memcpy(table->state->own, terms->game, GAME_ROOM);
    for (enum holder holder = ON_GAME; holder < HOLDERS; holder++)
        for (am_id id = FIRER; id <= TARGET; id++)
            forget_pieces(table, holder, id);
    table->state->turn = 1;
    table->state->side = table->state->first = FIRER;
    table->state->phase = terms->phase;
    *piece_turn_of(table, FIRER) = (struct piece_turn){true, 1};
    game_turn_of(table)->busy = FIRER;
    return AM_OK;
}

static int32_t harm_done(const am_game *before, const am_game *after)
{
    const struct declared *declared = declared_of(before);
    const struct piece *was = am_piece_of(before, TARGET), *is = am_piece_of(after, TARGET);
    int32_t harm = 0;
    if (am_is_lost(is))
        return CERTAIN;
    for (enum holder holder = ON_PIECE; holder <= ON_GROUP; holder++) {
        for (const struct shown *each = declared->shown[holder]; each->property; each++) {
            int64_t old = am_property_get(each->property, am_own_state(before, holder, TARGET));
            int64_t more =
                am_property_get(each->property, am_own_state(after, holder, TARGET)) - old;
            int64_t left =
                am_plain_amount(before->rules, &declared->fatal_at, was->model.types[0]) - old;
            if (more > 0 && each->property == declared->wounds && left > more)
                harm += (int32_t)(FOR_WOUNDS * more / left);
            else if (more > 0 && each->tone != PLAIN_TONE)
                harm += FOR_A_MARK;
        }
    }
    return am_min(harm, FOR_WOUNDS);
}

struct trial {
    const am_game *table;
    am_game *copy;
    struct order order;
    bool cover;
};

static am_status run(struct trial *trial, am_dice *dice, int32_t *harm)
{
    const struct action *action = action_of(trial->order.verb);
    am_game *copy = trial->copy;
    AM_TRY(am_game_reset(copy, trial->table, NULL));
    copy->dice = dice;
    copy->calling.cover_supposed = trial->cover;
    dice->parties.game = copy;
    dice->in_use = true;
    AM_TRY(am_run_effect(copy, action->apply, action->rule, &trial->order, NULL));
    *harm = harm_done(trial->table, copy);
    return AM_OK;
}

/* AM_LIMIT where the dice fall in too many ways. */
static am_status walk_every_way(struct trial *trial, int32_t *mean)
{
    struct walk walk;
    am_dice dice = {ENUMERATING, .walk = &walk};
    am_status status = AM_OK;
    int64_t sum = 0;
    bool more = true;
    am_walk_begin(&walk);
    for (int runs = 0; more && !status && !walk.stumble && runs < MOST_TRIAL_RUNS; runs++) {
        int32_t harm = 0;
        struct weight weight;
        status = run(trial, &dice, &harm);
        more = am_walk_on(&walk, &weight);
        sum += am_fine_share(weight) * harm;
    }
    if (status != AM_NO_MEMORY && (walk.stumble || (more && !status)))
        status = walk.stumble == NO_ROOM ? AM_NO_MEMORY : AM_LIMIT;
    am_walk_release(&walk);
    *mean = (int32_t)(sum / FINE);
    return status;
}

static am_status sample(struct trial *trial, int32_t *mean)
{
    am_dice dice = {SEEDED, {am_generator_seeded(0, 0)}};
    int32_t sum = 0;
    for (int i = 0; i < SAMPLES; i++) {
        int32_t harm = 0;
        AM_TRY(run(trial, &dice, &harm));
        sum += harm;
    }
    *mean = sum / SAMPLES;
    return AM_OK;
}

static am_status hold_trial(am_game *table, const struct trial_terms *terms, int32_t *mean)
{
    table->log.recording = false;
    AM_TRY(set_table(table, terms, NULL));
    const struct action *action = &declared_of(table)->actions[terms->action];
    struct trial trial = {table,
                          am_game_like(table, table->state->piece_capacity, NULL),
                          {&action->verb, FIRER, action->aim ? TARGET : 0},
                          terms->cover};
    if (!trial.copy)
        return AM_NO_MEMORY;
    trial.order.at = am_place_of(table, TARGET);
    am_status status = walk_every_way(&trial, mean);
    if (status == AM_LIMIT)
        status = sample(&trial, mean);
    am_game_free(trial.copy);
    return status;
}

int32_t am_harm_by_trial(struct greed *greed, const struct action *action, struct exchange fire)
{
    const am_game *game = greed->game;
    struct forecaster *forecaster = &greed->forecaster;
    struct trial_terms terms = {.action = (int32_t)(action - declared_of(game)->actions),
                                .distance = am_min(fire.distance, LONGEST - 2 * MARGIN),
                                .cover = fire.cover,
                                .phase = game->state->phase};
    while (!(action->phases >> terms.phase & 1))
        terms.phase = (terms.phase + 1) % (int32_t)declared_of(game)->turn.phase_count;
    take_party(game, fire.firer, &terms.parties[0]);
    take_party(game, fire.target, &terms.parties[1]);
    memcpy(terms.game, game->state->own, GAME_ROOM);
    memset(terms.game, 0, sizeof(struct game_turn));

    uint64_t key = key_of(&terms);
    struct remembered *slot = am_memo_slot(forecaster, key);
    if (slot->key == key)
        return slot->forecast.mean;

    /* An effect may fail here because the real game would not have allowed it, as with an empty
     * gun. Such an attack is worth nothing; a true mistake shows when it is made in play. */
    int32_t mean = 0;
    point size = {terms.distance + 2 * MARGIN, 2 * MARGIN};
    am_game *table = am_game_of(am_rules_share(game->rules), size, 0, NULL);
    am_status status = table ? hold_trial(table, &terms, &mean) : AM_NO_MEMORY;
    am_game_free(table);
    if (status == AM_NO_MEMORY)
        forecaster->is_out_of_memory = true;
    else
        *slot = (struct remembered){key, {.mean = status ? 0 : mean}};
    return status ? 0 : mean;
}
