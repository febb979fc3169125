"""Which toy stands for a piece, and how it is drawn."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..tables import Value
from .colors import charred
from .markup import INK, Stencils, number, tag, words_of
from .molds import KITS, MACHINES, POSES, TURRET, TURRETED, cast

# Each mold, and the words in a type's name that call for it. The first that matches is taken.
_KIT_WORDS = {
    "officer": "officer leader commander captain lieutenant sergeant",
    "radio": "radio radioman",
    "binoculars": "binoculars observer scout",
    "detector": "minesweeper",
    "bag": "medic engineer loader",
    "bazooka": "bazooka rpg recoilless launcher",
    "flamethrower": "flamethrower",
    "mortar": "mortar",
    "grenade": "grenadier grenade melee climber",
    "submachine-gun": "submachine smg shotgun",
    "machine-gun": "machine lmg",
    "pistol": "pistol crewman runner",
}
_MACHINE_WORDS = {
    "barrier": "barrier",
    "wire": "wire",
    "mine": "landmine mine",
    "first-aid": "kit",
    "emplacement": "turret",
    "helicopter": "helicopter",
    "half-track": "half",
    "tank": "propelled",
    "gun": "anti gun artillery",
    "armored-car": "armored",
    "carrier": "apc",
    "truck": "truck",
    "jeep": "jeep humvee car",
    "motorcycle": "motorcycle",
    "plane": "aircraft",
    "boat": "boat",
    "crate": "object",
    "smoke": "smoke",
    "card": "marker",
    "counter": "token",
}
_MAN_HEIGHT = 2.1
_SQUAD = (-0.85, -0.25, "standing"), (0.85, -0.15, "standing"), (0, 0.55, "kneeling")

MARKS = {"wounded": "#e0281e", "suppressed": "#ffd426", "pinned": "#ffd426"}
"""Those of a piece's states that show, as a dot of this color."""


class Look(NamedTuple):
    """All that decides how a piece is drawn, but for where it stands and its exact facing."""

    type: str
    color: str
    pose: str
    faces_west: bool
    lost: bool
    hidden: bool
    radius: float
    length: float
    width: float
    turret: int
    marks: tuple[str, ...]
    passengers: int


def _first_match(molds: Mapping[str, str], *names: object) -> str | None:
    for name in names:
        words = set(words_of(str(name)))
        for mold, calls in molds.items():
            if words.intersection(calls.split()):
                return mold
    return None


def _machine_for(look: Look, row: Mapping[str, Value]) -> str | None:
    """A row that players added may have any name, so its columns are asked too."""
    sort = row.get("class", row.get("counts_as", "vehicle" if look.length else "man"))
    if sort in ("man", "infantry"):
        return None
    return _first_match(_MACHINE_WORDS, look.type, sort) or "tank"


class PieceDrawer:
    """Draws pieces, each as two stencils: a plan that turns with it, and what stays upright."""

    def __init__(self, stencils: Stencils, enlargement: float) -> None:
        self._stencils, self._enlargement = stencils, enlargement

    def draw(self, look: Look, row: Mapping[str, Value]) -> tuple[str, str]:
        """`row` is that of its type in the table of units."""
        machine = _machine_for(look, row)
        plan, upright = self._machine(look, machine) if machine else self._men(look, row)
        if not look.lost:
            upright += self._badges(look)
        opacity = 0.5 if look.hidden or (look.lost and not machine) else None
        color = charred(look.color) if look.lost and machine else look.color
        first, second = (
            self._stencils.cut(drawing, color=color, opacity=opacity) if drawing else ""
            for drawing in (plan, upright)
        )
        return first, second

    def _man(self, pose: str, kit: str) -> str:
        shoulder, body = POSES.get(pose, POSES["standing"])
        use = self._stencils.use
        return use(cast(body)) + use(cast(KITS[kit]), f"translate({shoulder})")

    def _men(self, look: Look, row: Mapping[str, Value]) -> tuple[str, str]:
        kit = _first_match(_KIT_WORDS, look.type, row.get("weapon"), row.get("role")) or "rifle"
        squad = "counts_as" in row or int(row.get("men", 1)) > 1
        pose = "kneeling" if kit == "mortar" and look.pose == "standing" else look.pose
        size, men = _MAN_HEIGHT * self._enlargement / 100, ""
        for x, y, stance in _SQUAD if squad else [(0, 0.1, pose)]:
            place = f"translate({number(x * self._enlargement)} {number(y * self._enlargement)})"
            if look.lost and stance != "prone":
                place += f"rotate({80 if look.faces_west else -80})translate(0 {size * 40:.2f})"
            scale = f"scale({-size if look.faces_west else size:.4f} {size:.4f})"
            men += self._stencils.use(self._man(stance, kit), place + scale)
        if look.lost:
            return "", men
        radius = max(look.radius, 1.2 * self._enlargement if squad else 0)
        return self._base(radius, look.hidden), men

    def _base(self, radius: float, hidden: bool) -> str:
        """It comes to a point where the man faces."""
        outline = "M.8 -.6A1 1 0 1 0 .8 .6L1.5 0z"
        edge = {"stroke_width": 0.06 / radius, "stroke_dasharray": ".3 .2" if hidden else None}
        base = tag("path", d=outline, fill="currentColor", stroke=INK, **edge)
        # Paler than the man, so that his legs stand out.
        shine = tag("path", d=outline, fill="#fff", opacity=0.4)
        return self._stencils.use(base + shine, f"scale({number(radius)})")

    def _machine(self, look: Look, machine: str) -> tuple[str, str]:
        if machine == "smoke":
            return "", self._smoke(look.radius or look.length / 2, "#f4f4f0")
        length, width = look.length or 2 * look.radius, look.width or 2 * look.radius
        if not look.length and machine in ("tank", "gun"):
            # The squad games measure these as they do a man, which is too small to make out.
            length, width = 3.2 * self._enlargement, 1.7 * self._enlargement
        use, along, across = self._stencils.use, length / 100, width / 50
        plan = use(cast(MACHINES[machine], 3), f"scale({along:.4f} {across:.4f})")
        if machine in TURRETED:
            plan += use(cast(TURRET, 3), f"rotate({-look.turret})scale({min(along, across):.4f})")
        return plan, self._smoke(width / 3, "#2b2926") if look.lost else ""

    def _smoke(self, radius: float, color: str) -> str:
        puffs = (-0.4, 0.1, 0.55), (0.35, 0.25, 0.6), (0, -0.35, 0.6), (0.45, -0.4, 0.45)
        cloud = "".join(
            tag("circle", cx=x, cy=y, r=size, fill=color, opacity=0.6) for x, y, size in puffs
        )
        return self._stencils.use(cloud, f"scale({number(radius)})")

    def _badges(self, look: Look) -> str:
        edge = {"stroke": INK, "stroke_width": 0.05}
        badges = "".join(
            tag("circle", cx=-0.7, cy=-1.9 + 0.5 * index, r=0.22, fill=MARKS[mark], **edge)
            for index, mark in enumerate(look.marks)
        )
        if look.passengers:
            badges += tag("circle", r=0.5, fill="#fff", **edge)
            badges += tag("text", str(look.passengers), y=0.24, font_size=0.7, fill=INK)
        return badges and self._stencils.use(badges, f"scale({number(self._enlargement)})")
