"""A scenario with secrets."""


def ambush(*hidden):
    """Tan's hidden men come first, so the umpire's ids would betray their number."""
    tan = [*({"type": type, "at": at} for type, at in hidden), {"type": "jeep", "at": [10, 66]}]
    return {
        "ruleset": "sandtrap",
        "field": [72, 72],
        "first": "green",
        "options": {"concealment": True, "free_setup": True},
        "terrain": [{"kind": "forest", "at": [36, 50], "radius": 14}],
        "sides": [
            {"name": "tan", "units": tan},
            {"name": "green", "units": [{"type": "light-tank", "at": [36, 14]}]},
        ],
    }
