"""Sentences that warn an organiser of something that the rules will do, and that they may not expect."""

from collections.abc import Sequence

from django.db.models import Count, F
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.models import Heat, KeepApart, Match, Seat, Stage
from tournaments.services.reports.bracket_tables import draws_on_the_line

MOST_SENTENCES = 3
SETTLE_A_DRAW = gettext_lazy("To settle it another way, open the table and declare the result.")
PENALTY_IN_BRACKET = gettext_lazy(
    "A knockout ranks by who goes on, so points given in it change nobody’s rank. To change who goes "
    "on, declare that table’s result or forfeit the seat."
)


def draws_warning(heat: Heat) -> str:
    """Where a draw in a knockout's heat goes to the higher seed."""
    if not heat.stage.is_bracket:
        return ""
    draws = draws_on_the_line(heat.stage, Match.objects.whole().filter(heat=heat, finished=True))
    return f"{_first_few([*draws.values()])} {SETTLE_A_DRAW}" if draws else ""


def wishes_warning(heat: Heat) -> str:
    """The pins, the pairs to keep apart and the teams that a heat's seating does not honour."""
    pinned = Seat.objects.filter(heat=heat, entrant__pinned_table__isnull=False)
    elsewhere = pinned.exclude(entrant__pinned_table=F("match__table")).select_related("entrant", "match")
    unmet = [
        _("%(seat)s is pinned to table %(pinned_table)s, but sits at table %(table)s.")
        % {"seat": seat.name, "pinned_table": seat.entrant.pinned_table, "table": seat.match.table}
        for seat in elsewhere
        if seat.entrant
    ]
    pairs = list(
        KeepApart.objects.filter(first__tournament=heat.tournament_id).select_related("first", "second")
    )
    tables = dict(heat.seats.values_list("entrant_id", "match__table")) if pairs else {}
    unmet += (
        _("%(pair)s were to be kept apart, but share table %(tables)s.")
        % {"pair": pair, "tables": tables[pair.first_id]}
        for pair in pairs
        if tables.get(pair.first_id, 0) == tables.get(pair.second_id)
    )
    in_teams = heat.seats.filter(entrant__team__gt="").order_by("match__table", "entrant__team")
    together = in_teams.values_list("match__table", "entrant__team").annotate(count=Count("pk"))
    unmet += (
        _("%(count)s members of %(team)s share table %(table)s.")
        % {"count": count, "team": team, "table": table}
        for table, team, count in together.filter(count__gt=1)
    )
    return _first_few(unmet)


def penalty_warning(stage: Stage) -> str:
    """A warning that a penalty or a bonus changes no rank in this stage, or "" where it does."""
    return str(PENALTY_IN_BRACKET) if stage.is_bracket else ""


def _first_few(sentences: Sequence[str]) -> str:
    rest = len(sentences) - MOST_SENTENCES
    return " ".join(
        [*sentences[:MOST_SENTENCES], *[_("Others like these: %(rest)s.") % {"rest": rest}] * (rest > 0)]
    )
