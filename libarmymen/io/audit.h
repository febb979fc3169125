/* Whether a state that was read from a save is one that the code can safely play on. */
#ifndef IO_AUDIT_H
#define IO_AUDIT_H

#include "position/game.h"

/* Also counts the pieces that each side knows of. */
am_status am_audit(am_game *game, am_error *error);

#endif
