"""Starting points for the set-up form. Everything that they fill in can be changed there."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from roundkeeper.messages import Message
from tournaments.services.clubs.stages import StageSettings


class Preset(NamedTuple):
    """A starting point for the set-up. One that follows a published rule also gives its `settings`."""

    name: str
    summary: str
    stages: tuple[StageSettings, ...]
    settings: Mapping[str, Any] = {}
    # The tournament is the first night of a new season.
    starts_season: bool = False


def _custom(*rows: list[float], **more: object) -> dict[str, object]:
    return {"kind": "custom", "custom": {str(len(row)): row for row in rows}, **more}


CATAN = {"title": "Catan", "score_name": Message("Victory points"), "winner_at_least": 10}
ANY_GAME = {"game": "score-sheet", "options": {}}
THREE_AT_FOURS: StageSettings = {"format": "rotation", "heats": 3, "table_size": 4}

SHAPES = {
    "club-night": Preset(
        Message("Club night"),
        Message(
            "Three heats with new opponents each time. Everyone plays all evening, and most points wins."
        ),
        ({"format": "rotation", "heats": 3},),
    ),
    "swiss-top-cut": Preset(
        Message("Swiss with a top cut"),
        Message(
            "Three heats against players on similar points, then the best eight play a knockout for the "
            "title."
        ),
        ({"format": "swiss", "heats": 3}, {"format": "knockout", "entrants": 8}),
    ),
    "knockout": Preset(
        Message("Knockout"),
        Message("The top half of each table goes on, until one table is left."),
        ({"format": "knockout"},),
    ),
    "league": Preset(
        Message("League"),
        Message(
            "A season of club nights, with whoever comes each time. Name it, and set up its first night."
        ),
        ({"format": "rotation", "heats": 3},),
        starts_season=True,
    ),
    "round-robin": Preset(
        Message("Round robin"),
        Message("As many heats as it takes for the same people to meet nearly everyone."),
        ({"format": "rotation"},),
    ),
}
RULE_SETS = {
    "catan": Preset(
        Message("Catan qualifier"),
        Message(
            "Three games, ranked by wins, then victory points, then summed percentages of the table; the "
            "best 16 play semi-finals, whose winners play the final."
        ),
        (
            {**THREE_AT_FOURS, "minutes": 75},
            {"format": "knockout", "table_size": 4, "entrants": 16, "advance": 1, "minutes": 90},
        ),
        {
            "game": "score-sheet",
            "options": CATAN,
            "scale": {"kind": "wins"},
            "tiebreaks": ["score", "score_percent"],
        },
    ),
    "riichi": Preset(
        Message("Riichi mahjong"),
        Message(
            "By the European rules, a game earns (points − 30,000) ÷ 1,000, plus 15, 5, −5 or −15 for the "
            "place."
        ),
        ({"format": "rotation", "heats": 4, "table_size": 4, "fill": "byes", "minutes": 90},),
        {
            "game": "score-sheet",
            "options": {
                "title": Message("Riichi mahjong"),
                "score_name": Message("Table points"),
                "sum": 120_000,
            },
            "scale": _custom([15, 5, -5, -15], per_score=0.001, score_base=30_000),
            "tiebreaks": [],
        },
    ),
    "commander": Preset(
        Message("Commander"),
        Message("A win earns 5 points, a draw 1 each and a loss nothing, with no scores to enter."),
        ({"format": "swiss", "heats": 3, "table_size": 4, "minutes": 75},),
        {
            "game": "score-sheet",
            "options": {"title": "Commander", "entry": "places"},
            "scale": _custom([5, 0, 0, 0], draw=1),
            "tiebreaks": ["wins", "opponents", "lot"],
        },
    ),
    "europe-masters": Preset(
        Message("Europe Masters"),
        Message(
            "Teams of four play four games, and their places earn 5, 3, 2 and 1 for the team; then mean "
            "place, most seconds and most thirds. Name the games, and give the list of players a team "
            "column."
        ),
        ({"format": "rotation", "table_size": 4, "minutes": 120, "games": [ANY_GAME] * 4},),
        {
            "game": "score-sheet",
            "options": {},
            "scale": _custom([5, 3, 2, 1], [5, 2.5, 1], [5, 1]),
            "tiebreaks": ["mean_place", "countback"],
        },
    ),
    "games-expo": Preset(
        Message("Heats and a final table"),
        Message(
            "As at the UK Games Expo of 2016: points by place (4, 3, 2, 1 until you change them), then the "
            "sum of scores, and the best four play a final table."
        ),
        (THREE_AT_FOURS, {"format": "knockout", "table_size": 4, "entrants": 4, "advance": 1}),
        {
            "game": "score-sheet",
            "options": {},
            "scale": _custom([4, 3, 2, 1], [4, 2.5, 1], [4, 1]),
            "tiebreaks": ["score"],
        },
    ),
    "ladder": Preset(
        Message("Club ladder"),
        Message(
            "People choose their own tables, with any game at each. A match earns opponents beaten ÷ "
            "opponents faced, and the ladder goes by the average."
        ),
        ({"format": "rotation", "heats": 10, "by_hand": True},),
        {"scale": {"kind": "places", "first": 1, "last": 0, "total": "mean"}, "tiebreaks": []},
    ),
    "catan-club": Preset(
        Message("Catan club"),
        Message(
            "As one club scored in 1998: 100 × victory points ÷ the table’s mean, plus 12, 8, 4 or 0 for "
            "the place."
        ),
        ({"format": "rotation", "heats": 5, "table_size": 4, "minutes": 75},),
        {
            "game": "score-sheet",
            "options": CATAN,
            "scale": _custom([12, 8, 4, 0], per_mean=100),
            "tiebreaks": [],
        },
    ),
}
PRESETS = SHAPES | RULE_SETS
