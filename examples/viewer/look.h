/* The window's layout and colors. */
#ifndef VIEWER_LOOK_H
#define VIEWER_LOOK_H

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 760, PANEL_WIDTH = 392, MARGIN = 16 };

#define BACKDROP 0x1d2024ffU
#define PANEL 0x2a2e34ffU
#define BUTTON 0x434a54ffU
#define TABLE_TOP 0xe4dcc8ffU
#define GRID 0x00000012U
#define SOLID_TERRAIN 0x8d8578ffU
#define OPEN_TERRAIN 0x5f7f9f38U
#define INK 0x202020ffU
#define CHALK 0xf2f2f2ffU
#define FAINT 0xa0a8b2ffU
#define HALO 0xffffffffU
#define REACH 0x2f80ed38U
#define ROUTE 0x1f5fc4ffU
#define TARGET 0xd9480fffU
#define HARM 0xa61e1effU
#define HINDRANCE 0xe0a800ffU
#define REFUSAL 0xff6b6bffU

#endif
