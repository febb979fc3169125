/* A survey: the few enemies that matter most to a piece, and the fire that it could give and take.
 */
#include "bots/survey.h"

#include "bots/score.h"
#include "position/marks.h"
#include "position/world.h"

enum { MOST_VALUE = 100 * CERTAIN };

static int32_t worth_of(const am_game *game, am_id piece)
{
    return am_max(am_worth_of(game, piece), 1);
}

/* The nearest, of whom the last gives way to the prey. */
static void find_foes(struct survey *survey)
{
    const am_game *game = survey->greed->game;
    int64_t squares[MOST_FOES];
    am_id side = am_piece_of(game, survey->piece)->side, ids[MOST_FOES];
    uint32_t count = 0;
    am_id prey = survey->intent.prey;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->side == side || !am_is_on_field(piece) || piece->is_object || piece->hidden)
            continue;
        int64_t square = am_distance_squared(survey->at, piece->body.at);
        if (count == MOST_FOES && square >= squares[count - 1])
            continue;
        uint32_t place = count < MOST_FOES ? count++ : count - 1;
        for (; place && square < squares[place - 1]; place--) {
            squares[place] = squares[place - 1];
            ids[place] = ids[place - 1];
        }
        squares[place] = square;
        ids[place] = id;
    }
    if (count == MOST_FOES && prey && am_is_on_field(am_piece_of(game, prey)) &&
        am_distance_squared(survey->at, am_place_of(game, prey)) > squares[count - 1])
        ids[count - 1] = prey;

    survey->count = count;
    for (uint32_t i = 0; i < count; i++)
        survey->foes[i] = (struct foe){ids[i], am_place_of(game, ids[i]),
                                       am_range_between(game, survey->piece, ids[i]),
                                       survey->greed->doctrine->tempo(survey->greed, ids[i], true)};
}

void am_survey(struct survey *survey, struct greed *greed, am_id piece)
{
    survey->greed = greed;
    survey->piece = piece;
    survey->at = am_place_of(greed->game, piece);
    survey->now = greed->doctrine->tempo(greed, piece, false);
    survey->next = greed->doctrine->tempo(greed, piece, true);
    survey->intent = am_intent_of(greed, piece, survey->next.reach, survey->next.stride);
    survey->worth = worth_of(greed->game, piece);
    find_foes(survey);
}

static bool is_another(void *piece, am_id friend)
{
    return friend != *(const am_id *)piece;
}

static int32_t harm_elsewhere(const struct survey *survey, const struct foe *foe)
{
    const am_game *game = survey->greed->game;
    am_id piece = survey->piece;
    am_id friend =
        am_index_nearest(&game->index, foe->at, am_min(foe->tempo.reach, FARTHEST),
                         am_side_mark(am_piece_of(game, piece)->side), is_another, &piece);
    return friend ? am_harm_within(survey->greed, foe->tempo.reach,
                                   (struct exchange){foe->id, friend, foe->tempo.standing,
                                                     am_range_between(game, foe->id, friend)})
                  : 0;
}

/* What harm to him would bring besides, as a share of that harm. */
static int32_t frailty_of(const struct greed *greed, const struct foe *foe)
{
    enum { PARTS = 20 };
    return PARTS * (am_peril(greed, foe->id, foe->at, CERTAIN / PARTS) -
                    am_peril(greed, foe->id, foe->at, 0));
}

/* For a piece that goes for the enemy, in a game where it may fire after moving. It does not hang
 * back while its friends are under fire. And with no goal to press it, it does not spend what is
 * left of its turn on running up to a muzzle. */
static void choose_the_moment(struct survey *survey)
{
    struct intent *intent = &survey->intent;
    if (!survey->count || intent->has_place || survey->next.after_move <= 0)
        return;
    bool is_last_effort = survey->now.standing > 0 && survey->now.after_move <= 0;
    if (intent->drive == PRESSES && is_last_effort && !survey->greed->game->state->goal_count)
        intent->drive = CREEPS;
    if (intent->drive == CREEPS && survey->foes->elsewhere &&
        survey->foes->distance > survey->next.reach)
        intent->drive = PRESSES;
}

