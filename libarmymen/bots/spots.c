/* The spots that a piece could move to, and what each is worth: the fire that it could give there,
 * less the fire that it would take, and more for being nearer to its intent. */
#include "bots/spots.h"

#include "bots/cover.h"
#include "game/moves.h"

enum { MOST_SPOTS = 16 + MOST_COVER, TRACED = 2, MOST_PLANS = 3 };
enum { LEAST_MIGHT = CERTAIN / 50, FOR_ARRIVING = CERTAIN / 2, PRECIOUS = 6 };

struct spot {
    point at;
    struct spot_value value;
    length progress; /* along the way to the intent */
    bool is_traced, is_march, is_cover;
    am_id charged;
};

struct scales {
    const struct survey *survey;
    const struct foe *prey;
    int32_t might; /* the value of a turn's fire on him at its best */
    int32_t pull;  /* of a whole stride toward the intent */
    int32_t most_fear;
    int32_t shelter; /* of being in cover from the nearest foe */
    bool has_arrived;
    point anchor; /* where a march toward the intent ends */
    length lead;  /* and how long it is */
    struct line_of_fire here[MOST_FOES];
};

static int32_t fire_on(const struct survey *survey, const struct foe *foe, int32_t effort,
                       length distance, bool cover)
{
    struct exchange fire = {survey->piece, foe->id, effort, distance, cover};
    return am_share_of(foe->value, am_harm_within(survey->greed, survey->next.reach, fire));
}

/* What a fight that one of them begins is worth to the piece. */
static int32_t fight_with(const struct survey *survey, const struct foe *foe, bool attacks)
{
    struct greed *greed = survey->greed;
    int32_t wins = attacks ? greed->doctrine->charge(greed, survey->piece, foe->id)
                           : CERTAIN - greed->doctrine->charge(greed, foe->id, survey->piece);
    return am_share_of(foe->value, wins) -
           (CERTAIN - wins) * (survey->intent.is_precious ? PRECIOUS : 1);
}

/* A foe who cannot see the spot may find a place that does. A marked man looks a turn further. */
static int32_t threat_from(const struct survey *survey, const struct foe *foe, length distance,
                           struct line_of_fire line, bool moves)
{
    struct greed *greed = survey->greed;
    const struct tempo *his = &foe->tempo;
    struct exchange fire = {foe->id,         survey->piece,
                            his->after_move, distance - his->stride,
                            line.has_cover,  .target_moves = moves};
    int32_t harm =
        fire.effort > 0 ? am_harm_within(greed, his->reach, fire) / (line.can_be_hit ? 1 : 3) : 0;
    if (line.can_be_hit && (!harm || his->after_move < his->standing)) {
        fire.effort = his->standing;
        fire.distance = distance;
        harm = am_max(harm, am_harm_within(greed, his->reach, fire));
    }
    if (survey->intent.is_precious) {
        fire.effort = his->standing;
        fire.distance = distance - 2 * his->stride;
        harm =
            PRECIOUS * harm + am_harm_within(greed, his->reach, fire) / (line.can_be_hit ? 1 : 2);
    }

    /* He would have fired at somebody. */
    int32_t anyway = am_min(harm, foe->elsewhere);
    harm -= anyway / 2;
    if (greed->doctrine->charge && distance <= his->stride + am_contact_reach(greed->game))
        harm = am_max(harm, -fight_with(survey, foe, false));
    return harm;
}

/* Cover is worth having before the enemy comes in range. */
static int32_t shelter_from(const struct survey *survey, const struct foe *foe)
{
    struct exchange fire = {foe->id, survey->piece, foe->tempo.standing, foe->tempo.reach / 2};
    int32_t bare = am_harm_within(survey->greed, foe->tempo.reach, fire);
    fire.cover = true;
    return (bare - am_harm_within(survey->greed, foe->tempo.reach, fire)) / 2;
}

