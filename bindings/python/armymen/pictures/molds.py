"""The shapes of the toys. All face right, and are cast in the current color."""

from functools import cache
from typing import NamedTuple

from .markup import INK, tag


class Part(NamedTuple):
    """A closed path is a slab, and an open one is a rod of that thickness."""

    path: str
    thickness: float = 0
    shade: float = 0
    """From -1, which is black, to 1, which is white."""


Mold = tuple[Part, ...]


@cache
def cast(mold: Mold, outline: float = 4) -> str:
    """The parts in order, each with a dark edge, and a rod with the shine of plastic."""
    coats = []
    for path, thickness, shade in mold:
        slab = path.endswith("z")
        paints: list[tuple[str, float, float | None]]
        paints = [(INK, thickness + outline, None), ("currentColor", thickness, None)]
        if shade:
            paints.append(("#fff" if shade > 0 else "#000", thickness, abs(shade)))
        for paint, width, opacity in paints:
            filling = paint if slab else None
            coats.append(
                tag("path", d=path, fill=filling, stroke=paint, stroke_width=width, opacity=opacity)
            )
        if thickness > 6 and not slab:
            shine = {"stroke_width": thickness / 4, "transform": "translate(-1.5 -1.5)"}
            coats.append(tag("path", d=path, stroke="#fff", opacity=0.28, **shine))
    return tag("g", "".join(coats), fill="none", stroke_linecap="round", stroke_linejoin="round")


def _box(x: float, y: float, length: float, width: float, shade: float = 0) -> Part:
    return Part(f"M{x} {y}h{length}v{width}h{-length}z", 2, shade)


def _disc(x: float, y: float, radius: float, shade: float = 0) -> Part:
    half = f"a{radius} {radius} 0 0 0"
    return Part(f"M{x - radius} {y}{half} {2 * radius} 0{half} {-2 * radius} 0z", 0, shade)


def _steel(path: str, thickness: float = 3) -> Part:
    return Part(path, thickness, -0.35)


# Men are seen from the side, 100 tall, with their feet at the origin.


class Pose(NamedTuple):
    shoulder: str
    body: Mold


def _pose(shoulder: str, hip: str, far_leg: str, near_leg: str, boots: str) -> Pose:
    legs = Part(f"M{hip}L{far_leg}", 11, -0.15), Part(f"M{hip}L{near_leg}", 12)
    return Pose(shoulder, (*legs, Part(boots, 6, -0.3), Part(f"M{hip}L{shoulder}", 19)))


POSES = {
    "standing": _pose("2 -68", "-2 -47", "-11 -25 -19 -7", "11 -26 13 -7", "M-22 -3h10M10 -3h12"),
    "kneeling": _pose("2 -49", "-6 -27", "-8 -6 -26 -7", "16 -28 15 -7", "M-30 -9l-2 8M12 -3h12"),
    "sprinting": _pose(
        "11 -65", "-1 -46", "-14 -25 -33 -30", "19 -32 13 -7", "M-36 -32l-4 10M10 -3h12"
    ),
    "prone": _pose("12 -17", "-12 -9", "-30 -12 -46 -16", "-32 -5 -50 -5", "M-51 -19v7M-55 -7v8"),
}

# A kit is the head, the arms and what they hold. Its origin is the shoulder.

_FACE = _disc(5, -14, 7.5, 0.12)
_HELMETED = _FACE, Part("M-7 -17a11.5 12 0 0 1 23 0l3 2h-28z")
_CAPPED = _FACE, Part("M-3 -19l-3 -7l22 -4l-3 8l7 4z")
_PACK = _box(-19, -2, 8, 15, -0.15)
_FAR_ARM = Part("M3 0L18 8L31 -2", 7, -0.15)
_AIMING_ARM = Part("M-1 0L6 12L17 1", 8)
_LOW_ARM = Part("M-1 0L-3 14L13 15", 8)
_POINTING_ARM = Part("M1 0L16 0L29 -4", 8)
_TANKS = _steel("M-17 -6v20", 11)

