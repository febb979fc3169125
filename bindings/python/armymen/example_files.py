"""The example scenarios that come with the package."""

from pathlib import Path


def examples() -> dict[str, Path]:
    """Each example's file, by name: `Game.from_scenario(examples()["kitchen-table"])`."""
    return {path.stem: path for path in sorted(Path(__file__).parent.glob("scenarios/*.yaml"))}
