/* The shapes of the toys. All face right, and are cast in the current color. */
#ifndef PRESENT_PICTURE_MOLDS_H
#define PRESENT_PICTURE_MOLDS_H

#include "present/picture/stencils.h"

/* Seen from the side, 100 tall, with his feet at the origin. An unknown figure has a rifle. */
struct stencil am_cast_man(struct stencils *stencils, const char *figure, const char *pose);

/* Seen from above, 100 long and 50 wide, about the origin. An unknown figure is a crate. */
struct stencil am_cast_machine(struct stencils *stencils, const char *figure);

#endif
