"""Small records, and the verdicts on them."""

from games.records import read_record
from games.replay import replay, verify

CHIPS = ["green"] * 4 + ["red"] * 3 + ["orange"] * 2 + ["purple"] + ["yellow"] * 4
SEATS = [{"plus": ["9", "x22"], "minus": "71"}, {"plus": ["1", "45"], "minus": "200"}]
CHIPS_ROUND = {"chips": CHIPS, "seats": SEATS}


def raw(game, *rounds, players=2, **more):
    return {"game": game, "players": players, "rounds": list(rounds), **more}


def record(*args, **kwargs):
    return read_record(raw(*args, **kwargs))


def result(*args, **kwargs):
    return replay(record(*args, **kwargs))


def refusal(*args, **kwargs):
    verdict = verify(raw(*args, **kwargs))
    assert not verdict["valid"]
    return verdict
