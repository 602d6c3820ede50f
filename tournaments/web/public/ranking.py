"""The standings as a reader needs them: each row with the reason that it is above the next."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django.conf import settings
from django.db.models import Sum
from django.utils.html import escape, format_html
from django.utils.safestring import mark_safe
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from scoring.tiebreaks import TIEBREAKS, Tiebreak, Value
from tournaments.models import Adjustment, Stage, Tournament
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.visibility import may_see_standings, published_heats
from tournaments.services.ranking.results import tiebreaks_of
from tournaments.services.ranking.standings import Standing, standings_of, telling_tiebreaks
from tournaments.templatetags.pages import figure

REASONS = {
    "progress": gettext_lazy("Ahead of %(name)s by going further"),
    "place": gettext_lazy("Ahead of %(name)s by a better place at their last table"),
    "seed": gettext_lazy("Ahead of %(name)s as the higher seed"),
    "lot": gettext_lazy("Ahead of %(name)s by lot"),
}
MOST_DECIMALS = 8


class Line(NamedTuple):
    row: Standing
    below: Standing | None
    """The next row, if the same stage ranked both."""
    stage: Stage
    adjustment: Decimal | None
    tiebreaks: Mapping[str, Tiebreak] = TIEBREAKS
    columns: Sequence[str] = ()

    @property
    def content(self) -> object:
        """All that the line shows, but for its rank."""
        row, below, name = self.row, self.below, self.row.decided_by
        parted: object = None
        if below and name and name in self.tiebreaks and name not in REASONS:
            parted = self.tiebreaks[name].label, row.tiebreaks[name], below.tiebreaks[name]
        own = row._replace(rank=0, tiebreaks={})
        return tuple(own), self.cells, self.adjustment, below and below.name, parted

    @property
    def cells(self) -> list[tuple[Value, bool]]:
        """Its figure in each column, and whether that is what puts it above the next."""
        return [(self.row.tiebreaks[name], name == self.row.decided_by) for name in self.columns]

    @property
    def reason(self) -> str:
        """Why it is ahead of the next row, as HTML. Empty where the points speak for themselves."""
        name = self.row.decided_by
        if self.below is None or name is None or name in ("points", "attendance"):
            return ""
        below = format_html("<bdi>{}</bdi>", self.below.name)
        if name in REASONS:
            return mark_safe(str(REASONS[name]) % {"name": below})
        ours, theirs = _told_apart(self.row.tiebreaks[name], self.below.tiebreaks[name])
        label = str(self.tiebreaks[name].label)
        # Other languages have their own rules for capitals.
        if get_language() == settings.LANGUAGE_CODE and label[1:].islower():
            label = label.lower()
        # Translators: the tiebreak's name begins with a capital. `ours` and `theirs` are the two figures.
        wording = _("Ahead of %(name)s on %(tiebreak)s, %(ours)s to %(theirs)s")
        return mark_safe(wording % {"name": below, "tiebreak": escape(label), "ours": ours, "theirs": theirs})


class Section(NamedTuple):
    """The lines that one stage ranked, and the tiebreaks that get a column there."""

    stage: Stage
    columns: Sequence[Tiebreak]
    lines: Sequence[Line]


class Ranking(NamedTuple):
    lines: list[Line]
    stages: Sequence[Stage]
    """Those that have begun."""
    final: bool = False
    hidden: bool = False
    notes: Sequence[str] = ()

    @property
    def has_results(self) -> bool:
        """Whether anyone has played. Until then only the lot would order the rows."""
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

    rows, tiebreaks = [row for row in standings.rows if row.is_listed], tiebreaks_of(tournament)
    lines = [
        Line(
            row,
            below if below and below.stage == row.stage else None,
            stages[row.stage],
            adjustment(row) if adjusted else None,
            tiebreaks,
        )
        for row, below in zip(rows, [*rows[1:], None], strict=False)
    ]
    return Ranking(lines, [stages[number] for number in begun], standings.final, notes=standings.notes)


def sections_of(lines: Iterable[Line], tiebreaks: Mapping[str, Tiebreak]) -> list[Section]:
    """The lines, grouped by the stage that ranked them. A bracket's have no tiebreak columns."""
    sections = []
    for stage, group in groupby(lines, attrgetter("stage")):
        own = list(group)
        names = telling_tiebreaks((line.row for line in own), () if stage.is_bracket else tiebreaks)
        columns = [tiebreaks[name] for name in names]
        sections.append(Section(stage, columns, [line._replace(columns=names) for line in own]))
    return sections


def _told_apart(first: Value, second: Value) -> tuple[str, str]:
    """Two figures with as many decimals as tell them apart: "4.33 to 4.33" would explain nothing."""
    for decimals in range(2, MOST_DECIMALS + 1):
        ours, theirs = figure(first, decimals), figure(second, decimals)
        if ours != theirs:
            break
    return ours, theirs
