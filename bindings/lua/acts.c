/* What a rule does: the methods of an act, of a resolver's call, and of their dice. */
#include "loans.h"
#include "rules/call.h"
#include "rules/conversions.h"

static const char *resolver_at(const void *resolvers, uint32_t index)
{
    const struct resolver *resolver = ((const struct resolver *const *)resolvers)[index];
    return resolver ? resolver->name : NULL;
}

/* It owns nothing, so an error may leave it at any point. */
static void begin_call(lua_State *L, const struct loan *loan, const char *name, am_call *call)
{
    const am_rules *rules = rules_of(loan);
    uint32_t index = 0;
    am_error error;
    if (am_find_word((struct vocabulary){"resolver", resolver_at, rules->book->resolvers}, name,
                     &index, fresh(&error)))
        am_lua_raise(L, loan, &error);
    *call = (am_call){rules, rules->book->resolvers[index]};
    for (int i = 0; call->resolver->inputs[i].name; i++)
        call->inputs[i] = call->resolver->inputs[i].fallback;
}

static void take_inputs(lua_State *L, const struct loan *loan, int at, am_call *call)
{
    const struct property *inputs = call->resolver->inputs;
    if (!lua_istable(L, at))
        am_lua_refuse(L, at, "the inputs", "a table");
    for (lua_pushnil(L); lua_next(L, at); lua_pop(L, 1)) {
        const char *name = am_lua_data(L, -2, "an input's name", &(size_t){0});
        const struct property *input = am_lua_find(inputs, name);
        if (!input) {
            am_lua_no_such(L, "resolver", name, inputs, NULL, NULL);
            return;
        }
        double number;
        am_error error;
        const char *text = am_lua_setting(L, lua_gettop(L), name, &number);
        int32_t *value = &call->inputs[input - inputs];
        if (text ? am_property_from_text(input, call->rules, text, value, fresh(&error))
                 : am_property_from_number(input, call->rules, number, value, fresh(&error)))
            am_lua_raise(L, loan, &error);
        call->given[input - inputs] = true;
    }
}

/* From a table; or with nil or the order, about the order's actor and target. */
static am_news take_news(lua_State *L, const struct loan *loan, int at)
{
    enum { KIND, RULE, ACTOR, TARGET, GROUP, SIDE, AMOUNT, AT, RADIUS };
    static const char *const keys[] = {"kind", "rule",   "actor", "target", "group",
                                       "side", "amount", "at",    "radius", NULL};
    const struct object *object = am_lua_object(L, at);
    am_news news = {
        .size = sizeof news, .actor = loan->order->actor, .target = loan->order->target};
    if (lua_isnil(L, at) || (object && object->kind == ORDER_OBJECT))
        return news;
    int first = am_lua_spread(L, at, "an event", keys);
    news.kind = am_lua_text(L, first + KIND, keys[KIND]);
    news.rule = am_lua_text(L, first + RULE, keys[RULE]);
    news.actor = am_lua_id(L, loan, first + ACTOR, PIECE_OBJECT, keys[ACTOR]);
    news.target = am_lua_id(L, loan, first + TARGET, PIECE_OBJECT, keys[TARGET]);
    news.group = am_lua_id(L, loan, first + GROUP, GROUP_OBJECT, keys[GROUP]);
    news.side = am_lua_id(L, loan, first + SIDE, SIDE_OBJECT, keys[SIDE]);
    news.amount = am_lua_optional_whole(L, first + AMOUNT, keys[AMOUNT], 0);
    if ((news.has_at = !lua_isnil(L, first + AT)))
        news.at = am_lua_place(L, loan, first + AT, keys[AT]);
    if (!lua_isnil(L, first + RADIUS))
        news.radius = am_lua_number(L, first + RADIUS, keys[RADIUS]);
    return news;
}

static void push_outcome(lua_State *L, const am_outcome *outcome)
{
    lua_createtable(L, 0, 2 + (outcome->extra_count > 0));
    lua_pushstring(L, outcome->name);
    lua_setfield(L, -2, "outcome");
    lua_pushinteger(L, outcome->amount);
    lua_setfield(L, -2, "amount");
    if (!outcome->extra_count)
        return;
    lua_createtable(L, 0, (int)outcome->extra_count);
    for (uint32_t i = 0; i < outcome->extra_count; i++) {
        am_value extra = {.size = sizeof extra};
        am_outcome_extra(outcome, i, &extra, NULL);
        if (extra.type == AM_INTEGER)
            lua_pushinteger(L, (lua_Integer)extra.number);
        else if (extra.type == AM_FLAG)
            lua_pushboolean(L, extra.number != 0);
        else
            lua_pushnumber(L, extra.number);
        lua_setfield(L, -2, extra.name);
    }
    lua_setfield(L, -2, "extras");
}