static int32_t intent_value(const struct scales *scales, const struct spot *spot)
{
    const struct survey *survey = scales->survey;
    const struct intent *intent = &survey->intent;
    length stride = am_max(survey->now.stride, 1), gain = scales->has_arrived ? 0 : spot->progress;
    bool is_there = intent->has_place && !am_intent_gap(survey->greed->game, intent, spot->at);
    if (intent->has_place && scales->has_arrived && !is_there)
        return -2 * scales->pull;
    if (is_there && !scales->has_arrived)
        return intent->near ? scales->pull : 2 * scales->pull;
    if (gain > 0)
        stride = am_min(stride, am_max(scales->lead, stride / 4)); /* a crowd or bad ground */
    return (int32_t)((int64_t)scales->pull * am_min(gain, stride) / am_max(stride, 1));
}

/* Nearly all of a small fear, and never quite the most: so less danger is always better. */
static int32_t capped(int64_t fear, int32_t most)
{
    return fear > 0 && most > 0 ? (int32_t)(fear * most / (fear + most)) : 0;
}

static int32_t peril_at(const struct survey *survey, point at, int64_t fear)
{
    int32_t care = survey->intent.is_precious ? PRECIOUS : 1;
    if (!survey->greed->doctrine->peril)
        return 0;
    return care * am_peril(survey->greed, survey->piece, at,
                           fear / care < CERTAIN ? (int32_t)(fear / care) : CERTAIN);
}

static void weigh(const struct scales *scales, struct spot *spot, const struct line_of_fire *lines)
{
    const struct survey *survey = scales->survey;
    int64_t fear = 0;
    int32_t fire = 0, next = 0;
    point *place = &am_piece_of(survey->greed->game, survey->piece)->body.at;
    *place = spot->at; /* for a doctrine in which armor or shelter depends on it */
    for (uint32_t i = 0; i < survey->count; i++) {
        const struct foe *foe = &survey->foes[i];
        if (foe->id == spot->charged)
            continue;
        length distance = am_distance(spot->at, foe->at);
        fear += threat_from(survey, foe, distance, lines[i], !am_same_point(spot->at, survey->at));
        if (!lines[i].can_fire || distance > survey->next.reach)
            continue;
        int32_t whole =
            fire_on(survey, foe, survey->next.standing, distance, lines[i].foe_has_cover);
        next = am_max(next, whole);
        if (survey->now.after_move == survey->next.standing)
            fire = am_max(fire, whole);
        else if (survey->now.after_move > 0)
            fire = am_max(fire, fire_on(survey, foe, survey->now.after_move, distance,
                                        lines[i].foe_has_cover));
    }
    if (!spot->charged)
        spot->value.fire = fire;
    bool is_sheltered = survey->count && lines->has_cover && lines->can_fire;
    spot->value.standing = next / 3 - capped(fear, scales->most_fear) -
                           peril_at(survey, spot->at, fear) + intent_value(scales, spot) +
                           (is_sheltered ? scales->shelter : 0);
    *place = survey->at;
}

static void trace(const struct scales *scales, struct spot *spot)
{
    struct line_of_fire lines[MOST_FOES];
    am_trace_lines(scales->survey, spot->at, lines);
    weigh(scales, spot, lines);
    spot->is_traced = true;
}

static int32_t might_against(const struct survey *survey, const struct foe *foe)
{
    return fire_on(survey, foe, survey->next.standing, survey->next.reach / 4, false);
}

/* The one that its intent names, or else the nearest that it can harm. */
static const struct foe *prey_of(const struct survey *survey)
{
    const struct foe *end = survey->foes + survey->count;
    for (const struct foe *foe = survey->foes; foe < end; foe++)
        if (foe->id == survey->intent.prey)
            return foe;
    for (const struct foe *foe = survey->foes; foe < end; foe++)
        if (might_against(survey, foe))
            return foe;
    return NULL;
}

static bool plan_move(const struct survey *survey, struct order *move, point goal,
                      length stop_short)
{
    const am_game *game = survey->greed->game;
    const struct verb *verb = am_ruleset_of(game)->move;
    am_begin_order(move, verb, survey->piece);
    move->amount = survey->now.amount;
    return (verb->route ? verb->route : am_plan_move)(game, move, goal, stop_short) &&
           move->path.count;
}

