/* libarmymen, a referee for toy-soldier wargames. Start with armymen(7). */
#ifndef ARMYMEN_ARMYMEN_H
#define ARMYMEN_ARMYMEN_H

#include <armymen/act.h>
#include <armymen/action.h>
#include <armymen/base.h>
#include <armymen/bots.h>
#include <armymen/bulk.h>
#include <armymen/call.h>
#include <armymen/declare.h>
#include <armymen/dice.h>
#include <armymen/event.h>
#include <armymen/game.h>
#include <armymen/group.h>
#include <armymen/history.h>
#include <armymen/house_rule.h>
#include <armymen/json.h>
#include <armymen/kinds.h>
#include <armymen/looks.h>
#include <armymen/odds.h>
#include <armymen/orders.h>
#include <armymen/outcome.h>
#include <armymen/picture.h>
#include <armymen/query.h>
#include <armymen/roll_off.h>
#include <armymen/rules.h>
#include <armymen/scenario.h>
#include <armymen/script.h>
#include <armymen/setup.h>
#include <armymen/simulation.h>
#include <armymen/survey.h>
#include <armymen/umpire.h>
#include <armymen/values.h>
#include <armymen/view.h>

#include <armymen/dice_allocation.h>
#include <armymen/dirt_bombs.h>
#include <armymen/efficiency_levels.h>
#include <armymen/heavy_fire.h>
#include <armymen/island_assault.h>
#include <armymen/kriegsspiel.h>
#include <armymen/one_page.h>
#include <armymen/rally_zone.h>
#include <armymen/sandtrap.h>

#endif
