"""Learns to beat the random bot by REINFORCE, with numpy alone. It needs armymen[rl].

python examples/learning.py [BATTLES]
"""

import sys

import numpy

from armymen.rl import Environment, Observation, env

SCENARIO = {
    "ruleset": "one-page",
    "field": [24, 24],
    "turn_limit": 8,
    "sides": [
        {"name": "green", "units": [{"type": "rifleman", "at": [10, 4], "count": 3}]},
        {"name": "tan", "units": [{"type": "rifleman", "at": [10, 20], "count": 3}]},
    ],
}
RATE, DISCOUNT, NEAR = 0.3, 0.8, 10


def features(arena: Environment, observation: Observation) -> tuple[numpy.ndarray, ...]:
    """The legal actions; for each, which choice it is; and whether its actor has an enemy near."""
    tables, block = arena.tables(observation), len(arena.unit_choices)
    units = tables["units"]
    enemies = units[(units["in_play"] == 1) & (units["side"] != tables["game"]["viewer"])]
    gaps = numpy.hypot(units["x"][:, None] - enemies["x"], units["y"][:, None] - enemies["y"])
    near = numpy.append(gaps.min(axis=1, initial=99) < NEAR, False)

    legal = numpy.flatnonzero(observation["action_mask"])
    rows = numpy.minimum(legal // block, len(units))  # the side's own choices come last
    choices = legal - rows * block + block * (rows == len(units))
    return legal, choices, near[rows].astype(int)


def fight(
    arena: Environment, weights: numpy.ndarray, chance: numpy.random.Generator, seed: int
) -> tuple[float, numpy.ndarray]:
    """One battle's reward, and the change in the weights that it argues for."""
    change, recent, score = numpy.zeros_like(weights), numpy.zeros_like(weights), 0.0
    arena.reset(seed)
    while True:
        observation, reward, terminated, truncated, _ = arena.last()
        # A win is rare at first, so each casualty counts too, for the choices just before it.
        ours, theirs = arena.tables(observation)["sides"]["lost"]
        change += (reward + theirs - ours - score) * recent
        score = theirs - ours
        if terminated or truncated:
            return reward, change

        legal, choices, near = features(arena, observation)
        odds = numpy.exp(weights[choices, near] - weights[choices, near].max())
        odds /= odds.sum()
        picked = chance.choice(len(legal), p=odds)
        recent *= DISCOUNT
        numpy.add.at(recent, (choices, near), (numpy.arange(len(legal)) == picked) - odds)
        arena.step(legal[picked])


def learn(battles: int, trials: int, seed: int = 1) -> list[dict[str, int]]:
    """The results of the same trial battles before and after. None of them is learned from."""
    arena, chance = env(SCENARIO, bots={"tan": "random"}), numpy.random.default_rng(seed)
    weights = numpy.zeros((len(arena.unit_choices) + len(arena.side_choices), 2))

    def trial() -> dict[str, int]:
        rewards = [fight(arena, weights, chance, each)[0] for each in range(trials)]
        return {"won": rewards.count(1), "drawn": rewards.count(0), "lost": rewards.count(-1)}

    before = trial()
    for battle in range(battles):
        weights += RATE * fight(arena, weights, chance, trials + battle)[1]
    return [before, trial()]


if __name__ == "__main__":
    before, after = learn(int(sys.argv[1]) if sys.argv[1:] else 300, trials=200)
    print(f"before: {before}\nafter:  {after}")
