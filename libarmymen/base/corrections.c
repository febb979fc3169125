/* Which revision a new game is played by. */
#include "base/corrections.h"

#include <string.h>

#define AS_ROW(name, ruleset, revision, reason) {ruleset, revision},

int32_t am_latest_revision(const char *ruleset)
{
    static const struct {
        const char *ruleset;
        int32_t revision;
    } corrections[] = {AM_CORRECTIONS(AS_ROW){0}};
    int32_t latest = FIRST_REVISION;
    for (size_t i = 0; corrections[i].ruleset; i++)
        if (corrections[i].revision > latest &&
            (!*corrections[i].ruleset || strcmp(corrections[i].ruleset, ruleset) == 0))
            latest = corrections[i].revision;
    return latest;
}
