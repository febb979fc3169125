/* Raid: a game declared for the tests, with some of everything. */
#include "raid.h"

const char raid_text[] =
    "name: raid\n"
    "options:\n"
    "  turn_limit: 12\n"
    "  blast: {type: length, default: 2}\n"
    "columns:\n"
    "  weapons: {need: {least: 2, most: 6}}\n"
    "  units: {move: length, range: length, hits: {default: 2}, gun: weapons, worth: integer}\n"
    "  terrain: {noisy: flag}\n"
    "tables:\n"
    "  weapons: {carbine: {need: 4}, scope: {need: 3}}\n"
    "  units:\n"
    "    trooper: {move: 6, range: 18, gun: carbine, worth: 2}\n"
    "    sniper: {move: 4, range: 30, hits: 1, gun: scope, worth: 3, figure: binoculars}\n"
    "  terrain: {gravel: {like: rough, noisy: yes}}\n"
    "state:\n"
    "  piece:\n"
    "    wounds: {most: 9, fatal_at: hits, rule: RA-2}\n"
    "    ammo: {most: 2, default: 2}\n"
    "    foe: piece\n"
    "  group: {mood: [steady, shaken]}\n"
    "  side: {bombs: {most: 3, default: 1}}\n"
    "  game: {noise: {least: -5, most: 1000}}\n"
    "rules:\n"
    "  RA-1: A shot hits on the gun's need, with 1 off for cover.\n"
    "  RA-2: A man dies of as many wounds as he has hits.\n"
    "  RA-3: A bomb wounds everyone near it on a 4, and throws them back.\n"
    "events:\n"
    "  reloaded: '{actor} reloads'\n"
    "  burst: {says: 'a bomb bursts at {to}', effect: blast}\n"
    "resolvers:\n"
    "  shot:\n"
    "    inputs: {gun: weapons, distance: length, cover: flag}\n"
    "    outcomes: [miss, hit]\n"
    "    says: '{gun} at {distance}{cover? into cover}'\n"
    "    rule: RA-1\n"
    "turn: {activation: piece, points: 2}\n"
    "actions:\n"
    "  move: {allowance: move}\n"
    "  shoot: {role: attack, reach: range, sight: yes, rule: RA-1}\n"
    "  bomb: {role: attack, takes: at, reach: 8, cost: 2, rule: RA-3}\n"
    "  reload: {help: fills the gun}\n";

const char raid_scenario[] =
    "ruleset: raid\n"
    "field: [36, 24]\n"
    "terrain: [{kind: wall, at: [18, 8], size: [1, 6]}, {kind: gravel, at: [18, 18], radius: 3}]\n"
    "sides:\n"
    "- {name: green, units: [{type: trooper, at: [3, 8], count: 2, step: [0, 4]},\n"
    "                        {type: sniper, at: [2, 16]}]}\n"
    "- {name: tan, units: [{type: trooper, at: [33, 8], count: 2, step: [0, 4]},\n"
    "                      {type: sniper, at: [34, 16]}]}\n";

double fact(const am_game *game, am_holder holder, am_id id, const char *name)
{
    am_value value = {sizeof value};
    OK(am_game_get(game, holder, id, name, &value, &error));
    return value.number;
}

static am_status shot(IDLE void *user, am_call *call, am_dice *dice, am_id gun,
                      IDLE double distance, bool cover, am_error *own)
{
    const am_rules *rules = am_call_rules(call);
    am_value need = {sizeof need};
    int32_t total;
    TRY(am_rules_get(rules, "weapons", am_rules_row_name(rules, "weapons", gun), "need", &need,
                     own));
    am_roll roll = {sizeof roll,
                    1,
                    6,
                    (int32_t)need.number,
                    .modifier_count = cover,
                    .modifiers = {-1},
                    .modifier_reasons = {"cover"}};
    TRY(am_dice_throw(dice, &roll, &total, own));
    return am_call_decide(call, total >= roll.need ? "hit" : "miss", 0, own);
}

static am_status add_to(am_act *act, am_holder holder, am_id id, const char *name, int more,
                        am_error *own)
{
    am_value value = {sizeof value};
    TRY(am_game_get(am_act_game(act), holder, id, name, &value, own));
    return am_act_set(act, holder, id, name, value.number + more, own);
}

static am_status refuse_without(const am_game *game, am_holder holder, am_id id, const char *name,
                                am_error *own)
{
    am_value value = {sizeof value};
    TRY(am_game_get(game, holder, id, name, &value, own));
    snprintf(own->message, sizeof own->message, "there is no %s left", name);
    return value.number > 0 ? AM_OK : AM_ILLEGAL;
}

