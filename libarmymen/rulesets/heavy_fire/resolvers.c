/* A shot in Heavy Fire: range gives the dice, the chart the result, and cover a last chance. */
#include "rulesets/heavy_fire/heavy_fire.h"

const char *const am_hf_results[] = {"miss", "suppressed", "wounded", "killed", NULL};

/* HF-6: a distance between two bands belongs to the farther one. */
int32_t am_hf_dice_at(const am_rules *rules, const struct unit *unit, length distance)
{
    distance -= am_slack(rules); /* GR-1 */
    return distance > scaled(rules, unit->range)         ? 0
           : distance <= scaled(rules, unit->three_dice) ? 3
           : distance <= scaled(rules, unit->two_dice)   ? 2
                                                         : 1;
}

am_status am_hf_check_range(const am_rules *rules, const struct unit *unit, length distance,
                            am_error *error)
{
    if (!am_hf_dice_at(rules, unit, distance))
        return AM_REFUSE(error, "HF-6", "%s is out of range: the %s reaches %s",
                         am_length_text(rules, distance).text, unit->name,
                         am_bare_length(rules, scaled(rules, unit->range)).text);
    return AM_OK;
}

#define SHOT_INPUTS(INPUT)                                                                         \
    INPUT(AM_ROW, unit, .table = UNITS, .required = true, .help = "who fires")                     \
    INPUT(AM_LENGTH, distance, .most = FARTHEST, .required = true, .help = "to the target")        \
    INPUT(AM_FLAG, cover, .rule = "HF-8", .help = "the target is in cover")                        \
    INPUT(AM_FLAG, near_officer, .rule = "HF-11", .help = "the target is near its own officer")    \
    INPUT(AM_FLAG, wounded, .rule = "HF-10", .help = "the target is wounded already")

static const struct property shot_extras[] = {{.name = "total"}, {0}};

AM_RESOLVER(am_hf_shot, am_heavy_fire_shot, SHOT_INPUTS, .name = "shot", .rule = "HF-6",
            .help = "a unit fires at one enemy", .outcomes = am_hf_results,
            .says = "{unit} at {distance}{cover? into cover}", .extras = shot_extras,
            .dice = "3d6, 2d6 or 1d6 by range, with the total read on the unit's chart; a target "
                    "in cover is saved by {cover_save} or more on 3d6")
{
    const struct options *options = options_of(rules);
    const struct unit *firer = am_row(rules, UNITS, unit);
    const struct chart *chart = am_row(rules, CHARTS, firer->chart);
    AM_TRY(am_hf_check_range(rules, firer, distance, error));

    int32_t total = am_throw(dice, &(struct roll){am_hf_dice_at(rules, firer, distance), 6,
                                                  .purpose = "shot", .rule = "HF-6"});
    verdict->kind = chart->results[am_max(1, am_min(total, HIGHEST_TOTAL)) - 1]; /* GR-12 */
    verdict->extras[0] = total;

    if (verdict->kind == AM_HEAVY_FIRE_SUPPRESSED && near_officer)
        am_overrule(verdict, AM_HEAVY_FIRE_MISS, "an officer prevents suppression", "HF-11");
    if (verdict->kind == AM_HEAVY_FIRE_WOUNDED && wounded && options->second_wound_kills)
        am_overrule(verdict, AM_HEAVY_FIRE_KILLED, "a second wound kills", "HF-10");
    if (verdict->kind == AM_HEAVY_FIRE_WOUNDED && wounded)
        am_overrule(verdict, AM_HEAVY_FIRE_MISS, "a second wound adds nothing", "HF-10");

    /* HF-8: he rolls only when the result would affect him. */
    struct roll save = {3, 6, options->cover_save, .purpose = "cover", .rule = "HF-8"};
    if (cover && verdict->kind != AM_HEAVY_FIRE_MISS && am_succeeds(dice, &save))
        am_overrule(verdict, AM_HEAVY_FIRE_MISS, "the cover protects him", "HF-8");
    return AM_OK;
}
