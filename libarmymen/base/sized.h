/* The public structs start with their size, so that they can grow. The library works on whole
 * copies of its own, and touches a caller's struct only through AM_READ() and AM_WRITE(). */
#ifndef BASE_SIZED_H
#define BASE_SIZED_H

#include "base/error.h"

#include <armymen/armymen.h>

/* What sizeof gave when that member was the last, and no member was wider than that type. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it spells an association of _Generic. */
#define AM_UP_TO(type, last, widest)                                                               \
    type:                                                                                          \
    (offsetof(type, last) + sizeof((type *)0)->last + _Alignof(widest) - 1) / _Alignof(widest) *   \
        _Alignof(widest)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Each struct's size in the release that brought it. No line here ever changes. */
/* clang-format off */
#define AM_FIRST_SIZE(value) ((uint32_t)_Generic(value,                                            \
    AM_UP_TO(am_action,      text,        double),                                                 \
    AM_UP_TO(am_action_kind, help,        void *),                                                 \
    AM_UP_TO(am_array,       name,        void *),                                                 \
    AM_UP_TO(am_batch,       rows,        uint64_t),                                               \
    AM_UP_TO(am_battle,      ending,      uint64_t),                                               \
    AM_UP_TO(am_callback,    subject,     void *),                                                 \
    AM_UP_TO(am_casualties,  kills,       uint64_t),                                               \
    AM_UP_TO(am_chance,      key,         double),                                                 \
    AM_UP_TO(am_datum,       text,        double),                                                 \
    AM_UP_TO(am_definition,  typed,       void *),                                                 \
    AM_UP_TO(am_entry,       kind,        void *),                                                 \
    AM_UP_TO(am_error,       message,     uint32_t),                                               \
    AM_UP_TO(am_estimate,    high,        double),                                                 \
    AM_UP_TO(am_event,       text,        double),                                                 \
    AM_UP_TO(am_gauge,       text,        double),                                                 \
    AM_UP_TO(am_event_kind,  effect,      void *),                                                 \
    AM_UP_TO(am_goal,        progress,    uint32_t),                                               \
    AM_UP_TO(am_group,       label,       uint32_t),                                               \
    AM_UP_TO(am_look,        price_text,  double),                                                 \
    AM_UP_TO(am_news,        radius,      double),                                                 \
    AM_UP_TO(am_outcome,     working,     uint64_t),                                               \
    AM_UP_TO(am_piece,       wounds,      double),                                                 \
    AM_UP_TO(am_placement,   has_facing,  double),                                                 \
    AM_UP_TO(am_property,    choices,     double),                                                 \
    AM_UP_TO(am_question,    flying,      double),                                                 \
    AM_UP_TO(am_resolver,    outcomes,    void *),                                                 \
    AM_UP_TO(am_roll,        reason,      void *),                                                 \
    AM_UP_TO(am_route,       allowance,   double),                                                 \
    AM_UP_TO(am_side,        playouts,    uint32_t),                                               \
    AM_UP_TO(am_sight,       gap,         double),                                                 \
    AM_UP_TO(am_summary,     title,       double),                                                 \
    AM_UP_TO(am_tally,       actions,     uint64_t),                                               \
    AM_UP_TO(am_task,        area,        uint32_t),                                               \
    AM_UP_TO(am_terrain,     removed,     double),                                                 \
    AM_UP_TO(am_value,       ruling,      double)))
/* clang-format on */

/* For a call that must refuse a bad struct before it changes anything. */
#define AM_SIZED(given, error) am_check_size(given, AM_FIRST_SIZE(*(given)), #given, error)

/* Fields that the caller's struct lacks are zero in ours, so zero must mean what it always did. */
#define AM_READ(own, given, error)                                                                 \
    am_read_sized(own, sizeof *(1 ? (own) : (given)), given, AM_FIRST_SIZE(*(own)), #given, error)

/* The caller's size, and any of its bytes past the end of ours, are left alone. */
#define AM_WRITE(given, own, error)                                                                \
    am_write_sized(given, AM_FIRST_SIZE(*(own)), own, sizeof *(1 ? (own) : (given)), #given, error)

/* A struct that is lent to a callback is whole, and states its first size. An old program may copy
 * it to a struct of its own, size and all, and hand that back. */
#define AM_LEND(own) ((own)->size = AM_FIRST_SIZE(*(own)), (own))

am_status am_check_size(const void *given, size_t least, const char *name, am_error *error);
am_status am_read_sized(void *own, size_t own_size, const void *given, size_t least,
                        const char *name, am_error *error);
am_status am_write_sized(void *given, size_t least, const void *own, size_t own_size,
                         const char *name, am_error *error);

#endif
