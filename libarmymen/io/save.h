/* What the writer and the reader of saves agree on. See armymen-save(5). */
#ifndef IO_SAVE_H
#define IO_SAVE_H

#define AM_SAVE_MARK "armymen-save"

enum { SAVE_FORMAT = 1 };

#endif
