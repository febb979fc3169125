/* An order or an umpire's action, as a replay has it. See armymen-replay(5). */
#ifndef IO_LOG_ENTRIES_H
#define IO_LOG_ENTRIES_H

#include "game/order.h"
#include "io/reader.h"
#include "io/writer.h"
#include "play/umpire_action.h"

void am_put_order(struct nest *item, const am_rules *rules, const struct order *order);
am_status am_read_order(const am_game *game, const struct node *map, struct order *order,
                        am_error *error);

void am_put_umpire_action(struct nest *item, const am_game *game,
                          const struct umpire_action *action);
/* The caller frees any list of placings, even after a failure. */
am_status am_read_umpire_action(const am_game *game, const struct node *map,
                                struct umpire_action *action, struct placing **owned,
                                am_error *error);

#endif
