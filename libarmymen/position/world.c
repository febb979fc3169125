/* GR-11: asking the host's world, and keeping its answers so that a replay needs no host. */
#include "position/world.h"

#include "base/sized.h"
#include "position/callbacks.h"
#include "rules/conversions.h"

#include <stdlib.h>

const struct property am_answer_properties[QUESTIONS] = {
    [SHARE_HIDDEN] = {"the share hidden", AM_DECIMAL, .most = 100},
    [GROUND_HEIGHT] = {"the ground's height", AM_LENGTH, .least = -LONGEST, .most = LONGEST},
    [PASSAGE] = {"whether the way is open", AM_FLAG, .fallback = true},
    [OVERHEAD_COVER] = {"whether there is a roof", AM_FLAG},
};

static int compare_questions(const void *first, const void *second)
{
    const struct answer *a = first, *b = second;
    for (int i = 0; a->kind == b->kind && i < FACTS; i++)
        if (a->facts[i] != b->facts[i])
            return a->facts[i] < b->facts[i] ? -1 : 1;
    return a->kind - b->kind;
}

static int compare_answers(const void *first, const void *second)
{
    const struct answer *a = first, *b = second;
    int order = compare_questions(a, b);
    return order ? order : (a->value > b->value) - (a->value < b->value);
}

void am_sort_answers(struct answers *answers)
{
    size_t kept = 0;
    if (answers->count)
        qsort(answers->all, answers->count, sizeof *answers->all, compare_answers);
    for (size_t i = 0; i < answers->count; i++)
        if (!kept || compare_questions(&answers->all[kept - 1], &answers->all[i]) != 0)
            answers->all[kept++] = answers->all[i];
    answers->count = kept;
}

static void state_facts(const struct figure *figure, int32_t *facts)
{
    facts[AT_X] = figure->at.x;
    facts[AT_Y] = figure->at.y;
    facts[ELEVATION] = figure->elevation;
    facts[STATURE] = figure->height;
    facts[BASE_RADIUS] = figure->radius;
}

static am_figure give_figure(const int32_t *facts)
{
    return (am_figure){am_give_point((point){facts[AT_X], facts[AT_Y]}),
                       am_inches(facts[ELEVATION]), am_inches(facts[STATURE]),
                       am_inches(facts[BASE_RADIUS])};
}

static void call_host(const am_game *game, struct answer *answer)
{
    const struct hook *hook =
        am_next_hook(game->rules->script, ANSWER, (uint32_t)answer->kind, &(uint32_t){0});
    const int32_t *facts = answer->facts;
    am_question question = {sizeof question, give_figure(facts), give_figure(facts + FIGURE_FACTS),
                            am_inches(facts[CLIMB]), facts[FLYING]};
    am_error own = {.size = sizeof own};
    double given = answer->value;
    if (am_begin_query(game, NULL))
        return;
    am_status status = ((am_answerer *)hook->function)(hook->about.user, AM_LEND(&question), &given,
                                                       AM_LEND(&own));
    if (status == AM_OK)
        status = am_property_from_number(&am_answer_properties[answer->kind], NULL, given,
                                         &answer->value, &own);
    (void)am_end_query(game, hook, status, &own, NULL);
}

static void keep_answer(const am_game *game, const struct answer *answer)
{
    struct answers *answers = game->calling.answers;
    am_error own = {.size = sizeof own};
    if (am_reserve(&answers->all, &answers->capacity, answers->count + 1, sizeof *answer, &own))
        am_keep_failure(game, &own);
    else
        answers->all[answers->count++] = *answer;
}

/* A replay may ask what the game did not, as its searches visit pieces in another order. No result
 * depends on that order, so none can depend on those answers. */
int32_t am_ask_host(const am_game *game, enum question_kind kind, const struct figure *from,
                    const struct figure *to, const struct gait *gait)
{
    const struct answers *answers = game->calling.answers;
    int32_t empty = am_answer_properties[kind].fallback;
    struct answer answer = {(int32_t)kind, .value = empty};
    state_facts(from, answer.facts);
    if (to)
        state_facts(to, answer.facts + FIGURE_FACTS);
    if (gait) {
        answer.facts[CLIMB] = gait->climb;
        answer.facts[FLYING] = gait->going == FLIGHT;
    }

    if (answers && answers->recalled) {
        const struct answer *found = answers->count ? bsearch(&answer, answers->all, answers->count,
                                                              sizeof answer, compare_questions)
                                                    : NULL;
        return found ? found->value : empty;
    }
    call_host(game, &answer);
    if (answers && answer.value != empty)
        keep_answer(game, &answer);
    return answer.value;
}

bool am_host_bars_line(const am_game *game, am_id piece, point a, point b)
{
    if (!am_has_host(game, PASSAGE) || am_same_point(a, b))
        return false;
    struct gait gait = am_ruleset_of(game)->gait(game, piece);
    struct figure from = am_piece_of(game, piece)->body, to = from;
    from.at = a;
    from.elevation = am_ground_at(game, a, from.radius);
    to.at = b;
    to.elevation = am_ground_at(game, b, to.radius);
    return !am_ask_host(game, PASSAGE, &from, &to, &gait);
}

bool am_host_bars_path(const am_game *game, am_id piece, const struct path *path)
{
    point at = am_place_of(game, piece);
    for (uint32_t i = 0; i < path->count; at = path->points[i++])
        if (am_host_bars_line(game, piece, at, path->points[i]))
            return true;
    return false;
}
