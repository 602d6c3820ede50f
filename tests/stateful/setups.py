"""The tournaments that the machine runs."""

import random

SCALES = [
    {"kind": "places"},
    {"kind": "wins"},
    {"kind": "places", "bye": 7, "forfeit": -2},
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
    return players, [_random_stage(chance, game, cut) for cut in [None, *cuts]], settings


def _random_stage(chance, game, cut):
    size = min(chance.choice([2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8]), LARGEST_TABLE[game])
    stage = {"format": chance.choice(FORMATS + FORMATS[2:] * bool(cut)), "table_size": size, "entrants": cut}
    fills = ["short", "byes"]
    if game != "score-sheet":
        online = chance.random() < 0.3
        stage |= {"bot_level": "random", "online": online, "duplicate": online and chance.random() < 0.5}
        fills.append("bots")
    if stage["format"] in ("swiss", "rotation"):
        return stage | {"heats": chance.randint(1, 3), "fill": chance.choice(fills)}
    return stage | {"advance": chance.randint(1, size - 1 if stage["format"] == "knockout" else size // 2)}
