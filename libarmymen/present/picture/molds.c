/* The shapes of the toys. */
#include "present/picture/molds.h"

#include <stdio.h>

/* A closed path is a slab, and an open one is a rod of that thickness. */
struct part {
    const char *path;
    double thickness;
    double shade; /* from -1, which is black, to 1, which is white */
};

struct mold {
    const char *name;
    struct part parts[10];
    const char *shoulder; /* of a pose */
};

/* clang-format off */
#define BOX(x, y, length, width, shade) {"M" #x " " #y "h" #length "v" #width "h-" #length "z", 2, shade}
#define DISC(x, y, r, shade) {"M" #x " " #y "m0 -" #r "a" #r " " #r " 0 1 0 .01 0z", 0, shade}
#define STEEL(path, thickness) {path, thickness, -0.35}

#define POSE(name, shoulder, hip, far_leg, near_leg, boots) \
    {name, {{"M" hip "L" far_leg, 11, -0.15}, {"M" hip "L" near_leg, 12}, {boots, 6, -0.3}, \
            {"M" hip "L" shoulder, 19}}, "translate(" shoulder ")"}

static const struct mold poses[] = {
    POSE("standing", "2 -68", "-2 -47", "-11 -25 -19 -7", "11 -26 13 -7", "M-22 -3h10M10 -3h12"),
    POSE("kneeling", "2 -49", "-6 -27", "-8 -6 -26 -7", "16 -28 15 -7", "M-30 -9l-2 8M12 -3h12"),
    POSE("sprinting", "11 -65", "-1 -46", "-14 -25 -33 -30", "19 -32 13 -7", "M-36 -32l-4 10M10 -3h12"),
    POSE("prone", "12 -17", "-12 -9", "-30 -12 -46 -16", "-32 -5 -50 -5", "M-51 -19v7M-55 -7v8"),
    {NULL},
};

#define FACE DISC(5, -14, 7.5, 0.12)
#define HELMETED FACE, {"M-7 -17a11.5 12 0 0 1 23 0l3 2h-28z"}
#define CAPPED FACE, {"M-3 -19l-3 -7l22 -4l-3 8l7 4z"}
#define PACK BOX(-19, -2, 8, 15, -0.15)
#define FAR_ARM {"M3 0L18 8L31 -2", 7, -0.15}
#define AIMING_ARM {"M-1 0L6 12L17 1", 8}
#define LOW_ARM {"M-1 0L-3 14L13 15", 8}
#define POINTING_ARM {"M1 0L16 0L29 -4", 8}
#define PISTOL STEEL("M30 -3l2 -6h12", 4), POINTING_ARM

/* A kit is the head, the arms and what they hold. Its origin is the shoulder. */
static const struct mold kits[] = {
    {"rifle", {PACK, FAR_ARM, HELMETED, STEEL("M30 -6h28", 3),
               STEEL("M5 -7l35 -1v4l-24 2l-10 5z", 1), AIMING_ARM}},
    {"submachine-gun", {PACK, {"M3 0L16 10L28 13", 7, -0.15}, HELMETED,
                        STEEL("M30 8h15M24 10v14", 3.5), STEEL("M0 10L32 8", 6), LOW_ARM}},
    {"machine-gun", {PACK, FAR_ARM, HELMETED, STEEL("M38 12l8 -16l8 16M46 -5h18", 2.5),
                     STEEL("M6 -4L48 -5", 8), BOX(22, 0, 9, 10, -0.35), AIMING_ARM}},
    {"bazooka", {FAR_ARM, HELMETED, STEEL("M-32 -3L44 -9", 9),
                 STEEL("M42 -14l9 -4l1 17l-9 -3z", 1), AIMING_ARM}},
    {"flamethrower", {STEEL("M-17 -6v20", 11), {"M3 0L16 10L28 12", 7, -0.15}, HELMETED,
                      STEEL("M-17 18q8 14 24 -3", 3), STEEL("M6 14L42 7", 5), LOW_ARM,
                      {"M45 6q8 -12 24 -12q-7 4 -3 8q-9 9 -21 4z", 0, 0.6}}},
    {"mortar", {PACK, HELMETED, STEEL("M42 14l8 30M18 44h14", 3), STEEL("M25 41L46 2", 9),
                POINTING_ARM}},
    {"grenade", {PACK, {"M3 0L17 -2L31 -10", 7, -0.15}, HELMETED, {"M-2 0L-18 -7L-22 -23", 8},
                 DISC(-23, -30, 5, -0.35)}},
    {"pistol", {PACK, HELMETED, PISTOL}},
    {"knife", {PACK, HELMETED, STEEL("M30 -5l9 -10", 2.5), POINTING_ARM}},
    {"officer", {{"M-2 0L-16 -7L-19 -25", 7, -0.15}, CAPPED, PISTOL}},
    {"radio", {STEEL("M-19 -6l-5 -38", 1), BOX(-24, -7, 13, 23, -0.35), HELMETED,
               {"M-1 0L12 9L13 -6", 8}, STEEL("M10 -15l5 11", 4)}},
    {"binoculars", {PACK, HELMETED, STEEL("M13 -13h13", 7), {"M-1 0L15 6L18 -8", 8}}},
    {"detector", {PACK, HELMETED, STEEL("M2 6L42 56M34 58h20", 3.5), LOW_ARM}},
    {"bag", {PACK, HELMETED, BOX(6, 17, 20, 13, 0.6), LOW_ARM}},
    {NULL},
};

