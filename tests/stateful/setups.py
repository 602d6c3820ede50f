"""The tournaments that the machine runs."""

import random

SCALES = [
    {"kind": "places"},
    {"kind": "wins"},
    {"kind": "places", "bye": 7, "forfeit": -2},
    {"kind": "places", "best": 1},
    {"kind": "places", "best": 2, "bye": 5, "forfeit": -2},
    {"kind": "wins", "best": 2, "total": "mean"},
    {
        "kind": "custom",
        "custom": {str(size): [3 - place**2 for place in range(size)] for size in range(2, 9)},
    },
]
FORMATS = ["swiss", "rotation", "knockout", "double-knockout"]
SHEETS = [
    {},
    {"title": "Lines", "categories": ["Gains", {"name": "Loans", "weight": -1}], "ties": ["Loans"]},
    {"title": "Order", "entry": "places"},
]
WITH_BOTS = [{"game": "bag-of-chips"}, {"game": "swap", "options": {"round_limit": 10}}]
LARGEST_TABLE = {"score-sheet": 8, "bag-of-chips": 5, "swap": 4}


def random_setup(chance):
    """The number of players, the stages and the other settings."""
    game = chance.choice(["score-sheet"] * 4 + ["bag-of-chips", "bag-of-chips", "swap"])
    cuts = chance.choice([[], [], [8], [8], [6], [4], [8, 3]])
    settings = {
        "game": game,
        "options": {"score-sheet": {"rounds": chance.choice([1, 1, 2])}, "swap": {"round_limit": 10}}.get(
            game
        ),
        "scale": chance.choice(SCALES),
        "seeding": chance.choice(["order", "lot"]),
        "confirmation": chance.choice(["none", "player", "organiser"]),
        "random_seed": str(chance.random()),
    }
    if game == "score-sheet":
        settings["options"] |= random.Random(settings["random_seed"]).choice(SHEETS)
    players = chance.randint(2, 14) if chance.random() < 0.3 else chance.randint(9, 12)
    mixed, all_online = (game != "score-sheet" and chance.random() < odds for odds in (0.5, 0.35))
    stages = [_random_stage(chance, game, cut, mixed, all_online) for cut in [None, *cuts]]
    if "best" in settings["scale"] and "heats" in stages[0] and not mixed:
        stages[0] |= {"heats": 3, "fill": "byes"}
    return players, stages, settings


def _random_stage(chance, game, cut, mixed, all_online):
    size = min(chance.choice([2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8]), LARGEST_TABLE["swap" if mixed else game])
    stage = {"format": chance.choice(FORMATS + FORMATS[2:] * bool(cut)), "table_size": size, "entrants": cut}
    fills = ["short", "byes"]
    if game != "score-sheet":
        online = all_online or chance.random() < 0.15
        stage |= {"bot_level": "random", "online": online, "duplicate": online and chance.random() < 0.5}
        fills += ["bots"] * (4 if mixed else 1)
    if mixed:
        stage["games"] = chance.sample(WITH_BOTS, 2)
    if stage["format"] in ("swiss", "rotation"):
        return stage | {"heats": chance.randint(1 + mixed, 3), "fill": chance.choice(fills)}
    return stage | {"advance": chance.randint(1, size - 1 if stage["format"] == "knockout" else size // 2)}
