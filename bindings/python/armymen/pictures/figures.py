"""How the toy that stands for a piece is drawn."""

from __future__ import annotations

from typing import NamedTuple

from ..words import Tone
from .colors import charred
from .markup import INK, Stencils, number, tag
from .molds import KITS, MACHINES, POSES, TURRET, TURRETED, cast

_MAN_HEIGHT = 2.1
_SQUAD = (-0.85, -0.25, "standing"), (0.85, -0.15, "standing"), (0, 0.55, "kneeling")

MARKS = {Tone.HARM: "#e0281e", Tone.HINDRANCE: "#ffd426"}
"""The gauges that show, each as a dot of its tone's color."""


class Appearance(NamedTuple):
    """All that decides how a piece is drawn, but for where it stands and its exact facing."""

    figure: str
    machine: bool
    squad: bool
    color: str
    pose: str
    faces_west: bool
    lost: bool
    hidden: bool
    radius: float
    length: float
    width: float
    turret: int
    marks: tuple[Tone, ...]
    passengers: int


class PieceDrawer:
    """Draws pieces, each as two stencils: a plan that turns with it, and what stays upright."""

    def __init__(self, stencils: Stencils, enlargement: float) -> None:
        self._stencils, self._enlargement = stencils, enlargement

    def draw(self, look: Appearance) -> tuple[str, str]:
        machine = look.machine
        plan, upright = self._machine(look) if machine else self._men(look)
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

    def _men(self, look: Appearance) -> tuple[str, str]:
        kit, squad = look.figure if look.figure in KITS else "rifle", look.squad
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

    def _machine(self, look: Appearance) -> tuple[str, str]:
        machine = look.figure
        if machine == "smoke":
            return "", self._smoke(look.radius or look.length / 2, "#f4f4f0")
        length, width = look.length or 2 * look.radius, look.width or 2 * look.radius
        if not look.length and machine in ("tank", "gun"):
            # The squad games measure these as they do a man, which is too small to make out.
            length, width = 3.2 * self._enlargement, 1.7 * self._enlargement
        use, along, across = self._stencils.use, length / 100, width / 50
        plan = use(
            cast(MACHINES.get(machine, MACHINES["crate"]), 3), f"scale({along:.4f} {across:.4f})"
        )
        if machine in TURRETED:
            plan += use(cast(TURRET, 3), f"rotate({-look.turret})scale({min(along, across):.4f})")
        return plan, self._smoke(width / 3, "#2b2926") if look.lost else ""

    def _smoke(self, radius: float, color: str) -> str:
        puffs = (-0.4, 0.1, 0.55), (0.35, 0.25, 0.6), (0, -0.35, 0.6), (0.45, -0.4, 0.45)
        cloud = "".join(
            tag("circle", cx=x, cy=y, r=size, fill=color, opacity=0.6) for x, y, size in puffs
        )
        return self._stencils.use(cloud, f"scale({number(radius)})")

    def _badges(self, look: Appearance) -> str:
        edge = {"stroke": INK, "stroke_width": 0.05}
        badges = "".join(
            tag("circle", cx=-0.7, cy=-1.9 + 0.5 * index, r=0.22, fill=MARKS[mark], **edge)
            for index, mark in enumerate(look.marks)
        )
        if look.passengers:
            badges += tag("circle", r=0.5, fill="#fff", **edge)
            badges += tag("text", str(look.passengers), y=0.24, font_size=0.7, fill=INK)
        return badges and self._stencils.use(badges, f"scale({number(self._enlargement)})")