static bool march_on(const struct survey *survey, const struct foe *prey, struct order *move)
{
    const am_game *game = survey->greed->game;
    if (survey->intent.has_place)
        return plan_move(survey, move, am_intent_goal(game, &survey->intent, survey->at),
                         survey->intent.near / 2);
    return prey && plan_move(survey, move, prey->at, 2 * am_contact_reach(game));
}

bool am_march(const struct survey *survey, struct order *move)
{
    return march_on(survey, prey_of(survey), move);
}

/* Where dice decide how far a move goes, its path is longer than its stride. */
static struct spot end_of(const struct survey *survey, const struct order *move, length most)
{
    struct path path;
    am_path_copy(&path, &move->path);
    am_path_trim(survey->at, &path, most);
    return (struct spot){am_path_end(survey->at, &path),
                         .progress = am_path_length(survey->at, &path)};
}

static void set_scales(struct scales *scales, const struct survey *survey)
{
    const struct intent *intent = &survey->intent;
    const struct foe *prey = scales->prey = prey_of(survey);
    am_trace_lines(survey, survey->at, scales->here);
    int32_t might = scales->might = am_max(prey ? might_against(survey, prey) : 0, LEAST_MIGHT);
    if (intent->prey && prey) /* it does not walk past every shot for a marked man */
        might = am_max(might / am_priority(survey->greed, prey->id), LEAST_MIGHT);

    struct line_of_fire line = prey ? scales->here[prey - survey->foes] : (struct line_of_fire){0};
    scales->has_arrived =
        intent->has_place
            ? !am_intent_gap(survey->greed->game, intent, survey->at)
            : !prey || (line.can_fire &&
                        3 * fire_on(survey, prey, survey->next.standing, prey->distance, false) >=
                            2 * scales->might);
    scales->might = might;
    scales->pull = intent->drive == HURRIES   ? 4 * am_max(might, FOR_ARRIVING)
                   : intent->drive == PRESSES ? 3 * might / 5
                   : intent->drive == CREEPS  ? might / 10
                                              : 0;
    bool is_bold = intent->drive >= PRESSES && !(intent->has_place && scales->has_arrived);
    scales->most_fear = intent->is_precious && !is_bold ? 4 * PRECIOUS * CERTAIN
                        : is_bold                       ? am_min(4 * scales->pull / 5, CERTAIN)
                                                        : CERTAIN;

    /* Cover that it does not need yet, or has no time for, does not keep it from its intent. */
    const struct foe *foe = survey->foes;
    if (!survey->count)
        return;
    scales->shelter = shelter_from(survey, foe);
    if (scales->pull && !scales->has_arrived &&
        (is_bold || foe->distance > foe->tempo.reach + foe->tempo.stride))
        scales->shelter = am_min(scales->shelter, scales->pull / 8);
}

struct spots {
    const struct scales *scales;
    uint32_t count;
    struct spot all[MOST_SPOTS];
};

static length progress_at(const struct scales *scales, point at)
{
    return scales->lead
               ? am_distance(scales->survey->at, scales->anchor) - am_distance(at, scales->anchor)
               : 0;
}

static struct spot *add_spot(struct spots *spots, point at)
{
    const struct survey *survey = spots->scales->survey;
    const am_game *game = survey->greed->game;
    length margin = am_body_of(game, survey->piece)->radius;
    at = (point){am_max(margin, am_min(at.x, game->field->size.x - margin)),
                 am_max(margin, am_min(at.y, game->field->size.y - margin))};
    spots->all[spots->count] = (struct spot){at, .progress = progress_at(spots->scales, at)};
    return &spots->all[spots->count++];
}