KITS: dict[str, Mold] = {
    "rifle": (
        *(_PACK, _FAR_ARM, *_HELMETED),
        *(_steel("M30 -6h28"), _steel("M5 -7l35 -1v4l-24 2l-10 5z", 1), _AIMING_ARM),
    ),
    "submachine-gun": (
        *(_PACK, Part("M3 0L16 10L28 13", 7, -0.15), *_HELMETED),
        *(_steel("M30 8h15M24 10v14", 3.5), _steel("M0 10L32 8", 6), _LOW_ARM),
    ),
    "machine-gun": (
        *(_PACK, _FAR_ARM, *_HELMETED, _steel("M38 12l8 -16l8 16M46 -5h18", 2.5)),
        *(_steel("M6 -4L48 -5", 8), _box(22, 0, 9, 10, -0.35), _AIMING_ARM),
    ),
    "bazooka": (
        *(_FAR_ARM, *_HELMETED, _steel("M-32 -3L44 -9", 9)),
        *(_steel("M42 -14l9 -4l1 17l-9 -3z", 1), _AIMING_ARM),
    ),
    "flamethrower": (
        *(_TANKS, Part("M3 0L16 10L28 12", 7, -0.15), *_HELMETED),
        *(_steel("M-17 18q8 14 24 -3"), _steel("M6 14L42 7", 5), _LOW_ARM),
        Part("M45 6q8 -12 24 -12q-7 4 -3 8q-9 9 -21 4z", 0, 0.6),
    ),
    "mortar": (
        *(_PACK, *_HELMETED, _steel("M42 14l8 30M18 44h14", 3)),
        *(_steel("M25 41L46 2", 9), _POINTING_ARM),
    ),
    "grenade": (
        *(_PACK, Part("M3 0L17 -2L31 -10", 7, -0.15), *_HELMETED),
        *(Part("M-2 0L-18 -7L-22 -23", 8), _disc(-23, -30, 5, -0.35)),
    ),
    "pistol": (_PACK, *_HELMETED, _steel("M30 -3l2 -6h12", 4), _POINTING_ARM),
    "knife": (_PACK, *_HELMETED, _steel("M30 -5l9 -10", 2.5), _POINTING_ARM),
    "officer": (
        *(Part("M-2 0L-16 -7L-19 -25", 7, -0.15), *_CAPPED),
        *(_steel("M30 -3l2 -6h12", 4), _POINTING_ARM),
    ),
    "radio": (
        *(_steel("M-19 -6l-5 -38", 1), _box(-24, -7, 13, 23, -0.35), *_HELMETED),
        *(Part("M-1 0L12 9L13 -6", 8), _steel("M10 -15l5 11", 4)),
    ),
    "binoculars": (_PACK, *_HELMETED, _steel("M13 -13h13", 7), Part("M-1 0L15 6L18 -8", 8)),
    "detector": (_PACK, *_HELMETED, _steel("M2 6L42 56M34 58h20", 3.5), _LOW_ARM),
    "bag": (_PACK, *_HELMETED, _box(6, 17, 20, 13, 0.6), _LOW_ARM),
}

# Machines and objects are seen from above, 100 long and 50 wide, about the origin.

_TRACKS = _box(-49, -24, 98, 10, -0.5), _box(-49, 14, 98, 10, -0.5)
_WHEELS = Part("M-36 -21h14M22 -21h14M-36 21h14M22 21h14", 7, -0.65)
_HULL = Part("M-46 -16h84l9 6v20l-9 6h-84z", 2)
_VENTS = Part("M-41 -9v18M-36 -9v18", 0.5)
_CAB = _box(28, -13, 20, 26), _box(10, -18, 18, 36, 0.2)
_WINGS = "M14 -4l-22 -20h-9l7 20l-24 1l-8 -9h-6l4 12l-4 12h6l8 -9l24 1l-7 20h9l22 -20z"

