"""Any scenario as a PettingZoo environment. It needs the extra: pip install "armymen[rl]"."""

try:
    import pettingzoo  # noqa: F401
except ImportError as error:
    raise ImportError('armymen.rl needs PettingZoo: pip install "armymen[rl]"') from error

from .environment import Environment, Observation, env

__all__ = ["Environment", "Observation", "env"]