/* Toward the nearest foe and away from him, just out of his reach, and round about. */
static void add_open_spots(struct spots *spots)
{
    const struct survey *survey = spots->scales->survey;
    const struct foe *foe = survey->foes;
    length stride = survey->now.stride,
           room = foe->distance - 2 * am_contact_reach(survey->greed->game);
    point ahead = am_scale(am_minus(foe->at, survey->at), stride, am_max(foe->distance, 1));
    length safe = foe->tempo.reach + (foe->tempo.after_move ? foe->tempo.stride : 0) + INCH / 8;
    const length steps[] = {stride, stride / 2, -stride, foe->distance - safe,
                            foe->distance - survey->next.reach + INCH / 8};
    for (size_t i = 0; i < AM_COUNT(steps); i++)
        if (steps[i] >= -stride && steps[i] <= am_min(stride, room))
            add_spot(spots, am_plus(survey->at, am_scale(ahead, steps[i], stride)));

    point aside = {-ahead.y, ahead.x};
    for (int way = -1; way <= 1; way += 2) {
        point side = am_scale(aside, way, 1);
        add_spot(spots, am_plus(survey->at, side));
        add_spot(spots, am_plus(survey->at, am_scale(am_plus(side, ahead), 70, 100)));
        add_spot(spots, am_plus(survey->at, am_scale(am_minus(side, ahead), 70, 100)));
    }
}

static void add_charge(struct spots *spots)
{
    const struct survey *survey = spots->scales->survey;
    const struct foe *best = NULL;
    int32_t most = 0;
    for (const struct foe *foe = survey->foes; foe < survey->foes + survey->count; foe++) {
        int32_t value = foe->distance <= survey->now.stride + am_contact_reach(survey->greed->game)
                            ? fight_with(survey, foe, true)
                            : 0;
        best = value > most ? foe : best;
        most = am_max(most, value);
    }
    if (best) {
        struct spot *spot = add_spot(spots, best->at);
        spot->charged = best->id;
        spot->value.fire = most;
    }
}

static int32_t total_of(struct spot_value value)
{
    return value.standing + value.fire;
}

static struct spot *best_of(struct spots *spots, bool traced)
{
    struct spot *best = NULL;
    for (struct spot *spot = spots->all; spot < spots->all + spots->count; spot++)
        if (spot->is_traced == traced && (!best || total_of(spot->value) > total_of(best->value)))
            best = spot;
    return best;
}

/* Lines of sight cost most, so they are traced only from the end of a march, from cover and from
 * the likeliest spots. */
static void weigh_spots(struct spots *spots, int32_t to_beat)
{
    const struct scales *scales = spots->scales;
    const struct survey *survey = scales->survey;
    struct line_of_fire open[MOST_FOES];
    for (uint32_t i = 0; i < survey->count; i++)
        open[i] = (struct line_of_fire){true, true, scales->here[i].foe_has_cover};
    for (struct spot *spot = spots->all; spot < spots->all + spots->count; spot++)
        if (spot->is_march && spot == spots->all)
            trace(scales, spot);
        else
            weigh(scales, spot, open);

    struct spot *spot;
    for (int i = 0; i < TRACED && (spot = best_of(spots, false)); i++) {
        const struct spot *best = best_of(spots, true);
        if (total_of(spot->value) <= am_max(to_beat, best ? total_of(best->value) : to_beat))
            break;
        trace(scales, spot);
    }
    point cover[MOST_COVER];
    uint32_t count = am_find_cover(survey->greed->game, survey->piece, survey->now.stride,
                                   survey->foes[0].at, cover);
    for (uint32_t i = 0; i < count; i++) {
        spot = add_spot(spots, cover[i]);
        spot->is_cover = true;
        trace(scales, spot);
    }
}

static bool go_straight(const struct survey *survey, struct order *move, point to)
{
    am_begin_order(move, am_ruleset_of(survey->greed->game)->move, survey->piece);
    move->amount = survey->now.amount;
    move->path.points[move->path.count++] = to;
    am_path_trim(survey->at, &move->path, survey->now.stride);
    return am_is_legal(survey->greed->game, move);
}

