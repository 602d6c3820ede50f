"""Starting points for the set-up form. Everything that they fill in can be changed there."""

from typing import NamedTuple

from tournaments.services.clubs.stages import StageSettings


class Preset(NamedTuple):
    name: str
    summary: str
    stages: tuple[StageSettings, ...]


PRESETS = {
    "club-night": Preset(
        "Club night",
        "Three heats with new opponents each time. Everyone plays all evening, and most points wins.",
        ({"format": "rotation", "heats": 3},),
    ),
    "swiss-top-cut": Preset(
        "Swiss with a top cut",
        "Three heats against players on similar points, then the best eight play a knockout for the title.",
        ({"format": "swiss", "heats": 3}, {"format": "knockout", "entrants": 8}),
    ),
    "knockout": Preset(
        "Knockout",
        "The top half of each table goes on, until one table is left.",
        ({"format": "knockout"},),
    ),
    "league": Preset(
        "League",
        "As many heats as it takes to meet nearly everyone, over an afternoon or a season.",
        ({"format": "rotation"},),
    ),
}