static int resolve(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, ACT_OBJECT);
    am_outcome outcome;
    am_error error;
    am_call call;
    lua_settop(L, 4);
    begin_call(L, loan, am_lua_string(L, 2, "the resolver", SIZE_MAX), &call);
    if (!lua_isnil(L, 3))
        take_inputs(L, loan, 3, &call);
    am_news news = take_news(L, loan, 4);
    outcome.size = sizeof outcome;
    am_lua_enter_from(L, loan);
    am_act_resolve(loan->act, &call, &news, &outcome, fresh(&error));
    am_lua_insist(L, loan, &error);
    push_outcome(L, &outcome);
    return 1;
}

static int tell(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, ACT_OBJECT);
    am_error error;
    lua_settop(L, 4);
    am_news news = take_news(L, loan, 3);
    news.kind = am_lua_string(L, 2, "the kind of event", SIZE_MAX);
    news.rule = lua_isnil(L, 4) ? news.rule : am_lua_text(L, 4, "the rule");
    return am_act_tell(loan->act, &news, fresh(&error)) ? am_lua_raise(L, loan, &error) : 0;
}

/* Nil is nobody, or no row. */
static int set(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, ACT_OBJECT);
    const struct object *holder = am_lua_object(L, 2);
    if (!holder || holder->kind > PIECE_OBJECT)
        return am_lua_refuse(L, 2, "the holder", "a piece, a group, a side or the game");
    am_id id = holder->kind == GAME_OBJECT ? 0 : holder->id;
    const char *name = am_lua_string(L, 3, "the name", SIZE_MAX);
    double number = 0;
    const char *text = lua_isnil(L, 4) ? NULL : am_lua_setting(L, 4, name, &number);
    am_error error;
    am_lua_enter_from(L, loan);
    if (text)
        am_act_set_text(loan->act, (am_holder)holder->kind, id, name, text, fresh(&error));
    else
        am_act_set(loan->act, (am_holder)holder->kind, id, name, number, fresh(&error));
    am_lua_insist(L, loan, &error);
    return 0;
}

static int move(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, ACT_OBJECT);
    am_id piece = am_lua_id(L, loan, 2, PIECE_OBJECT, "the mover");
    am_point toward = am_lua_place(L, loan, 3, "the place");
    double distance = am_lua_number(L, 4, "the distance");
    const char *rule = am_lua_text(L, 5, "the rule");
    am_error error;
    am_lua_enter_from(L, loan);
    am_act_move(loan->act, piece, toward.x, toward.y, distance, rule, fresh(&error));
    am_lua_insist(L, loan, &error);
    return 0;
}

static int kill_piece(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, ACT_OBJECT);
    am_id victim = am_lua_id(L, loan, 2, PIECE_OBJECT, "the victim");
    am_id killer = am_lua_id(L, loan, 3, PIECE_OBJECT, "the killer");
    const char *rule = am_lua_text(L, 4, "the rule");
    am_error error;
    am_lua_enter_from(L, loan);
    am_act_kill(loan->act, victim, killer, rule, fresh(&error));
    am_lua_insist(L, loan, &error);
    return 0;
}

static int finish(lua_State *L, enum kind kind,
                  am_status (*call)(am_act *, am_id, const char *, am_error *))
{
    const struct loan *loan = am_lua_self(L, ACT_OBJECT);
    am_id id = am_lua_id(L, loan, 2, kind, kind == SIDE_OBJECT ? "the winner" : "who leaves");
    const char *rule = am_lua_text(L, 3, "the rule");
    am_error error;
    am_lua_enter_from(L, loan);
    call(loan->act, id, rule, fresh(&error));
    am_lua_insist(L, loan, &error);
    return 0;
}

static int withdraw(lua_State *L)
{
    return finish(L, PIECE_OBJECT, am_act_withdraw);
}

static int end_game(lua_State *L)
{
    return finish(L, SIDE_OBJECT, am_act_end_game);
}

static int offer(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, ACT_OBJECT);
    am_action action = {.size = sizeof action, .actor = loan->order->actor};
    am_error error;
    memcpy(action.kind, loan->order->kind, sizeof action.kind);
    if (!lua_isnoneornil(L, 2))
        am_lua_action(L, loan, 2, &action);
    am_lua_enter_from(L, loan);
    am_act_offer(loan->act, &action, fresh(&error));
    am_lua_insist(L, loan, &error);
    return 0;
}

static void read_act(lua_State *L, struct loan *loan, AM_UNUSED const struct object *object,
                     int field)
{
    enum { GAME = 1, DICE };
    if (!field)
        am_lua_no_such(L, "act", am_lua_string(L, 2, "a key", SIZE_MAX), NULL, NULL,
                       am_lua_act_class.fields);
    am_lua_push_object(L, loan, field == GAME ? GAME_OBJECT : DICE_OBJECT, 0, 1);
}

