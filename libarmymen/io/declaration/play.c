/* Reading a declaration's turn and its actions. */
#include "io/declaration/reading.h"

static const char *const parties[] = {"piece", "group", "side", NULL};

static struct amount amount_of(const char *name, am_type type, int32_t most, int32_t usual)
{
    return (struct amount){{name, type, .most = most, .fallback = usual}};
}

/* Any amount may have a function, whose name is its own place in the declaration. */
static am_status read_amount(struct reading *reading, const struct node *node, const char *section,
                             const char *owner, bool of_piece, struct amount *amount,
                             am_error *error)
{
    AM_TRY(am_add_slot(reading, section, owner, amount->bounds.name, &amount->function, error));
    return am_read_amount(reading, node, of_piece, amount, error);
}

static am_status add_steps(struct reading *reading, am_error *error)
{
    static const char *const names[STEPS] = {"start_game",  "start_turn",       "end_turn",
                                             "start_phase", "end_phase",        "start_go",
                                             "end_go",      "start_activation", "end_activation"};
    for (int step = 0; step < STEPS; step++)
        AM_TRY(am_add_slot(reading, "turn", NULL, names[step], &reading->declared->turn.steps[step],
                           error));
    return am_add_slot(reading, "setup", NULL, "check", &reading->declared->turn.check_setup,
                       error);
}

static am_status read_activation(struct reading *reading, const struct node *node, am_error *error)
{
    static const struct property no_state[] = {{0}};
    struct ruleset *ruleset = &reading->declared->ruleset;
    uint32_t party = ONE_PIECE;
    AM_TRY(am_read_choice(node, "activation", parties, &party, error));
    reading->declared->turn.activation = (enum party)party;
    if (party == WHOLE_GROUP && ruleset->most_sides > 2)
        return AM_FAULT_AT(node, "a game of more than 2 sides has no groups");
    if (party == WHOLE_GROUP && !ruleset->state[ON_GROUP])
        ruleset->state[ON_GROUP] = no_state;
    return AM_OK;
}

am_status am_declare_turn(struct reading *reading, const struct node *map, am_error *error)
{
    enum { ACTIVATION, POINTS, ACTIVATIONS, INITIATIVE, PHASES, RULE };
    struct ruleset *ruleset = &reading->declared->ruleset;
    struct turn *turn = &reading->declared->turn;
    struct entries entries;
    uint32_t initiative = FIXED;
    AM_TRY(am_read_entries(
        map, "the turn",
        AM_WORDS("activation", "points", "activations", "initiative", "phases", "rule"), NULL,
        &entries, error));
    const struct node *const *given = entries.values;
    const struct node *per_go = given[ACTIVATIONS];
    bool is_all = per_go && per_go->kind == SCALAR && am_same_word(per_go->text, "all");
    turn->points = amount_of("points", AM_INTEGER, MOST_POINTS, 1);
    turn->activations = amount_of("activations", AM_INTEGER, AM_MAX_PIECES, !is_all);
    turn->ready = amount_of("ready", AM_FLAG, 1, true);

    AM_TRY(read_activation(reading, given[ACTIVATION], error));
    AM_TRY(read_amount(reading, given[POINTS], "turn", NULL, true, &turn->points, error));
    AM_TRY(read_amount(reading, is_all ? NULL : per_go, "turn", NULL, false, &turn->activations,
                       error));
    AM_TRY(read_amount(reading, NULL, "turn", NULL, true, &turn->ready, error));
    AM_TRY(am_read_choice(given[INITIATIVE], "initiative",
                          AM_WORDS("fixed", "each-turn", "runs-on"), &initiative, error));
    turn->initiative = (enum initiative)initiative;
    AM_TRY(
        am_read_new_names(reading, given[PHASES], "phases", MOST_PHASES, &ruleset->phases, error));
    turn->phase_count = given[PHASES] ? given[PHASES]->count : 1;
    AM_TRY(am_read_rule(reading, given[RULE], &ruleset->turn_rule, error));
    return add_steps(reading, error);
}

enum { ROLE, HELP, RULE, TARGET, TAKES, HOW_FAR, SIGHT, BY, COST, PHASE, THEN, ALLOWANCE, URGENT };

/* One word may stand for a list of one. Sets a bit for each. */
static am_status read_set(const struct node *node, struct vocabulary words, uint32_t *bits,
                          am_error *error)
{
    uint32_t index;
    if (!node)
        return AM_OK;
    *bits = 0;
    for (const struct node *each = node->kind == LIST ? node->first : node; each;
         each = node->kind == LIST ? each->next : NULL) {
        AM_TRY(am_read_word(each, words, &index, error));
        *bits |= 1U << index;
    }
    return *bits ? AM_OK : AM_FAULT_AT(node, "this list is empty");
}

