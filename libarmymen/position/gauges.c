/* Listing what a player must see. */
#include "position/gauges.h"

#include <stdarg.h>
#include <stdio.h>

void am_show(struct gauges *gauges, struct gauge gauge, const char *format, ...)
{
    static const char *const kinds[] = {"count", "strength", "money", "mark", "word"};
    static const char *const tones[] = {"plain", "harm", "hindrance"};
    if (gauges->count++ != gauges->wanted && !gauges->all)
        return;
    gauges->found = (am_gauge){.name = gauge.name,
                               .kind = kinds[gauge.kind],
                               .tone = tones[gauge.tone],
                               .rule = gauge.rule,
                               .number = gauge.number,
                               .most = gauge.most};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(gauges->found.text, sizeof gauges->found.text, format, arguments);
    va_end(arguments);
    if (!gauges->all)
        return;
    const int32_t numbers[] = {gauge.number, gauge.most, (int32_t)gauge.tone};
    am_text_put(gauges->all, (const char *)numbers, sizeof numbers);
    am_text_add(gauges->all, gauges->found.text);
}

void am_show_count(struct gauges *gauges, struct gauge gauge, const char *one, const char *many)
{
    if (gauge.most)
        am_show(gauges, gauge, "%d of %d %s", gauge.number, gauge.most,
                gauge.most == 1 ? one : many);
    else
        am_show(gauges, gauge, "%d %s", gauge.number, gauge.number == 1 ? one : many);
}

void am_show_men(struct gauges *gauges, int32_t men, int32_t most, const char *rule)
{
    am_show_count(gauges, (struct gauge){"men", rule, men, most, A_STRENGTH}, "man", "men");
}

void am_show_mark(struct gauges *gauges, bool set, const char *name, const char *rule,
                  enum tone tone)
{
    if (set)
        am_show(gauges, (struct gauge){name, rule, 1, .kind = A_MARK, .tone = tone}, "%s", name);
}
