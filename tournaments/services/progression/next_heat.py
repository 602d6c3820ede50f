"""Which heat comes next, if any."""

from itertools import count
from typing import NamedTuple

from tournaments.limits import MAX_HEATS
from tournaments.models import Entrant, Heat, Reseating, Stage, Tournament
from tournaments.services.ranking.brackets import plan_for, tree_of

FEWEST_SWISS_HEATS = 3
MOST_ROTATION_HEATS = 8


class NextHeat(NamedTuple):
    stage: Stage
    begins_stage: bool


def suited_heats(stage: Stage, entrants: int) -> int:
    """How many heats the stage takes for a field of this size, unless the organiser says otherwise."""
    size = stage.table_size
    if stage.is_bracket:
        return plan_for(stage, entrants).heats
    if stage.games:
        return len(stage.games)
    if entrants <= size:
        return 1
    if stage.format == Stage.Format.SWISS:
        # Enough for only one entrant to have won every match.
        return max(FEWEST_SWISS_HEATS, next(heats for heats in count(1) if size**heats >= entrants))
    if size == 2:
        return min(entrants - 1 + entrants % 2, MAX_HEATS)
    return min(max((entrants - 1) // (size - 1), 2), MOST_ROTATION_HEATS)


def fewest_for(stage: Stage) -> int:
    """The fewest entrants with whom a heat can be played."""
    filled = stage.fill == Stage.Fill.BOTS and not stage.is_bracket
    return 1 if filled else stage.smallest_table


def latest_heat(tournament: Tournament) -> Heat | None:
    """The last heat that was published."""
    return tournament.heats.shown().last()


def next_heat(tournament: Tournament) -> NextHeat | None:
    """What follows the last published heat. None if nothing does, or too few are left to play it."""
    stages = list(tournament.stages.all())
    last = latest_heat(tournament)
    if last is None:
        return NextHeat(stages[0], begins_stage=True)
    stage, *later = [each for each in stages if each.number >= last.stage.number]
    left = Entrant.objects.in_field(stage).present().count()
    if stage.is_bracket:
        goes_on = not tree_of(stage).is_over()
    else:
        goes_on = last.number_in_stage < (stage.heat_count or 0) and left >= fewest_for(stage)
    if goes_on:
        return NextHeat(stage, begins_stage=False)
    if later and left >= max(fewest_for(later[0]), 2):
        return NextHeat(later[0], begins_stage=True)
    return None


def is_over(tournament: Tournament) -> bool:
    """Whether the last match is confirmed and nothing is in question."""
    waiting = tournament.matches.open().exists() or Reseating.objects.undecided(tournament).exists()
    return not waiting and next_heat(tournament) is None
