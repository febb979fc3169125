/* One player's seat at a game. It knows no rules: it asks the referee, and passes the answer on. */
#include "seat.h"

#include <stdio.h>
#include <string.h>

am_piece seat_piece(const struct seat *seat, am_id id)
{
    am_piece piece = {.size = sizeof piece};
    am_game_piece(seat->view, id, &piece, NULL);
    return piece;
}

am_side seat_side(const struct seat *seat, am_id id)
{
    am_side side = {.size = sizeof side};
    am_game_side(seat->view, id, &side, NULL);
    return side;
}

bool seat_has_the_go(const struct seat *seat)
{
    return seat->now.side == seat->side;
}

void seat_read_gauges(const struct seat *seat, am_holder holder, am_id id, char *text, size_t size)
{
    am_gauge gauge = {.size = sizeof gauge};
    for (uint32_t i = 0; am_game_gauge(seat->view, holder, id, i, &gauge, NULL) == AM_OK; i++) {
        size_t used = strlen(text);
        snprintf(text + used, size - used, "%s%s", used ? ", " : "", gauge.text);
    }
}

static bool has_role(const am_action_kind *kind, const char *role)
{
    return strcmp(kind->role, role) == 0;
}

/* The attacks that are made by dragging a figure onto an enemy. */
static bool is_dragged_attack(const am_action_kind *kind)
{
    return kind->attack && kind->needs == (AM_PART_ACTOR | AM_PART_TARGET);
}

static am_action_kind kind_of(const struct seat *seat, const am_action *action)
{
    am_action_kind kind = {.size = sizeof kind};
    for (uint32_t i = 0; am_rules_action_kind(am_game_rules(seat->view), i, &kind, NULL) == AM_OK;
         i++)
        if (strcmp(kind.name, action->kind) == 0)
            break;
    return kind;
}

/* The ruleset's first action with that role and just those needs. It has no kind if there is none.
 */
static am_action action_for(const struct seat *seat, const char *role, uint32_t needs)
{
    am_action action = {.size = sizeof action};
    am_action_kind kind = {.size = sizeof kind};
    for (uint32_t i = 0; am_rules_action_kind(am_game_rules(seat->view), i, &kind, NULL) == AM_OK;
         i++) {
        if (has_role(&kind, role) && kind.needs == needs) {
            snprintf(action.kind, sizeof action.kind, "%s", kind.name);
            break;
        }
    }
    return action;
}

static void refuse(struct seat *seat, const am_error *error)
{
    seat->refused = true;
    snprintf(seat->advice, sizeof seat->advice, "%s", error->message);
}

static void forget_order(struct seat *seat)
{
    seat->order = (am_action){.size = sizeof seat->order};
    seat->refused = false;
    seat->advice[0] = '\0';
}

/* The menu knows such things as how many dice to spend, but lists only the nearest enemies. */
static am_action attack_on(const struct seat *seat, const am_menu *menu, am_id target)
{
    am_action attack = action_for(seat, "attack", AM_PART_ACTOR | AM_PART_TARGET);
    am_action listed = {.size = sizeof listed};
    for (uint32_t i = 0; attack.target != target && am_menu_get(menu, i, &listed, NULL) == AM_OK;
         i++) {
        am_action_kind kind = kind_of(seat, &listed);
        if (is_dragged_attack(&kind))
            attack = listed;
    }
    attack.actor = seat->held;
    attack.target = target;
    return attack;
}

static double chance_of_harm(const struct seat *seat, const am_action *attack)
{
    am_odds *odds = am_game_attack_odds(seat->view, attack, 1, "harm", NULL);
    double chance = odds ? am_odds_at_least(odds, 1) : -1;
    am_odds_free(odds);
    return chance;
}

static void list_targets(struct seat *seat, const am_menu *menu)
{
    for (am_id id = 1; id <= seat->now.piece_count && seat->target_count < MOST_TARGETS; id++) {
        am_action attack = attack_on(seat, menu, id);
        if (am_game_check(seat->view, &attack, NULL) == AM_OK)
            seat->targets[seat->target_count++] =
                (struct target){id, chance_of_harm(seat, &attack)};
    }
}

/* With no figure in hand, they are the side's own actions and those of its reserve. */
static void list_choices(struct seat *seat, const am_menu *menu)
{
    am_action action = {.size = sizeof action};
    for (uint32_t i = 0; i < am_menu_count(menu) && seat->choice_count < MOST_CHOICES; i++) {
        am_menu_get(menu, i, &action, NULL);
        am_piece actor = seat_piece(seat, action.actor);
        am_action_kind kind = kind_of(seat, &action);
        bool by_hand =
            has_role(&kind, "move") || is_dragged_attack(&kind) || has_role(&kind, "end");
        if (!by_hand && (seat->held || !actor.in_play || actor.carrier))
            seat->choices[seat->choice_count++] = action;
    }
}

static void hold(struct seat *seat, am_id id)
{
    am_action move = {.size = sizeof move};
    am_route route = {.size = sizeof route};
    seat->held = id;
    seat->reach = 0;
    seat->target_count = seat->choice_count = 0;
    forget_order(seat);
    if (!seat_has_the_go(seat))
        return;

    am_menu *menu = id ? am_game_piece_menu(seat->view, id, NULL) : am_game_menu(seat->view, NULL);
    list_choices(seat, menu);
    if (id) {
        am_point at = seat_piece(seat, id).at;
        list_targets(seat, menu);
        if (am_game_route(seat->view, id, at.x, at.y, &move, &route, NULL) == AM_OK)
            seat->reach = route.allowance;
    }
    am_menu_free(menu);
}

