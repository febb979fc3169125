/* What the writer and the reader of replays agree on. See armymen-replay(5). */
#ifndef IO_REPLAY_H
#define IO_REPLAY_H

#define AM_REPLAY_MARK "armymen-replay"

enum { REPLAY_FORMAT = 1, LARGEST_REPLAY = 64 << 20 };

#endif