RULE(check_shoot)
{
    return refuse_without(am_act_game(act), AM_OF_PIECE, order->actor, "ammo", own);
}

static am_status aim(const am_game *game, const am_action *order, am_call *call, am_error *own)
{
    am_sight sight = {sizeof sight};
    am_value gun = {sizeof gun};
    TRY(am_game_sight(game, order->actor, order->target, &sight, own));
    TRY(am_game_get(game, AM_OF_PIECE, order->actor, "gun", &gun, own));
    TRY(am_call_set(call, "gun", gun.number, own));
    TRY(am_call_set(call, "distance", sight.distance, own));
    return am_call_set(call, "cover", sight.cover, own);
}

RULE(shoot)
{
    const am_game *game = am_act_game(act);
    am_outcome outcome = {sizeof outcome};
    am_call *call = am_call_new(am_game_rules(game), "shot", own);
    bool failed =
        !call || aim(game, order, call, own) || am_act_resolve(act, call, NULL, &outcome, own);
    am_call_free(call);
    TRY(failed);
    TRY(add_to(act, AM_OF_PIECE, order->actor, "ammo", -1, own));
    TRY(am_act_set(act, AM_OF_PIECE, order->target, "foe", order->actor, own));
    return add_to(act, AM_OF_PIECE, order->target, "wounds", outcome.kind, own);
}

static am_id side_to_play(const am_game *game)
{
    am_summary summary = {sizeof summary};
    am_game_summary(game, &summary, NULL);
    return summary.side;
}

RULE(check_bomb)
{
    const am_game *game = am_act_game(act);
    return refuse_without(game, AM_OF_SIDE, side_to_play(game), "bombs", own);
}

RULE(bomb)
{
    const am_game *game = am_act_game(act);
    am_value blast = {sizeof blast};
    am_id near[8];
    uint32_t count;
    TRY(am_game_get(game, AM_OF_GAME, 0, "blast", &blast, own));
    TRY(add_to(act, AM_OF_SIDE, side_to_play(game), "bombs", -1, own));
    TRY(am_act_tell(act,
                    NEWS("burst", .actor = order->actor, .has_at = true, .at = order->at,
                         .radius = blast.number),
                    own));
    TRY(am_game_pieces_near(game, order->at.x, order->at.y, blast.number, near, 8, &count, own));
    for (uint32_t i = 0; i < count && i < 8; i++) {
        int32_t hit;
        TRY(am_dice_hits(am_act_dice(act, own), 1, 6, 4, 6, &hit, own));
        TRY(hit && am_act_move(act, near[i], order->at.x, order->at.y, -3, NULL, own));
        TRY(add_to(act, AM_OF_PIECE, near[i], "wounds", hit, own));
    }
    return AM_OK;
}

RULE(is_empty)
{
    *answer = refuse_without(am_act_game(act), AM_OF_PIECE, order->actor, "ammo", own) != AM_OK;
    return AM_OK;
}

RULE(reload)
{
    TRY(am_act_set(act, AM_OF_PIECE, order->actor, "ammo", 2, own));
    return am_act_tell(act, NEWS("reloaded", .actor = order->actor), own);
}

am_status declare_raid(am_script *script, const char *text, const am_definition *more)
{
    am_definition all[] = {
        DEFINED("resolvers.shot", .typed = (void (*)(void))shot),
        DEFINED("actions.shoot.check", .rule = check_shoot),
        DEFINED("actions.shoot.apply", .rule = shoot),
        DEFINED("actions.bomb.check", .rule = check_bomb),
        DEFINED("actions.bomb.apply", .rule = bomb),
        DEFINED("actions.reload.urgent", .rule = is_empty),
        DEFINED("actions.reload.apply", .rule = reload),
        {0},
    };
    size_t count = COUNT(all) - 1, place = 0;
    while (more && place < count && strcmp(all[place].name, more->name) != 0)
        place++;
    if (more)
        all[place] = *more;
    return am_script_declare(script, text, strlen(text), "raid.yaml", all, count + (place == count),
                             NAMED(""), &error);
}

am_game *declared_game(const am_script *script, const char *ruleset, const char *more,
                       const char *green, const char *tan)
{
    char text[4096];
    snprintf(text, sizeof text,
             "ruleset: %s\nfield: [100, 100]\nfirst: green\n%s\nsides:\n- {name: green, %s}\n"
             "- {name: tan, %s}\n",
             ruleset, more, green, tan);
    return started(kept_game(am_scenario_read(text, strlen(text), NULL, 1, script, &error)));
}
