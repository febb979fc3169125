/* What the squad games show alike. */
#ifndef FEATURES_SQUADS_LOOKS_H
#define FEATURES_SQUADS_LOOKS_H

#include "position/looks.h"

void am_sq_show_quality(struct gauges *gauges, const am_game *game, am_id quality,
                        const char *rule);

/* For the games with companies. */
extern const struct row_value am_sq_company_toys[];
void am_sq_company_look(const am_rules *rules, struct model model, struct look *look);
void am_sq_show_loss_points(struct gauges *gauges, const am_game *game, am_id piece,
                            const char *rule);

#endif
