/* What a ruleset's actions and events are like. */
#include "base/sized.h"
#include "game/order.h"
#include "position/events.h"

#include <armymen/kinds.h>

am_status am_rules_action_kind(const am_rules *rules, uint32_t index, am_action_kind *kind,
                               am_error *error)
{
    static const char *const roles[] = {[OTHER_ROLE] = "other",
                                        [AN_ATTACK] = "attack",
                                        [A_MOVE] = "move",
                                        [A_PASS] = "pass",
                                        [AN_END] = "end"};
    AM_TRY(AM_GIVEN(rules, error));
    AM_TRY(am_check_index("action", index, am_word_count(am_action_names(rules)), error));
    const struct verb *verb = am_ruleset_in(rules)->verbs[index];
    am_action_kind made = {.attack = verb->role == AN_ATTACK,
                           .name = verb->name,
                           .role = roles[verb->role],
                           .help = verb->help};
    for (uint32_t i = 0; i < ACTION_PARTS; i++) {
        made.needs |= verb->parts & am_action_parts[i].needed_by ? 1U << i : 0;
        made.takes |= verb->parts & am_action_parts[i].taken_by ? 1U << i : 0;
    }
    return AM_WRITE(kind, &made, error);
}

am_status am_rules_event_kind(const am_rules *rules, uint32_t index, am_event_kind *kind,
                              am_error *error)
{
    AM_TRY(AM_GIVEN(rules, error));
    AM_TRY(am_check_index("event", index, am_word_count(am_event_names(rules)), error));
    const struct event_kind *own = am_event_kind_at(am_ruleset_in(rules), index);
    uint32_t others = own->may_have | AM_FIELD_SIDE | (own->effect == A_LOSS ? AM_FIELD_CAUSE : 0);
    am_event_kind made = {.has = own->has,
                          .may_have = others & ~own->has,
                          .name = own->name,
                          .effect = am_effects[own->effect]};
    return AM_WRITE(kind, &made, error);
}