static am_status look_again(struct seat *seat, am_error *error)
{
    am_game *view = am_game_view(seat->game, seat->side, 0, error);
    if (!view)
        return error->status;
    am_game_free(seat->view);
    seat->view = view;
    am_game_summary(view, &seat->now, NULL);
    hold(seat, seat_has_the_go(seat) && seat_piece(seat, seat->held).can_act ? seat->held : 0);
    return AM_OK;
}

am_status seat_take(struct seat *seat, am_game *game, am_id side, am_error *error)
{
    *seat = (struct seat){.game = game, .side = side, .now.size = sizeof seat->now};
    return am_game_start(game, NULL, error) ? error->status : look_again(seat, error);
}

void seat_leave(struct seat *seat)
{
    am_game_free(seat->view);
}

static bool give(struct seat *seat, am_action order)
{
    am_error error = {.size = sizeof error};
    bool failed = am_game_relay(seat->game, &order, NULL, &error) || look_again(seat, &error);
    if (failed)
        refuse(seat, &error);
    return !failed;
}

static am_id piece_at(const struct seat *seat, am_point at)
{
    am_id id = 0;
    am_game_piece_at(seat->view, at.x, at.y, &id, NULL);
    return id;
}

static void describe(struct seat *seat, am_id id)
{
    snprintf(seat->advice, sizeof seat->advice, "%s", seat_piece(seat, id).label);
    seat_read_gauges(seat, AM_OF_PIECE, id, seat->advice, sizeof seat->advice);
    seat_read_gauges(seat, AM_OF_GROUP, seat_piece(seat, id).group, seat->advice,
                     sizeof seat->advice);
}

void seat_pick_up(struct seat *seat, am_point at)
{
    am_id id = piece_at(seat, at);
    am_piece piece = seat_piece(seat, id);
    hold(seat, piece.side == seat->side && seat_has_the_go(seat) ? id : 0);
    describe(seat, id);
}

void seat_put_down(struct seat *seat)
{
    hold(seat, 0);
}

static am_status aim_attack(struct seat *seat, am_id target, am_error *error)
{
    am_menu *menu = am_game_piece_menu(seat->view, seat->held, NULL);
    seat->order = attack_on(seat, menu, target);
    am_menu_free(menu);
    if (am_game_check(seat->view, &seat->order, error))
        return error->status;

    char odds[AM_NAME_SIZE] = "";
    double chance = chance_of_harm(seat, &seat->order);
    if (chance >= 0)
        snprintf(odds, sizeof odds, ": %.0f%% to harm", 100 * chance);
    snprintf(seat->advice, sizeof seat->advice, "%s %s%s", seat->order.kind,
             seat_piece(seat, target).label, odds);
    return AM_OK;
}

static am_status aim_move(struct seat *seat, am_point at, am_error *error)
{
    am_route route = {.size = sizeof route};
    if (am_game_route(seat->view, seat->held, at.x, at.y, &seat->order, &route, error))
        return error->status;
    snprintf(seat->advice, sizeof seat->advice, "move %g of %g in%s%s", route.cost, route.allowance,
             seat->order.target ? ", and charge "
             : route.arrives    ? ""
                                : ", and stop short",
             seat_piece(seat, seat->order.target).label);
    return AM_OK;
}

void seat_aim(struct seat *seat, am_point at)
{
    am_error error = {.size = sizeof error};
    am_id under = piece_at(seat, at);
    am_piece piece = seat_piece(seat, under);
    if (!seat->held)
        return;
    forget_order(seat);
    seat->aim = at;
    if (under == seat->held)
        describe(seat, under);
    else if (under && piece.side != seat->side && !piece.is_object ? aim_attack(seat, under, &error)
                                                                   : aim_move(seat, at, &error))
        refuse(seat, &error);
}

void seat_let_go(struct seat *seat)
{
    if (*seat->order.kind && !seat->refused)
        give(seat, seat->order);
    seat->order = (am_action){.size = sizeof seat->order};
}

void seat_choose(struct seat *seat, size_t choice)
{
    if (choice < seat->choice_count)
        give(seat, seat->choices[choice]);
}

/* Some games have no action that ends a go, which ends when its figures have passed. */
void seat_end_turn(struct seat *seat)
{
    am_action end = action_for(seat, "end", 0), pass = action_for(seat, "pass", AM_PART_ACTOR);
    if (!seat_has_the_go(seat))
        return;
    hold(seat, 0);
    if (*end.kind) {
        give(seat, end);
        return;
    }
    for (uint32_t turn = seat->now.turn; seat_has_the_go(seat) && seat->now.turn == turn;) {
        pass.actor = 1;
        while (pass.actor < seat->now.piece_count && !seat_piece(seat, pass.actor).can_act)
            pass.actor++;
        if (!give(seat, pass))
            return;
    }
}

void seat_let_bot_act(struct seat *seat)
{
    am_error error = {.size = sizeof error};
    if (!seat->now.over && (am_game_step(seat->game, &error) || look_again(seat, &error)))
        refuse(seat, &error);
}