/* Only cover and a charge are worth a search for the way. */
static bool find_way_to(const struct survey *survey, const struct spot *spot, struct order *move)
{
    if (spot->charged)
        return plan_move(survey, move, spot->at, 0);
    if (go_straight(survey, move, spot->at))
        return true;
    return spot->is_cover
               ? plan_move(survey, move, spot->at, 0)
               : go_straight(survey, move, am_scale(am_plus(survey->at, spot->at), 1, 2));
}

/* A wall or a friend may stop the move somewhere else, which is then weighed in its turn. */
static bool reach_spot(const struct scales *scales, struct spot *spot, const struct order *march,
                       struct order *move)
{
    const struct survey *survey = scales->survey;
    if (spot->is_march) {
        *move = *march;
        if (spot->progress < scales->lead)
            am_path_trim(survey->at, &move->path, spot->progress);
        move->vetted = false;
        return spot->progress == scales->lead || am_is_legal(survey->greed->game, move);
    }
    if (!find_way_to(survey, spot, move))
        return false;
    point end = end_of(survey, move, survey->now.stride).at;
    if (spot->charged)
        return am_within(end, spot->at, am_contact_reach(survey->greed->game));
    if (!am_within(end, spot->at, INCH / 16)) {
        *spot = (struct spot){end, .progress = progress_at(scales, end)};
        trace(scales, spot);
    }
    return true;
}

/* Whether nothing could come to bear on it for a turn or two, wherever it went. */
static bool is_quiet(const struct survey *survey)
{
    if (survey->count && am_peril(survey->greed, survey->piece, survey->at, 0))
        return false;
    for (const struct foe *foe = survey->foes; foe < survey->foes + survey->count; foe++)
        if (foe->distance <= survey->now.stride + am_max(survey->next.reach,
                                                         foe->tempo.reach + 2 * foe->tempo.stride))
            return false;
    return true;
}

void am_find_best_spots(const struct survey *survey, struct best_spots *best)
{
    struct scales scales = {survey};
    struct spots spots;
    struct spot here = {survey->at};
    struct order march, move;
    spots.scales = &scales;
    spots.count = 0;
    memset(best, 0, offsetof(struct best_spots, move));
    if (survey->intent.drive == STAYS || survey->now.stride <= 0)
        return;
    set_scales(&scales, survey);
    weigh(&scales, &here, scales.here);
    best->here = best->there = here.value;
    best->safest = here.value.standing;

    bool quiet = is_quiet(survey);
    if (scales.pull && !scales.has_arrived && march_on(survey, scales.prey, &march)) {
        spots.all[0] = end_of(survey, &march, survey->now.stride);
        spots.all[1] = end_of(survey, &march, spots.all[0].progress / 2);
        spots.all[0].is_march = spots.all[1].is_march = true;
        scales.anchor = spots.all[0].at;
        scales.lead = spots.all[0].progress;
        spots.count = quiet ? 1 : 2;
    }
    if (!quiet)
        add_open_spots(&spots);
    if (survey->greed->doctrine->charge)
        add_charge(&spots);
    if (survey->count && !(quiet && spots.count && survey->intent.drive >= PRESSES))
        weigh_spots(&spots, total_of(here.value));
    else if (spots.count)
        trace(&scales, spots.all);

    for (const struct spot *spot = spots.all; spot < spots.all + spots.count; spot++)
        if (spot->is_traced && !spot->charged)
            best->safest = am_max(best->safest, spot->value.standing);

    /* It does not fidget for next to nothing. */
    int32_t to_beat = total_of(here.value) + am_min(scales.might, CERTAIN) / 40;
    struct spot *spot;
    for (int i = 0; i < MOST_PLANS && (spot = best_of(&spots, true)); i++) {
        if (total_of(spot->value) <= to_beat)
            break;
        if (reach_spot(&scales, spot, &march, &move) && total_of(spot->value) > to_beat) {
            to_beat = total_of(spot->value);
            best->moves = true;
            best->move = move;
            best->there = spot->value;
        }
        spot->is_traced = false;
    }
}