static am_status read_parts(const struct node *const *given, struct action *action, am_error *error)
{
    static const unsigned parts[] = {NEEDS_POINT, TAKES_WEAPON, TAKES_AMOUNT, TAKES_TEXT};
    struct verb *verb = &action->verb;
    uint32_t takes = 0, party = ONE_PIECE;
    AM_TRY(read_set(given[TAKES], am_words("part", AM_WORDS("at", "weapon", "amount", "text")),
                    &takes, error));
    for (size_t i = 0; i < AM_COUNT(parts); i++)
        verb->parts |= takes >> i & 1 ? parts[i] : 0;

    uint32_t aim = verb->role == AN_ATTACK && !(verb->parts & NEEDS_POINT) ? AT_ENEMY : AT_NOBODY;
    AM_TRY(am_read_choice(given[TARGET], "target", AM_WORDS("none", "enemy", "friend", "any"), &aim,
                          error));
    AM_TRY(am_read_choice(given[BY], "by", parties, &party, error));
    action->aim = (enum aim)aim;
    action->by = (enum party)party;
    verb->parts |= (aim ? NEEDS_TARGET : 0) | (party == WHOLE_SIDE ? 0 : NEEDS_ACTOR);
    return am_read_flag(given[SIGHT], "sight", &action->needs_sight, error);
}

static am_status read_amounts(struct reading *reading, const struct node *const *given,
                              struct action *action, am_error *error)
{
    const char *name = action->verb.name;
    const struct node *reach = given[HOW_FAR];
    bool of_piece = action->by != WHOLE_SIDE;
    action->needs_contact = reach && reach->kind == SCALAR && am_same_word(reach->text, "contact");
    action->cost = amount_of("cost", AM_INTEGER, MOST_POINTS, 1);
    action->reach = amount_of("reach", AM_LENGTH, FARTHEST, 2 * LONGEST);
    action->allowance = amount_of("allowance", AM_LENGTH, LONGEST, 0);
    action->urgent = amount_of("urgent", AM_FLAG, 1, false);
    if (!reading->declared->base && of_piece)
        AM_TRY(read_amount(reading, given[COST], "actions", name, true, &action->cost, error));
    if (!action->needs_contact && of_piece)
        AM_TRY(read_amount(reading, reach, "actions", name, true, &action->reach, error));
    if (action->verb.role == A_MOVE)
        AM_TRY(read_amount(reading, given[ALLOWANCE], "actions", name, true, &action->allowance,
                           error));
    return read_amount(reading, given[URGENT], "actions", name, of_piece, &action->urgent, error);
}

static am_status read_sequel(const struct ruleset *base, const struct node *node,
                             struct action *action, am_error *error)
{
    enum { PLAIN_PARTS = NEEDS_ACTOR | ANY_ACTOR | TAKES_TARGET | NEEDS_TARGET | ANY_TARGET };
    uint32_t index;
    AM_TRY(am_read_word(node, am_action_names(&(am_rules){.book = &base->book}), &index, error));
    action->then = base->verbs[index];
    unsigned parts = action->then->parts;
    if (parts & ~(unsigned)(PLAIN_PARTS | TAKES_WEAPON | TAKES_AMOUNT | TAKES_TEXT) ||
        parts & (NEEDS_ACTOR | NEEDS_TARGET) & ~action->verb.parts)
        return AM_FAULT_AT(node, "\"%s\" needs more than an order to %s gives it",
                           action->then->name, action->verb.name);
    action->verb.parts |= parts & (TAKES_WEAPON | TAKES_AMOUNT);
    return AM_OK;
}

static am_status refuse_key(const struct entries *entries, int key, bool fits, const char *unless,
                            am_error *error)
{
    return entries->values[key] && !fits
               ? AM_FAULT_AT(entries->values[key], "\"%s\" is only for %s", entries->keys[key],
                             unless)
               : AM_OK;
}

/* A key that would do nothing is more likely a misunderstanding. */
static am_status check_keys(const struct declared *declared, const struct entries *entries,
                            const struct action *action, am_error *error)
{
    static const char aimed[] = "a piece's action that has a target, or takes \"at\"";
    bool moves = action->verb.role == A_MOVE, by_piece = action->by != WHOLE_SIDE;
    bool is_aimed = by_piece && action->verb.parts & (NEEDS_TARGET | NEEDS_POINT);
    AM_TRY(refuse_key(entries, ALLOWANCE, moves, "the move", error));
    AM_TRY(refuse_key(entries, TARGET, !moves, "an action that is not the move", error));
    AM_TRY(refuse_key(entries, TAKES, !moves, "an action that is not the move", error));
    AM_TRY(refuse_key(entries, HOW_FAR, is_aimed, aimed, error));
    AM_TRY(refuse_key(entries, SIGHT, is_aimed, aimed, error));
    AM_TRY(refuse_key(entries, THEN, declared->base, "a ruleset that extends another", error));
    AM_TRY(refuse_key(entries, PHASE, declared->ruleset.phases, "a turn that has phases", error));
    AM_TRY(refuse_key(entries, COST, by_piece && !declared->base,
                      "a piece's action, in a ruleset that has its own turn", error));
    const struct node *by = entries->values[BY];
    if (action->by == WHOLE_GROUP && (declared->base || !declared->ruleset.state[ON_GROUP] ||
                                      declared->turn.activation == ONE_PIECE))
        return AM_FAULT_AT(by, "an action by a group needs groups that are activated together");
    return moves && !by_piece ? AM_FAULT_AT(by, "a move is by a piece or a group") : AM_OK;
}

