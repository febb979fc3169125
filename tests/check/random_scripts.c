/* Seeded random scripts, and umpire's actions of the umpire. */
#include "random_scripts.h"

int fuse;

static bool burns(void)
{
    return fuse && --fuse == 0;
}

/* The callbacks must be pure, so their whims come from what they are shown. */
static uint32_t whim(double a, double b)
{
    return (uint32_t)llround(a * 7919 + b * 104729) * 2654435761U >> 16;
}

static am_status modify_wildly(IDLE void *user, am_call *call, am_error *own)
{
    const int32_t amounts[] = {0, 1, -1, 3, -4, 100, -100};
    return burns() ? AM_CALLBACK_FAILED
                   : am_call_add_modifier(
                         call,
                         amounts[whim(am_call_actor(call), am_call_target(call)) % COUNT(amounts)],
                         "a whim", NULL, own);
}

/* Any outcome, with any amount and extras that are taken. */
static am_status decide_wildly(IDLE void *user, am_call *call, am_dice *dice, am_error *own)
{
    const int32_t amounts[] = {0, 1, 2, 10, 32, 100, 240, 10000, 1000000, -1};
    am_resolver resolver = {sizeof resolver};
    am_outcome outcome = {sizeof outcome};
    am_value extra = {sizeof extra};
    int32_t face = 1;
    OK(am_call_describe(call, &resolver, &error));
    am_status status = burns() ? AM_CALLBACK_FAILED : am_call_original(call, &outcome, own);
    if (status == AM_OK && strcmp(resolver.name, "price") != 0)
        status = am_dice_total(dice, 1, 30, &face, own);
    if (status != AM_OK || face > 20)
        return status;

    char *name = resolver.outcomes;
    for (int skips = face % 4; skips && strchr(name, ' '); skips--)
        name = strchr(name, ' ') + 1;
    name[strcspn(name, " ")] = '\0';
    am_call_decide(call, name, amounts[face % COUNT(amounts)], NULL);
    for (uint32_t i = 0; am_outcome_extra(&outcome, i, &extra, NULL) == AM_OK; i++)
        am_call_set_extra(call, extra.name, amounts[(face / 2 + i) % COUNT(amounts)], NULL);
    return AM_OK;
}

static am_status forbid_some(IDLE void *user, const am_game *game, const am_action *action,
                             IDLE am_error *own)
{
    bool forbidden = (action->target || action->point_count) &&
                     whim(summary_of(game).turn, action->path[0].x) % 4 == 0;
    return burns()                                           ? AM_CALLBACK_FAILED
           : forbidden && strcmp(action->kind, "shoot") == 0 ? AM_ILLEGAL
                                                             : AM_OK;
}

static am_status answer_wildly(void *user, const am_question *question, double *answer,
                               IDLE am_error *own)
{
    const double *answers = user;
    am_point a = question->from.at, b = question->to.at;
    *answer = answers[whim(floor(a.x / 3) + floor(b.x / 3), floor(a.y / 3) + floor(b.y / 3)) % 4];
    return burns() ? AM_CALLBACK_FAILED : AM_OK;
}

am_script *random_script(const am_rules *rules)
{
    static double answers[][4] = {{0, 0, 0.6, 1}, {0, 0.5, -1, 0}, {1, 1, 1, 0}, {0, 0, 0, 1}};
    const char *const questions[] = {"hidden", "ground", "passage", "overhead"}, *resolver;
    am_script *script = new_script();
    for (uint32_t i = 0; (resolver = am_rules_list(rules, AM_RESOLVERS, i)); i++) {
        if (below(2) && strcmp(resolver, "initiative") != 0)
            OK(am_script_modify(script, resolver, modify_wildly, NAMED("whims"), &error));
        if (below(2))
            OK(am_script_replace(script, resolver, decide_wildly, NAMED("fate"), &error));
    }
    for (size_t i = 0; i < COUNT(questions); i++)
        if (below(2))
            OK(am_script_answer(script, questions[i], answer_wildly, NAMED("world", answers[i]),
                                &error));
    if (below(2))
        OK(am_script_veto(script, forbid_some, NAMED("censor"), &error));
    return script;
}

static const char *random_row(const am_game *game, const char *table)
{
    const char *row = NULL;
    while (!row)
        row = am_rules_row_name(am_game_rules(game), table, 1 + below(64));
    return row;
}

static am_status set_random_option(am_game *game)
{
    const am_rules *rules = am_game_rules(game);
    am_property option = {sizeof option};
    char text[32];
    OK(am_rules_column(rules, "options", below(am_rules_column_count(rules, "options")), &option,
                       &error));
    snprintf(text, sizeof text, "%u", below(4));
    return am_umpire_set_rule(game, "options", NULL, option.name, text, &error);
}

am_status umpire_at_random(am_game *game)
{
    am_summary now = summary_of(game);
    am_id piece = 1 + below(now.piece_count), area = 1 + below(now.terrain_count),
          side = 1 + below(now.side_count);
    am_point at = {inches_below(now.width), inches_below(now.depth)};
    am_piece recruit = {sizeof recruit,    side,
                        .at = at,          .in_reserve = !below(9),
                        .group = below(3), .arrives = below(2) * (now.turn + below(3))};
    am_terrain terrain = {sizeof terrain, .at = at, .radius = 0.5 + inches_below(3)};
    snprintf(recruit.type, sizeof recruit.type, "%s", random_row(game, "units"));
    snprintf(terrain.kind, sizeof terrain.kind, "%s", random_row(game, "terrain"));
    switch (below(14)) {
    case 0:
        return am_umpire_kill(game, piece, below(now.piece_count), &error);
    case 1:
        return am_umpire_remove(game, piece, &error);
    case 2:
        return am_umpire_wound(game, piece, 1 + (int32_t)below(4), 0, &error);
    case 3:
        return am_umpire_heal(game, piece, 1, &error);
    case 4:
        return am_umpire_place(game, &(am_placement){sizeof(am_placement), piece, at}, 1, 1,
                               &error);
    case 5:
        return am_umpire_move(game, piece, at.x, at.y, below(360), &error);
    case 6:
        return am_game_add_terrain(game, &terrain, &error) ? AM_OK : error.status;
    case 7:
        return below(2) ? am_umpire_change_terrain(game, area, &terrain, &error)
                        : am_umpire_remove_terrain(game, area, &error);
    case 8:
        return am_game_set_datum(game, piece - 1, DATUM("luck", below(4), at.x, "7"), &error);
    case 9:
        return below(2) ? am_umpire_grant(game, side, (int32_t)below(100) - 20, &error)
                        : set_random_option(game);
    case 10:
        return am_game_set_piece_trait(game, piece, below(2) ? "machine_gun" : "grenades", "yes",
                                       &error);
    default:
        return am_game_add_piece(game, &recruit, &error) ? AM_OK : error.status;
    }
}
