/* What the squad games show alike. */
#include "features/squads/looks.h"

#include "features/squads/companies.h"

void am_sq_show_quality(struct gauges *gauges, const am_game *game, am_id quality, const char *rule)
{
    am_show(gauges, (struct gauge){"quality", rule, .kind = A_WORD}, "%s",
            am_row_name(game->rules, QUALITIES, quality));
}

const struct row_value am_sq_company_toys[] = {
    {"infantry", TOY_RIFLE}, {"armor", TOY_TANK}, {"anti-tank", TOY_GUN}, {0}};

/* The rules do not count a company's men. */
void am_sq_company_look(AM_UNUSED const am_rules *rules, AM_UNUSED struct model model,
                        struct look *look)
{
    look->squad = look->toy < FIRST_MACHINE;
    look->men = 0;
}

void am_sq_show_loss_points(struct gauges *gauges, const am_game *game, am_id piece,
                            const char *rule)
{
    int32_t points = company_of(game, piece)->loss_points;
    struct gauge lost = {"loss points", rule, points, squad_options_of(game->rules)->destroyed_at,
                         .tone = points ? HARM_TONE : PLAIN_TONE};
    am_show_count(gauges, lost, "loss point", "loss points");
}