static am_status read_role(struct reading *reading, const struct node *key,
                           const struct node *const *given, struct action *action, am_error *error)
{
    struct ruleset *ruleset = &reading->declared->ruleset;
    uint32_t role = given[ALLOWANCE] ? A_MOVE : OTHER_ROLE;
    AM_TRY(am_read_choice(given[ROLE], "role", AM_WORDS("other", "attack", "move"), &role, error));
    action->verb.role = (enum action_role)role;
    if (role != A_MOVE)
        return AM_OK;
    if (ruleset->move)
        return AM_FAULT_AT(key, "a ruleset has one move, and that is \"%s\"", ruleset->move->name);
    ruleset->move = &action->verb;
    action->verb.parts = TAKES_PATH;
    return AM_OK;
}

static am_status read_action(struct reading *reading, const struct node *key, struct action *action,
                             am_error *error)
{
    const struct declared *declared = reading->declared;
    const char *name = action->verb.name;
    struct entries entries;
    AM_TRY(am_read_entries(am_value_of_key(key), "an action",
                           AM_WORDS("role", "help", "rule", "target", "takes", "reach", "sight",
                                    "by", "cost", "phase", "then", "allowance", "urgent"),
                           NULL, &entries, error));
    const struct node *const *given = entries.values;
    AM_TRY(read_role(reading, key, given, action, error));
    AM_TRY(read_parts(given, action, error));
    AM_TRY(check_keys(declared, &entries, action, error));
    AM_TRY(read_amounts(reading, given, action, error));
    AM_TRY(read_set(given[PHASE], am_words("phase", declared->ruleset.phases), &action->phases,
                    error));
    AM_TRY(given[THEN] ? read_sequel(declared->base, given[THEN], action, error) : AM_OK);
    AM_TRY(am_read_text(reading, given[HELP], "help", AM_TITLE_SIZE, &action->verb.help, error));
    AM_TRY(am_read_rule(reading, given[RULE], &action->rule, error));

    AM_TRY(am_add_slot(reading, "actions", name, "check", &action->check, error));
    AM_TRY(am_add_slot(reading, "actions", name, "offer", &action->offer, error));
    AM_TRY(am_add_slot(reading, "actions", name, "apply", &action->apply, error));
    if (action->verb.role != A_MOVE)
        am_require_slot(reading, action->apply, key);
    return AM_OK;
}

/* The core asks every ruleset about its move. One that has none gets a move that no phase allows.
 */
static void add_idle_move(struct declared *declared)
{
    struct action *action = &declared->actions[declared->action_count];
    *action = (struct action){{"move", NEEDS_ACTOR | TAKES_PATH, .role = A_MOVE, .help = ""},
                              .rule = "GR-18"};
    declared->ruleset.move = &action->verb;
}

am_status am_declare_actions(struct reading *reading, const struct node *map, am_error *error)
{
    struct declared *declared = reading->declared;
    const struct verb *const *had = declared->base
                                        ? declared->base->verbs
                                        : AM_LIST(struct verb, &am_declared_pass, &am_declared_end);
    uint32_t old = 0, more;
    while (had[old])
        old++;
    AM_TRY(am_count_keys(map, "actions", MOST_ACTIONS - 1, &more, error));
    const struct verb **all = am_carve(reading, old + more + 1, sizeof(void *), error);
    if (!all)
        return AM_NO_MEMORY;
    declared->ruleset.verbs = memcpy(all, had, old * sizeof(void *));

    for (const struct node *key = am_first_child(map); key; key = am_next_key(key)) {
        struct action *action = &declared->actions[declared->action_count];
        *action = (struct action){.verb.help = "", .rule = "GR-18", .phases = UINT32_MAX};
        AM_TRY(am_read_new_name(reading, key, am_action_names(&reading->so_far), &action->verb.name,
                                error));
        AM_TRY(read_action(reading, key, action, error));
        all[old + declared->action_count++] = &action->verb;
    }
    if (!declared->ruleset.move)
        add_idle_move(declared);
    return AM_OK;
}