#define TRACKS BOX(-49, -24, 98, 10, -0.5), BOX(-49, 14, 98, 10, -0.5)
#define WHEELS {"M-36 -21h14M22 -21h14M-36 21h14M22 21h14", 7, -0.65}
#define HULL {"M-46 -16h84l9 6v20l-9 6h-84z", 2}
#define VENTS {"M-41 -9v18M-36 -9v18", 0.5}
#define CAB BOX(28, -13, 20, 26, 0), BOX(10, -18, 18, 36, 0.2)

static const struct mold machines[] = {
    {"crate", {BOX(-42, -21, 84, 42, 0.15), {"M-42 -21L42 21M-42 21L42 -21", 1}}},
    {"tank", {TRACKS, HULL, VENTS}},
    {"carrier", {TRACKS, HULL, BOX(-38, -10, 42, 20, -0.2), DISC(22, -5, 6, 0.2)}},
    {"armored-car", {WHEELS, HULL, VENTS}},
    {"half-track", {WHEELS, BOX(-48, -24, 50, 48, -0.5), CAB, BOX(-46, -18, 54, 36, 0),
                    BOX(-40, -11, 42, 22, -0.25)}},
    {"truck", {WHEELS, CAB, BOX(-48, -21, 54, 42, 0.1), {"M-34 -20v40M-21 -20v40M-8 -20v40", 0.1}}},
    {"jeep", {WHEELS, BOX(-44, -18, 90, 36, 0), BOX(-38, -13, 46, 26, -0.3), {"M-8 -7h5M-8 7h5", 8},
              {"M14 -17v34", 3, 0.6}, {"M-48 -7v14", 5, -0.65}}},
    {"motorcycle", {{"M-44 0h88", 12, -0.65}, {"M-22 0h40", 22}, STEEL("M26 -22v44", 5)}},
    {"gun", {{"M-46 -16L0 0L-46 16", 5}, {"M-8 -21h22M-8 21h22", 7, -0.65},
             {"M8 -17l6 7v20l-6 7", 4, 0.2}, {"M10 0h44", 5}, {"M-12 0h28", 10}}},
    {"emplacement", {{"M-48 -10l28 -14h40l28 14v20l-28 14h-40l-28 -14z", 2, -0.2}}},
    {"boat", {{"M-48 -21h58q28 2 40 21q-12 19 -40 21h-58z", 2},
              {"M-41 -14h50q19 2 28 14q-9 12 -28 14h-50z", 0, -0.25}, {"M-20 -13v26M4 -13v26", 3}}},
    {"plane", {{"M14 -4l-22 -20h-9l7 20l-24 1l-8 -9h-6l4 12l-4 12h6l8 -9l24 1l-7 20h9l22 -20z", 1},
               {"M-36 0h80", 9}, {"M18 0h12", 4, 0.7}}},
    {"helicopter", {{"M-46 0h50M-44 -10v20", 6}, {"M4 0h26", 34}, {"M36 -8v16", 7, 0.7},
                    STEEL("M-22 -44L46 44M46 -44L-22 44", 2.5)}},
    {"wire", {STEEL("M-50 0c20 -32 -10 -32 10 0c20 32 -10 32 10 0c20 -32 -10 -32 10 0"
                    "c20 32 -10 32 10 0c20 -32 -10 -32 10 0c20 32 -10 32 10 0c20 -32 -10 -32 10 0"
                    "c20 32 -10 32 10 0c20 -32 -10 -32 10 0c20 32 -10 32 10 0", 0.5)}},
    {"barrier", {STEEL("M-40 -20L40 20M-40 20L40 -20", 10)}},
    {"mine", {{"M-46 0a46 23 0 0 0 92 0a46 23 0 0 0 -92 0z", 0, -0.3}, {"M-6 0h12", 12}}},
    {"first-aid", {BOX(-42, -21, 84, 42, 0.8), {"M-22 0h44M0 -11v22", 6}}},
    {"card", {{"M-50 -25h100v50h-100z"}, {"M-42 -17h68l16 17l-16 17h-68z", 0, 0.4}}},
    {"counter", {{"M-48 0a48 24 0 0 0 96 0a48 24 0 0 0 -96 0z"},
                 {"M-28 0a28 14 0 0 0 56 0a28 14 0 0 0 -56 0z", 0, 0.4}}},
    {"turret", {{"M10 0h46", 4}, {"M52 0h5", 6},
                {"M-20 -9l9 -5h16l11 8v12l-11 8h-16l-9 -5z", 2, 0.15}, DISC(-6, -3, 5, 0)}},
    {NULL},
};
/* clang-format on */

