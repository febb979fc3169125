/* Telling a file that is of the wrong kind from one that is damaged. */
#include "io/file_kind.h"

#include "base/words.h"
#include "io/formats.h"

static bool has_key(const struct node *map, const char *name)
{
    const struct node *key = map->kind == MAP ? map->first : NULL;
    for (; key && key->next; key = key->next->next)
        if (key->kind == SCALAR && am_same_word(key->text, name))
            return true;
    return false;
}

/* A save that has lost its mark still has its dice, which no scenario has. */
static am_status find_kind(const struct node *root, void *context, am_error *error)
{
    enum file_kind *kind = context;
    bool whole = root->weight > 0;
    (void)error;
    if (has_key(root, AM_REPLAY_MARK))
        *kind = LOG_FILE;
    else if (has_key(root, AM_SAVE_MARK))
        *kind = SAVE_FILE;
    else if (whole && has_key(root, "ruleset") && !has_key(root, "dice"))
        *kind = SCENARIO_FILE;
    else if (whole && root->kind == LIST && root->first && has_key(root->first, "type"))
        *kind = ROSTER_FILE;
    return AM_OK;
}

/* Of a large file, only as much is read as a scenario may have. Four bytes under 0x80 end a letter
 * in every encoding. */
static size_t opening_size(const char *data, size_t size)
{
    size_t end = am_scenario_limits.bytes;
    if (size <= end)
        return size;
    while (end && (data[end - 4] | data[end - 3] | data[end - 2] | data[end - 1]) & 0x80)
        end -= 4;
    return end;
}

am_status am_check_file_kind(am_status status, const char *data, size_t size, const char *name,
                             enum file_kind wanted, am_error *error)
{
    static const char *const kinds[] = {
        [SCENARIO_FILE] = "a scenario",
        [SAVE_FILE] = "a saved game",
        [LOG_FILE] = "a replay's log",
        [ROSTER_FILE] = "a roster",
    };
    if ((status != AM_BAD_FILE && status != AM_LIMIT) || size > LARGEST_REPLAY)
        return status;

    /* The scenario's reader takes every encoding that the others do. */
    struct document_limits limits = am_scenario_limits;
    enum file_kind kind = UNKNOWN_FILE;
    limits.partial = true;
    if (am_read_document(data, opening_size(data, size), name, limits, find_kind, &kind, NULL) ==
        AM_NO_MEMORY)
        return AM_OUT_OF_MEMORY(error);
    if (kind == UNKNOWN_FILE || kind == wanted)
        return status;
    return AM_FAIL(error, AM_BAD_FILE, "%s: this is %s, and not %s", am_tail(name).text,
                   kinds[kind], kinds[wanted]);
}
