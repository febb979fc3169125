/* A scenario that was copied from a forum or a README, with its markdown fence. */
#include "io/fence.h"

#include "io/node.h"

#include <string.h>

static bool is_fence(const char *line)
{
    return strncmp(line, "```", 3) == 0 || strncmp(line, "~~~", 3) == 0;
}

static char *next_line(char *line)
{
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

/* Prose can be dropped, but "turn_limit: 5" or "- {type: rifleman}" may have been meant. */
static bool may_be_yaml(const char *line)
{
    line += strspn(line, " \t-");
    const char *end = line + strspn(line, "abcdefghijklmnopqrstuvwxyz_-");
    return *line == '{' || (end > line && *end == ':');
}

am_status am_strip_fence(char *text, am_error *error)
{
    char *line = text, *kept = text;
    while (*line && !is_fence(line))
        line = next_line(line);
    if (!*line)
        return AM_OK;

    struct node place = {.line = 1, .column = 1};
    int fences = 0;
    for (line = text; *line; place.line++) {
        char *next = next_line(line);
        bool inside = fences == 1 && !is_fence(line);
        fences += is_fence(line);
        if (fences > 2)
            return AM_FAULT_AT(&place, "a second fenced block starts here: keep one to a file");
        if (!inside && may_be_yaml(line))
            return AM_FAULT_AT(&place, "this line is outside the markdown fence, so it is "
                                       "ambiguous: take out the fence, or the line");
        if (inside) {
            memmove(kept, line, (size_t)(next - line));
            kept += next - line;
        } else {
            *kept++ = '\n';
        }
        line = next;
    }
    *kept = '\0';
    return AM_OK;
}
