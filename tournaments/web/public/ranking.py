"""The standings as a reader needs them: each row with the reason that it is above the next."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from django.db.models import Sum

from scoring.tiebreaks import TIEBREAKS
from tournaments.models import Adjustment, Stage, Tournament
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.visibility import may_see_standings, published_heats
from tournaments.services.ranking.standings import Standing, standings_of, tiebreaks_in_force
from tournaments.templatetags.pages import figure

BRACKET_REASONS = {
    "progress": "by going further",
    "place": "by a better place at their last table",
    "seed": "as the higher seed",
}
MOST_DECIMALS = 8


class Line(NamedTuple):
    row: Standing
    below: Standing | None
    """The next row, if the same stage ranked both."""
    stage: Stage
    adjustment: Decimal | None

    @property
    def content(self) -> object:
        """All that the line shows, but for its rank."""
        return self.row[1:], self.below and self.below[1:], self.adjustment, self.stage.is_bracket

    @property
    def tiebreaks(self) -> Mapping[str, Fraction | int]:
        return tiebreaks_in_force(self.row, self.stage)

    @property
    def reason(self) -> str:
        """Ends the sentence "Ahead of NAME ...". Empty where the points speak for themselves."""
        name = self.row.decided_by
        if self.below is None or name is None or name == "points":
            return ""
        if name in BRACKET_REASONS:
            return BRACKET_REASONS[name]
        ours, theirs = _told_apart(self.row.tiebreaks[name], self.below.tiebreaks[name])
        return f"on {TIEBREAKS[name].label.lower()}, {ours} to {theirs}"


class Ranking(NamedTuple):
    lines: list[Line]
    stages: Sequence[Stage]
    """Those that have begun."""
    final: bool = False
    hidden: bool = False

    @property
    def has_results(self) -> bool:
        """Until then only the lot would order the rows, which means nothing."""
        return any(line.row.played for line in self.lines)


def ranking_of(tournament: Tournament, stage: int | None = None) -> Ranking:
    """As they stand, or as an earlier stage left them."""
    if not may_see_standings(PUBLIC, tournament):
        return Ranking([], [], hidden=True)
    stages = {each.number: each for each in tournament.stages.all()}
    begun = sorted(set(published_heats(tournament).values_list("stage__number", flat=True)))
    standings = standings_of(tournament, stage=stage if stage in begun[:-1] else None)
    adjustments = Adjustment.objects.filter(stage__tournament=tournament).standing().order_by()
    totals = adjustments.values_list("entrant_id", "stage__number").annotate(total=Sum("points"))
    adjusted = {(entrant, number): total for entrant, number, total in totals}

    def adjustment(row: Standing) -> Decimal | None:
        """What is in the points shown: a bracket's run on from the stage before."""
        number, total = row.stage, adjusted.get((row.entrant, row.stage), Decimal())
        while number > 1 and stages[number].is_bracket:
            number -= 1
            total += adjusted.get((row.entrant, number), 0)
        return total or None

    rows = standings.rows
    lines = [
        Line(row, below if below and below.stage == row.stage else None, stages[row.stage], adjustment(row))
        for row, below in zip(rows, [*rows[1:], None], strict=False)
    ]
    return Ranking(lines, [stages[number] for number in begun], standings.final)


def _told_apart(first: Fraction | int, second: Fraction | int) -> tuple[str, str]:
    """With as many decimals as it takes: "4.33 to 4.33" would explain nothing."""
    pairs = [(figure(first, decimals), figure(second, decimals)) for decimals in range(2, MOST_DECIMALS + 1)]
    return next((pair for pair in pairs if pair[0] != pair[1]), pairs[-1])