MACHINES: dict[str, Mold] = {
    "tank": (*_TRACKS, _HULL, _VENTS),
    "carrier": (*_TRACKS, _HULL, _box(-38, -10, 42, 20, -0.2), _disc(22, -5, 6, 0.2)),
    "armored-car": (_WHEELS, _HULL, _VENTS),
    "half-track": (
        *(_WHEELS, _box(-48, -24, 50, 48, -0.5), *_CAB),
        *(_box(-46, -18, 54, 36), _box(-40, -11, 42, 22, -0.25)),
    ),
    "truck": (
        *(_WHEELS, *_CAB, _box(-48, -21, 54, 42, 0.1)),
        Part("M-34 -20v40M-21 -20v40M-8 -20v40", 0.1),
    ),
    "jeep": (
        *(_WHEELS, _box(-44, -18, 90, 36), _box(-38, -13, 46, 26, -0.3)),
        *(Part("M-8 -7h5M-8 7h5", 8), Part("M14 -17v34", 3, 0.6), Part("M-48 -7v14", 5, -0.65)),
    ),
    "motorcycle": (Part("M-44 0h88", 12, -0.65), Part("M-22 0h40", 22), _steel("M26 -22v44", 5)),
    "gun": (
        *(Part("M-46 -16L0 0L-46 16", 5), Part("M-8 -21h22M-8 21h22", 7, -0.65)),
        *(Part("M8 -17l6 7v20l-6 7", 4, 0.2), Part("M10 0h44", 5), Part("M-12 0h28", 10)),
    ),
    "emplacement": (Part("M-48 -10l28 -14h40l28 14v20l-28 14h-40l-28 -14z", 2, -0.2),),
    "boat": (
        Part("M-48 -21h58q28 2 40 21q-12 19 -40 21h-58z", 2),
        Part("M-41 -14h50q19 2 28 14q-9 12 -28 14h-50z", 0, -0.25),
        Part("M-20 -13v26M4 -13v26", 3),
    ),
    "plane": (Part(_WINGS, 1), Part("M-36 0h80", 9), Part("M18 0h12", 4, 0.7)),
    "helicopter": (
        *(Part("M-46 0h50M-44 -10v20", 6), Part("M4 0h26", 34), Part("M36 -8v16", 7, 0.7)),
        _steel("M-22 -44L46 44M46 -44L-22 44", 2.5),
    ),
    "wire": (_steel("M-50 0" + "c20 -32 -10 -32 10 0c20 32 -10 32 10 0" * 5, 0.5),),
    "barrier": (_steel("M-40 -20L40 20M-40 20L40 -20", 10),),
    "mine": (Part("M-46 0a46 23 0 0 0 92 0a46 23 0 0 0 -92 0z", 0, -0.3), Part("M-6 0h12", 12)),
    "crate": (_box(-42, -21, 84, 42, 0.15), Part("M-42 -21L42 21M-42 21L42 -21", 1)),
    "first-aid": (_box(-42, -21, 84, 42, 0.8), Part("M-22 0h44M0 -11v22", 6)),
    "card": (Part("M-50 -25h100v50h-100z"), Part("M-42 -17h68l16 17l-16 17h-68z", 0, 0.4)),
    "counter": (
        Part("M-48 0a48 24 0 0 0 96 0a48 24 0 0 0 -96 0z"),
        Part("M-28 0a28 14 0 0 0 56 0a28 14 0 0 0 -56 0z", 0, 0.4),
    ),
}

TURRET: Mold = (
    *(Part("M10 0h46", 4), Part("M52 0h5", 6)),
    *(Part("M-20 -9l9 -5h16l11 8v12l-11 8h-16l-9 -5z", 2, 0.15), _disc(-6, -3, 5)),
)
TURRETED = {"tank", "armored-car", "emplacement"}
