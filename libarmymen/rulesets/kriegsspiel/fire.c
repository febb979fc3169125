/* KS-3 to KS-6: a shot, the umpire's word on its target, and the hits one by one. */
#include "position/labels.h"
#include "rulesets/kriegsspiel/kriegsspiel.h"

static am_status read_class(const struct order *shot, uint32_t *class, am_error *error)
{
    return am_find_word(am_words("class of target", am_ks_classes), shot->text, class, error);
}

static am_status check_shoot(const am_game *game, struct order *shot, am_error *error)
{
    uint32_t class;
    if (unit_of(game, shot->actor)->carries)
        return AM_REFUSE(error, "KS-8", "%s is unarmed", am_label(game, shot->actor).text);
    if (*shot->text && !options_of(game->rules)->live_umpire)
        return AM_REFUSE(
            error, "KS-5",
            "the built-in umpire classes the target, unless the option live_umpire is on");
    if (*shot->text)
        AM_TRY(read_class(shot, &class, error));
    AM_TRY(am_ks_check_amount(game, shot, error));
    return am_sq_check_shot(game, shot, FARTHEST, error); /* KS-3: there is no greatest range */
}

/* KS-5 */
static am_status ask_umpire(const am_game *game, const struct order *shot, am_dice *dice,
                            struct verdict *ruling, am_error *error)
{
    if (*shot->text) {
        uint32_t class;
        AM_TRY(read_class(shot, &class, error));
        am_overrule(ruling, (int32_t) class, "the umpire's own call", "KS-5");
        return AM_OK;
    }
    bool cover = am_sq_has_cover(game, shot->actor, shot->target);
    return am_ks_umpire(game->rules, am_between(dice, shot->actor, shot->target),
                        am_piece_of(game, shot->actor)->hidden,
                        squad_of(game, shot->target)->moved && !cover, cover,
                        section_of(game, shot->actor)->pinned, ruling, error);
}

static am_status stake_shot(const am_game *game, const struct order *shot, am_dice *dice,
                            struct verdict *verdict, am_error *error)
{
    struct verdict ruling;
    AM_TRY(ask_umpire(game, shot, dice, &ruling, error));
    AM_TRY(am_ks_fire(game->rules, am_between(dice, shot->actor, shot->target), shot->amount,
                      am_range_between(game, shot->actor, shot->target), ruling.kind, verdict,
                      error));
    am_overrule(verdict, verdict->kind, ruling.because, ruling.because_rule);
    return AM_OK;
}

void am_ks_pin(am_game *game, am_id piece, am_id firer, const char *rule)
{
    section_of(game, piece)->pinned = true;
    am_tell(game, &(struct event){&am_ks_events[PINNED], rule, firer, piece});
}

/* KS-2 */
static bool is_spent(const am_game *game, am_id piece)
{
    return !am_ks_dice(game, piece) || am_ks_deaths(game, piece) >= unit_of(game, piece)->men;
}

/* KS-6 */
static am_status take_hits(am_game *game, const struct order *shot, const struct verdict *fire,
                           am_error *error)
{
    struct section *section = section_of(game, shot->target);
    bool pins = fire->kind == AM_KRIEGSSPIEL_PINNED; /* which is still to come, too */
    for (int32_t hits = fire->amount; hits > 0 && !is_spent(game, shot->target); hits--) {
        struct verdict wound;
        AM_TRY(am_junction(game->dice, 2 * hits + pins));
        AM_TRY(am_ks_wound(game->rules, am_between(game->dice, shot->actor, shot->target), &wound,
                           error));
        if (wound.kind == AM_KRIEGSSPIEL_KILLED)
            section->dead++;
        else if (wound.kind == AM_KRIEGSSPIEL_WOUNDED)
            section->wounds++;
        am_tell(game, &(struct event){&am_ks_events[HIT], "KS-6", shot->actor, shot->target,
                                      .verdict = &wound});
    }
    return AM_OK;
}

static am_status shoot(am_game *game, const struct order *shot, am_error *error)
{
    am_id firer = shot->actor, target = shot->target;
    int32_t dice_before = am_ks_dice(game, target);
    struct verdict fire;
    AM_TRY(stake_shot(game, shot, game->dice, &fire, error));
    am_ks_spend(game, firer, shot->amount);
    squad_of(game, firer)->fired = true;
    am_sq_reveal(game, firer, "KS-7", "{target} opens fire from {to}");
    am_sq_reveal(game, target, "KS-7", "{target} has been seen at {to}"); /* if it was unaware */
    am_sq_tell_shot(game, shot, &fire);
    AM_TRY(take_hits(game, shot, &fire, error));

    if (is_spent(game, target)) {
        am_sq_destroy(game, target, firer, "KS-2");
        am_ks_bail_out(game, target, firer);
        return AM_OK;
    }
    if (am_ks_dice(game, target) < dice_before)
        am_tell(game, &(struct event){&am_ks_events[LOST_DICE], "KS-2", firer, target,
                                      .amount = am_ks_dice(game, target)});
    if (fire.kind == AM_KRIEGSSPIEL_PINNED)
        am_ks_pin(game, target, firer, "KS-7");
    return AM_OK;
}

const struct verb am_ks_shoot = {"shoot",
                                 NEEDS_ACTOR | NEEDS_TARGET | TAKES_AMOUNT | TAKES_TEXT,
                                 check_shoot,
                                 shoot,
                                 stake_shot,
                                 .role = AN_ATTACK,
                                 .help = "spends dice to fire at an enemy"};