static const struct mold *find_mold(const struct mold *molds, const char *name)
{
    for (const struct mold *mold = molds; mold->name; mold++)
        if (strcmp(mold->name, name) == 0)
            return mold;
    return molds;
}

static bool is_slab(const struct part *part)
{
    return part->path[strlen(part->path) - 1] == 'z';
}

static void add_coat(struct text *text, const struct part *part, const char *paint, double width,
                     const char *more)
{
    am_text_format(text, "<path d='%s' stroke='%s' stroke-width='%s'%s", part->path, paint,
                   NUMBER(width), more);
    am_text_format(text, is_slab(part) ? " fill='%s'/>" : "/>", paint);
}

/* The parts in order, each with a dark edge, and a rod with the shine of plastic. */
static struct stencil cast(struct stencils *stencils, const struct mold *mold, double outline)
{
    struct stencil stencil;
    if (!am_wants_stencil(stencils, mold->name, &stencil))
        return stencil;
    char markup[STENCIL_SIZE], faint[32];
    struct text text = am_text_in(markup, sizeof markup);
    am_text_add(&text, " fill='none' stroke-linecap='round' stroke-linejoin='round'>");
    for (const struct part *part = mold->parts; part->path; part++) {
        bool lighter = part->shade > 0;
        snprintf(faint, sizeof faint, " opacity='%.8s'",
                 NUMBER(lighter ? part->shade : -part->shade));
        add_coat(&text, part, INK, part->thickness + outline, "");
        add_coat(&text, part, "currentColor", part->thickness, "");
        if (part->shade != 0)
            add_coat(&text, part, lighter ? "#fff" : "#000", part->thickness, faint);
        if (part->thickness > 6 && !is_slab(part))
            add_coat(&text, part, "#fff", part->thickness / 4,
                     " opacity='.28' transform='translate(-1.5 -1.5)'");
    }
    am_write_stencil(stencils, stencil, "g", markup);
    return stencil;
}

struct stencil am_cast_man(struct stencils *stencils, const char *figure, const char *pose)
{
    char markup[256];
    struct text text = am_text_in(markup, sizeof markup);
    const struct mold *body = find_mold(poses, pose);
    am_text_add(&text, ">");
    am_use_stencil(&text, cast(stencils, body, 4), "");
    am_use_stencil(&text, cast(stencils, find_mold(kits, figure), 4), body->shoulder);
    return am_cut_stencil(stencils, "g", markup);
}

struct stencil am_cast_machine(struct stencils *stencils, const char *figure)
{
    return cast(stencils, find_mold(machines, figure), 3);
}
