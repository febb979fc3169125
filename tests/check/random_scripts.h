/* Seeded random scripts, and umpire's actions of the umpire. */
#ifndef TESTS_RANDOM_SCRIPTS_H
#define TESTS_RANDOM_SCRIPTS_H

#include "random_games.h"
#include "scripting.h"

/* Set to make the callbacks fail, after that many calls. */
extern int fuse;

am_script *random_script(const am_rules *rules);
am_status umpire_at_random(am_game *game);

#endif