static const luaL_Reg act_methods[] = {
    {"resolve", resolve}, {"tell", tell},         {"set", set},
    {"move", move},       {"kill", kill_piece},   {"withdraw", withdraw},
    {"offer", offer},     {"end_game", end_game}, {0},
};

const struct object_class am_lua_act_class = {"act", act_methods, FIELDS("game", "dice"), read_act};

static int explain(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, CALL_OBJECT);
    const char *because = am_lua_text(L, 2, "the reason"), *rule = am_lua_text(L, 3, "the rule");
    am_error error;
    return am_call_explain(loan->call, because, rule, fresh(&error)) ? am_lua_raise(L, loan, &error)
                                                                     : 0;
}

/* An input hides a field of the same name. */
static void read_call(lua_State *L, struct loan *loan, AM_UNUSED const struct object *object,
                      int field)
{
    enum { OPTIONS_ROW = 1, GAME, ACTOR, TARGET, MODIFIER_TOTAL };
    const am_call *call = loan->call;
    const char *name = am_lua_data(L, 2, "a key", &(size_t){0});
    const struct property *inputs = call->resolver->inputs, *input = am_lua_find(inputs, name);
    if (input)
        am_lua_push_stored(L, loan, input, call->inputs[input - inputs]);
    else if (field == OPTIONS_ROW)
        am_lua_push_object(L, loan, ROW_OBJECT, OPTIONS, 1);
    else if (field == GAME)
        am_lua_push_object(L, loan, GAME_OBJECT, 0, am_call_game(call) != NULL);
    else if (field == ACTOR || field == TARGET)
        am_lua_push_object(L, loan, PIECE_OBJECT, 0,
                           (field == ACTOR ? am_call_actor : am_call_target)(call));
    else if (field == MODIFIER_TOTAL)
        lua_pushinteger(L, am_call_modifier_total(call));
    else
        am_lua_no_such(L, "call", name, inputs, NULL, am_lua_call_class.fields);
}

const struct object_class am_lua_call_class = {
    "call", (const luaL_Reg[]){{"explain", explain}, {0}},
    FIELDS("options", "game", "actor", "target", "modifier_total"), read_call};

static am_dice *dice_of(lua_State *L, const struct loan *loan)
{
    am_error error;
    if (!loan->act)
        return loan->dice;
    am_dice *dice = am_act_dice(loan->act, fresh(&error));
    if (!dice)
        am_lua_raise(L, loan, &error);
    return dice;
}

static int sum(lua_State *L, const struct loan *loan, int32_t count, int sides_at)
{
    int32_t sides = am_lua_optional_whole(L, sides_at, "sides", 6), rolled = 0;
    am_error error;
    if (am_dice_total(dice_of(L, loan), count, sides, &rolled, fresh(&error)))
        return am_lua_raise(L, loan, &error);
    lua_pushinteger(L, rolled);
    return 1;
}

static int32_t whole(lua_State *L, int at, const char *name)
{
    return (int32_t)am_lua_whole(L, at, name, INT32_MIN, INT32_MAX);
}

static int roll(lua_State *L)
{
    return sum(L, am_lua_self(L, DICE_OBJECT), 1, 2);
}

static int total(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, DICE_OBJECT);
    return sum(L, loan, whole(L, 2, "count"), 3);
}

static int hits(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, DICE_OBJECT);
    int32_t count = whole(L, 2, "count"), sides = whole(L, 3, "sides");
    int32_t low = whole(L, 4, "low"), high = whole(L, 5, "high"), rolled = 0;
    am_error error;
    if (am_dice_hits(dice_of(L, loan), count, sides, low, high, &rolled, fresh(&error)))
        return am_lua_raise(L, loan, &error);
    lua_pushinteger(L, rolled);
    return 1;
}

static int throw_dice(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, DICE_OBJECT);
    int32_t rolled = 0;
    am_error error;
    am_roll stated;
    am_lua_roll(L, 2, &stated);
    if (am_dice_throw(dice_of(L, loan), &stated, &rolled, fresh(&error)))
        return am_lua_raise(L, loan, &error);
    lua_pushinteger(L, rolled);
    return 1;
}

static void read_dice(lua_State *L, AM_UNUSED struct loan *loan,
                      AM_UNUSED const struct object *object, AM_UNUSED int field)
{
    am_lua_no_such(L, "dice", am_lua_string(L, 2, "a key", SIZE_MAX), NULL, NULL,
                   FIELDS("roll", "total", "hits", "throw"));
}

const struct object_class am_lua_dice_class = {
    "dice",
    (const luaL_Reg[]){
        {"roll", roll}, {"total", total}, {"hits", hits}, {"throw", throw_dice}, {0}},
    NULL, read_dice};
