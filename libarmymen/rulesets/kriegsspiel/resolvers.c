/* The rolls of the kriegsspiel, and its built-in umpire. */
#include "rulesets/kriegsspiel/kriegsspiel.h"

const char *const am_ks_classes[] = {"great", "ok", "poor", NULL};

#define POOL_INPUT(INPUT)                                                                          \
    INPUT(AM_INTEGER, pool, .least = 1, .most = MOST_POOL, .required = true, .rule = "KS-1",       \
          .help = "the dice spent")

#define FIRE_INPUTS(INPUT)                                                                         \
    POOL_INPUT(INPUT)                                                                              \
    INPUT(AM_LENGTH, distance, .most = FARTHEST, .required = true, .help = "to the target")        \
    INPUT(AM_CHOICE, target, .words = am_ks_classes, .fallback = AM_KRIEGSSPIEL_OK,                \
          .rule = "KS-5", .help = "as the umpire classes it")

static const struct property fire_extras[] = {{.name = "total"}, {0}};

AM_RESOLVER(am_ks_fire, am_kriegsspiel_fire, FIRE_INPUTS, .name = "fire", .most = MOST_MEN,
            .rule = "KS-3", .help = "a unit's fire is read on the fire table",
            .outcomes = AM_WORDS("hits", "pinned"), .counts = true,
            .says = "{target} target at {distance}", .extras = fire_extras,
            .dice = "a d6 for each die spent, with the total read on the fire table")
{
    const struct options *options = options_of(rules);
    int band = distance <= am_limit(rules, options->close_range)    ? CLOSE
               : distance <= am_limit(rules, options->medium_range) ? MEDIUM
                                                                    : FAR;
    int32_t total = am_throw(dice, &(struct roll){pool, 6, .purpose = "fire", .rule = "KS-3"});
    int32_t last_row = (int32_t)rules->tables[FIRE_TABLE].count;
    const struct effect *effect =
        am_row(rules, FIRE_TABLE, (am_id)am_max(1, am_min(total, last_row)));
    verdict->kind = effect->pins[band][target] ? AM_KRIEGSSPIEL_PINNED : AM_KRIEGSSPIEL_HITS;
    verdict->amount = effect->hits[band][target];
    verdict->extras[0] = total;
    return AM_OK;
}

AM_RESOLVER(am_ks_wound, am_kriegsspiel_wound, AM_NO_INPUTS, .name = "wound", .rule = "KS-6",
            .help = "what one hit does", .outcomes = AM_WORDS("close-shave", "wounded", "killed"),
            .dice = "a d6, which kills on {kill_on} or more, or else wounds on {wound_on} or more")
{
    int32_t face = am_throw_against(dice, &(struct roll){1, 6, .purpose = "effect", .rule = "KS-6"},
                                    options_of(rules)->wound_on, options_of(rules)->kill_on);
    verdict->kind = face >= options_of(rules)->kill_on    ? AM_KRIEGSSPIEL_KILLED
                    : face >= options_of(rules)->wound_on ? AM_KRIEGSSPIEL_WOUNDED
                                                          : AM_KRIEGSSPIEL_CLOSE_SHAVE;
    return AM_OK;
}

#define UMPIRE_INPUTS(INPUT)                                                                       \
    INPUT(AM_FLAG, surprise, .help = "the firer has not been spotted")                             \
    INPUT(AM_FLAG, moved_in_open, .help = "the target moved in its last turn, and has no cover")   \
    INPUT(AM_FLAG, cover, .rule = "SQ-5", .help = "the target is in cover")                        \
    INPUT(AM_FLAG, firer_pinned, .rule = "KS-7", .help = "the firer is pinned")

AM_RESOLVER(am_ks_umpire, am_kriegsspiel_umpire, UMPIRE_INPUTS, .name = "umpire", .rule = "KS-5",
            .help = "the built-in umpire classes a target", .outcomes = am_ks_classes,
            .says = "the umpire's class")
{
    /* By what makes the target better, and then by what makes it worse. */
    static const char *const reasons[3][3] = {
        {NULL, "in cover", "the firer is pinned"},
        {"surprised", "surprised, but in cover", "surprised, but the firer is pinned"},
        {"moving in the open", "moving, but in cover", "moving, but the firer is pinned"},
    };
    int better = surprise ? 1 : moved_in_open ? 2 : 0, worse = cover ? 1 : firer_pinned ? 2 : 0;
    am_overrule(verdict, AM_KRIEGSSPIEL_OK - (better > 0) + (worse > 0), reasons[better][worse],
                "KS-5");
    return AM_OK;
}

#define PACE_INPUTS(INPUT)                                                                         \
    POOL_INPUT(INPUT)                                                                              \
    INPUT(AM_ROW, unit, .table = UNITS, .fallback = 1, .help = "who moves")

AM_RESOLVER(am_ks_pace, am_kriegsspiel_move, PACE_INPUTS, .name = "move", .most = AM_MAX_INCHES,
            .rule = "KS-1", .help = "how far a unit's dice let it move",
            .outcomes = AM_WORDS("inches"), .counts = true, .says = "{pool}d6",
            .dice = "a d6 for each die spent; each pip moves the unit its pace times {inch}")
{
    const struct unit *mover = am_row(rules, UNITS, unit);
    verdict->amount =
        mover->pace * am_throw(dice, &(struct roll){pool, 6, .purpose = "move", .rule = "KS-1"});
    return AM_OK;
}

AM_RESOLVER(am_ks_look, am_kriegsspiel_spot, POOL_INPUT, .name = "spot", .most = AM_MAX_INCHES,
            .rule = "KS-1", .help = "how far a unit's dice let it spot",
            .outcomes = AM_WORDS("inches"), .counts = true, .says = "{pool}d6",
            .dice = "a d6 for each die spent; each pip reaches {spotting_pace} times {inch}")
{
    verdict->amount =
        options_of(rules)->spotting_pace *
        am_throw(dice, &(struct roll){pool, 6, .purpose = "spotting", .rule = "KS-1"});
    return AM_OK;
}