/* A foe is worth more for the harm that he would do at close quarters. */
void am_weigh_foes(struct survey *survey)
{
    struct greed *greed = survey->greed;
    for (struct foe *foe = survey->foes; foe < survey->foes + survey->count; foe++) {
        int32_t menace =
            am_harm_within(greed, foe->tempo.reach,
                           (struct exchange){foe->id, survey->piece, foe->tempo.standing,
                                             am_min(foe->distance, foe->tempo.reach)});
        int64_t value = (int64_t)CERTAIN * worth_of(greed->game, foe->id) / survey->worth *
                        am_priority(greed, foe->id) * (3 * CERTAIN + 4 * menace) / (4 * CERTAIN);
        value += value * frailty_of(greed, foe) / CERTAIN;
        foe->value = value < MOST_VALUE ? (int32_t)value : MOST_VALUE;
        foe->elsewhere = survey->intent.is_precious ? 0 : harm_elsewhere(survey, foe);
    }
    choose_the_moment(survey);
}

static bool stop_at_once(AM_UNUSED void *context, AM_UNUSED am_id terrain)
{
    return true;
}

static bool may_be_screened(const am_game *game, point a, point b)
{
    return am_has_host(game, SHARE_HIDDEN) ||
           am_index_search(&game->field->index, (struct sweep){a, b},
                           STANDS_UP | LIFTS | 1U << HOLLOW, stop_at_once, NULL);
}

/* Whoever wanted to look would turn to do it. */
static struct sight look(am_game *game, am_id viewer, am_id target, bool faces)
{
    struct figure *body = &am_piece_of(game, viewer)->body;
    angle facing = body->facing;
    if (faces && !am_faces(game, viewer, target))
        body->facing = am_bearing(body->at, am_place_of(game, target));
    struct sight sight = am_ruleset_of(game)->sight(game, viewer, target);
    body->facing = facing;
    return sight;
}

bool am_is_covered(const struct greed *greed, am_id firer, am_id target)
{
    const struct doctrine *doctrine = greed->doctrine;
    if (!doctrine->sees)
        return am_ruleset_of(greed->game)->sight(greed->game, firer, target).cover;
    return doctrine->has_cover && doctrine->has_cover(greed->game, firer, target);
}

static struct line_of_fire line_between(const struct greed *greed, am_id piece, am_id foe)
{
    if (greed->doctrine->sees) {
        bool sees = greed->doctrine->sees(greed->game, piece, foe);
        return (struct line_of_fire){sees, sees, sees && am_is_covered(greed, piece, foe),
                                     sees && am_is_covered(greed, foe, piece)};
    }
    struct sight out = look(greed->game, piece, foe, greed->doctrine->faces);
    struct sight in = look(greed->game, foe, piece, greed->doctrine->faces);
    return (struct line_of_fire){out.visible, in.visible, out.cover, in.cover};
}

void am_trace_lines(const struct survey *survey, point at, struct line_of_fire *lines)
{
    am_game *game = survey->greed->game;
    struct figure *body = &am_piece_of(game, survey->piece)->body, was = *body;
    bool is_there = am_same_point(at, was.at);
    for (uint32_t i = 0; i < survey->count; i++) {
        const struct foe *foe = &survey->foes[i];
        length horizon = am_max(survey->next.reach, foe->tempo.reach + foe->tempo.stride);
        lines[i] = (struct line_of_fire){true, true};
        if ((i && !am_within(at, foe->at, horizon)) || !may_be_screened(game, at, foe->at))
            continue;
        if (!is_there) {
            body->at = at;
            body->elevation = am_ground_at(game, at, body->radius);
            is_there = true;
        }
        lines[i] = line_between(survey->greed, survey->piece, foe->id);
    }
    *body = was;
}
