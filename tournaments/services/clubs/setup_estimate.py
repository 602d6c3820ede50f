"""What a set-up comes to for a field of a given size: tables, heats and rough length."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import ngettext

from scoring.seating.sizes import table_sizes
from tournaments.models import Stage, Tournament
from tournaments.services.base.errors import Invalid
from tournaments.services.progression.next_heat import fewest_for, suited_heats
from tournaments.services.ranking.brackets import plan_for

# To find a seat, and to confirm the result.
CHANGEOVER_MINUTES = 5


@dataclass(frozen=True)
class StageOutline:
    """`tables`, `byes` and `house_bots` describe the first heat; `tables` gives each one's entrants."""

    stage: Stage
    entrants: int
    heats: int
    minutes: int
    tables: Sequence[int]
    byes: int
    house_bots: int


@dataclass(frozen=True)
class Outline:
    stages: Sequence[StageOutline]

    @property
    def heats(self) -> int:
        return sum(stage.heats for stage in self.stages)

    @property
    def minutes(self) -> int:
        return sum(stage.minutes for stage in self.stages)

    @property
    def tables(self) -> int:
        return max(len(stage.tables) for stage in self.stages)


def outline_of(tournament: Tournament, stages: Sequence[Stage], entrants: int) -> Outline:
    """What a set-up comes to for this many entrants. Neither the tournament nor its stages need be saved."""
    outlines = []
    for stage in stages:
        entrants = min(entrants, stage.entrants or entrants)
        if entrants < fewest_for(stage):
            raise Invalid(
                "too_few_entrants",
                ngettext(
                    "A heat needs %(count)s player.", "A heat needs %(count)s players.", fewest_for(stage)
                )
                % {"count": fewest_for(stage)},
            )
        outlines.append(_outline_stage(stage, entrants))
    return Outline(outlines)


def _outline_stage(stage: Stage, entrants: int) -> StageOutline:
    house_bots = 0
    if stage.is_bracket:
        tables = [len(node.sources) for node in plan_for(stage, entrants).in_heat(1)]
    else:
        size, smallest = stage.table_size_in(1), stage.playing_in(1).table_sizes[0]
        tables, _ = table_sizes(entrants, size=size, smallest=smallest, fill=stage.fill)
        if stage.fill == Stage.Fill.BOTS:
            house_bots = len(tables) * size - sum(tables)
    heats = stage.heats or suited_heats(stage, entrants)
    minutes = sum(
        (stage.minutes or stage.playing_in(heat + 1).minutes) + CHANGEOVER_MINUTES for heat in range(heats)
    )
    return StageOutline(stage, entrants, heats, minutes, tables, entrants - sum(tables), house_bots)
