/* What libyaml does not know of JSON: where a value ends, and where white space may stand. */
#include "io/json.h"

#include "base/error.h"

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

static bool is_in_word(char c)
{
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || c == 'E' || c == '.' || c == '-' ||
           c == '+';
}

size_t am_json_gap(const char *text, size_t size)
{
    size_t gap = 0;
    while (gap < size && (text[gap] == ' ' || text[gap] == '\t' || is_line_end(text[gap])))
        gap++;
    return gap;
}

/* Of a string with its quotes, a word or number, or else one sign. */
static size_t token_size(const char *text, size_t size)
{
    size_t end = 1;
    if (*text == '"') {
        while (end < size && text[end] != '"')
            end += text[end] == '\\' ? 2 : 1;
        return end < size ? end + 1 : size;
    }
    while (is_in_word(*text) && end < size && is_in_word(text[end]))
        end++;
    return end;
}

/* Notes the first line end between the two offsets, and tells whether there is one. */
static bool note_split(struct json_extent *extent, const char *text, size_t from, size_t to)
{
    while (from < to && !is_line_end(text[from]))
        from++;
    if (from < to && !extent->split)
        extent->split = from;
    return from < to;
}

struct json_extent am_json_extent(const char *text, size_t size)
{
    struct json_extent extent = {0};
    size_t depth = 0;
    for (char last = '\0'; !extent.closed;) {
        size_t at = extent.size + am_json_gap(text + extent.size, size - extent.size);
        if (at == size) {
            extent.cut = depth > 0;
            break;
        }
        char sign = text[at];
        size_t end = at + token_size(text + at, size - at);
        if (sign == '{' || sign == '[') {
            depth++;
        } else if (!depth) {
            break;
        } else if (sign == '}' || sign == ']') {
            extent.closed = --depth == 0;
        } else if (sign == '"' || is_in_word(sign)) {
            if (last == '"' || is_in_word(last)) { /* two values running, or the halves of one */
                if (last != '"' && sign != '"')
                    note_split(&extent, text, extent.size, at);
                break;
            }
            note_split(&extent, text, at, end);
        } else if (sign != ',' && sign != ':') {
            if (sign == '=' && end < size) /* as quoted-printable mail breaks a line */
                note_split(&extent, text, end, end + 1);
            break;
        }
        extent.size = end;
        last = sign;
    }
    return extent;
}

static size_t put_gap(const char *text, size_t size, struct text *mended)
{
    size_t gap = am_json_gap(text, size);
    for (size_t i = 0; i < gap; i++)
        am_text_put(mended, text[i] == '\t' ? " " : text + i, 1);
    return gap;
}

am_status am_mend_json(const char *text, size_t size, struct text *mended, am_error *error)
{
    struct json_extent extent = am_json_extent(text, size);
    size_t at = 0;
    while (at < extent.size) {
        at += put_gap(text + at, size - at, mended);
        size_t end = at + token_size(text + at, size - at);
        size_t next = end + am_json_gap(text + end, size - end);
        am_text_put(mended, text + at, end - at);
        if (text[at] == '"' && next > end && next < extent.size && text[next] == ':') {
            /* The colon takes the place of a blank, if there is one, and leaves a blank behind. */
            end += !is_line_end(text[end]);
            am_text_add(mended, ":");
            end += put_gap(text + end, size - end, mended) + 1;
            am_text_add(mended, " ");
        }
        at = end;
    }
    if (extent.closed)
        at += put_gap(text + at, size - at, mended);
    am_text_put(mended, text + at, size - at);
    return mended->cut ? AM_OUT_OF_MEMORY(error) : AM_OK;
}
