/* Listing what a player must see. A ruleset shows every gauge, and the list keeps the one wanted.
 */
#ifndef POSITION_GAUGES_H
#define POSITION_GAUGES_H

#include "base/text.h"

#include <armymen/looks.h>

enum gauge_kind { A_COUNT, A_STRENGTH, A_SUM_OF_MONEY, A_MARK, A_WORD };
enum tone { PLAIN_TONE, HARM_TONE, HINDRANCE_TONE };

struct gauge {
    const char *name, *rule;
    int32_t number, most;
    enum gauge_kind kind;
    enum tone tone;
};

struct gauges {
    uint32_t wanted, count;
    am_gauge found;
    struct text *all; /* optional: takes every gauge, so that two lists can be compared */
};

AM_PRINTF(3) void am_show(struct gauges *gauges, struct gauge gauge, const char *format, ...);

/* "7 of 10 men", or where there is no most, "20 sniping points". */
void am_show_count(struct gauges *gauges, struct gauge gauge, const char *one, const char *many);

void am_show_men(struct gauges *gauges, int32_t men, int32_t most, const char *rule);

/* Only if it is set. Its name is its text. */
void am_show_mark(struct gauges *gauges, bool set, const char *name, const char *rule,
                  enum tone tone);

#endif
