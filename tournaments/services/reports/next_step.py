"""What a tournament is waiting for from its organiser."""

from dataclasses import dataclass, replace
from typing import Literal

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournaments.models import Entrant, Heat, LateRound, Match, Reseating, Stage, Tournament
from tournaments.services.heats.publishing import is_current
from tournaments.services.progression.cuts import lot_decides_cut
from tournaments.services.progression.next_heat import fewest_for, next_heat
from tournaments.services.ranking.standings import standings_of
from tournaments.services.ranking.teams import team_standings_of
from tournaments.services.reports.cautions import draws_warning, wishes_warning
from tournaments.services.reports.table_states import count_tables, matches_in_view, table_states

Code = Literal[
    "add_players",
    "check_in",
    "seat",
    "seat_again",
    "publish",
    "start_clock",
    "wait",
    "call_time",
    "confirm",
    "settle_dispute",
    "decide_reseating",
    "late_round",
    "finished",
]


@dataclass(frozen=True)
class NextStep:
    """`heat` and `match` are what the step acts on; `number` is the heat to seat."""

    code: Code
    heading: str
    detail: str = ""
    warning: str = ""
    heat: Heat | None = None
    match: Match | None = None
    number: int | None = None
    # The stage of the heat to seat.
    stage: Stage | None = None


def next_step(tournament: Tournament) -> NextStep:
    heat = tournament.heats.with_stage().last()
    if Reseating.objects.undecided(tournament).exists():
        detail = _(
            "Later tables were seated from the old result. Keep them as they are, or have them replayed."
        )
        return NextStep("decide_reseating", _("A correction changed who goes on"), detail)
    if step := _late_round(tournament):
        return step
    if heat and tournament.matches.open().exists():
        return replace(_during_play(heat), warning=draws_warning(heat))
    upcoming = next_heat(tournament)
    if upcoming is None:
        return replace(_finished(tournament), warning=draws_warning(heat) if heat else "")
    if heat is None:
        return _before_start(tournament, upcoming.stage)
    if heat.status == Heat.Status.DRAFT:
        too_few = heat.number == 1 and tournament.entrants.present().count() < fewest_for(heat.stage)
        return _before_start(tournament, heat.stage) if too_few else _with_draft(heat)
    heading = _("Every result of heat %(heat)s is in") % {"heat": heat.number}
    if not upcoming.begins_stage:
        return NextStep(
            "seat", heading, warning=draws_warning(heat), number=heat.number + 1, stage=upcoming.stage
        )
    detail = _("The next heat begins a new stage: %(stage)s.") % {"stage": upcoming.stage}
    warning = f"{draws_warning(heat)} {_lot_warning(upcoming.stage)}".strip()
    return NextStep("seat", heading, detail, warning, number=heat.number + 1, stage=upcoming.stage)


def _late_round(tournament: Tournament) -> NextStep | None:
    late = (
        LateRound.objects.waiting()
        .filter(match__tournament=tournament)
        .values_list("match", flat=True)
        .first()
    )
    if late is None or (match := Match.objects.read_whole(late)) is None:
        return None
    detail = _("It does not count unless you accept it.")
    return NextStep(
        "late_round",
        _("A round came late at table %(table)s") % {"table": match.table},
        detail,
        heat=match.heat,
        match=match,
    )


def _before_start(tournament: Tournament, stage: Stage) -> NextStep:
    present = tournament.entrants.present().count()
    expected = tournament.entrants.filter(status=Entrant.Status.EXPECTED).count()
    if present >= fewest_for(stage):
        warning = (
            ngettext(
                "Not checked in, and so left out: %(count)s player.",
                "Not checked in, and so left out: %(count)s players.",
                expected,
            )
            % {"count": expected}
            if expected
            else ""
        )
        detail = _("You see the tables before anyone else does.")
        return NextStep(
            "seat",
            ngettext("%(count)s player ready", "%(count)s players ready", present) % {"count": present},
            detail,
            warning,
            number=1,
            stage=stage,
        )
    if expected:
        return NextStep(
            "check_in", _("Check players in as they arrive"), _("Only those checked in get a seat.")
        )
    return NextStep(
        "add_players",
        _("Who is playing?"),
        _("A heat needs at least %(count)s.") % {"count": fewest_for(stage)},
    )


def _with_draft(heat: Heat) -> NextStep:
    if not is_current(heat):
        detail = _("Someone has come or gone since it was seated, or the seeds have changed.")
        if heat.by_hand:
            detail = _(
                "Someone at these tables has left. Exchange them, take their table away, or draw the heat."
            )
        return NextStep(
            "seat_again", _("%(heat)s is out of date") % {"heat": heat}, detail, heat=heat, number=heat.number
        )
    by_lot = _lot_warning(heat.stage) if heat.number_in_stage == 1 else ""
    warning = f"{by_lot} {wishes_warning(heat)}".strip()
    detail = _("Only organisers can see it. Publishing shows every player their seat.")
    return NextStep(
        "publish", _("%(heat)s is a draft") % {"heat": heat}, detail, warning, heat=heat, number=heat.number
    )


def _during_play(heat: Heat) -> NextStep:
    counts, states = count_tables(heat), table_states(heat)
    matches = matches_in_view(heat)
    if match := matches.filter(states["disputed"]).first():
        heading = _("Table %(table)s is calling you") % {"table": match.table}
        return NextStep(
            "settle_dispute", heading, _("“%(text)s”") % {"text": match.dispute}, heat=heat, match=match
        )
    left = (
        ngettext("%(count)s table still playing.", "%(count)s tables still playing.", counts["playing"])
        % {"count": counts["playing"]}
        if counts["playing"]
        else ""
    )
    if counts["finished"]:
        return NextStep(
            "confirm",
            ngettext("%(count)s result to confirm", "%(count)s results to confirm", counts["finished"])
            % {"count": counts["finished"]},
            left,
            heat=heat,
        )
    if late := matches.filter(states["over_time"], last_round=None).count():
        return NextStep(
            "call_time",
            ngettext("Time is up at %(count)s table", "Time is up at %(count)s tables", late)
            % {"count": late},
            heat=heat,
        )
    untimed = heat.status == Heat.Status.PUBLISHED and heat.deadline is None
    if untimed and heat.matches.filter(dealt=False, finished=False).exists():
        detail = _("Tables can play with or without the clock.")
        return NextStep("start_clock", _("%(heat)s is published") % {"heat": heat}, detail, heat=heat)
    return NextStep("wait", _("Waiting for results"), left, heat=heat)


def _finished(tournament: Tournament) -> NextStep:
    if teams := [row.name for row in team_standings_of(tournament).rows if row.rank == 1]:
        heading = (
            _("%(count)s teams share first place") % {"count": len(teams)}
            if teams[1:]
            else _("%(team)s is the champion team") % {"team": teams[0]}
        )
        return NextStep("finished", heading, _("Every result is in."))
    first = [row.name for row in standings_of(tournament).rows if row.rank == 1]
    if len(first) == 1:
        return NextStep(
            "finished", _("%(name)s is the champion") % {"name": first[0]}, _("Every result is in.")
        )
    return NextStep(
        "finished", _("%(count)s players share first place") % {"count": len(first)}, _("Every result is in.")
    )


def _lot_warning(stage: Stage) -> str:
    if (pair := lot_decides_cut(stage)) is None:
        return ""
    last_in, first_out = pair
    return _(
        "A lot decides the cut: %(last_in)s goes on and %(first_out)s does not, with nothing in "
        "their results to part them. To settle it another way, give one of them a bonus."
    ) % {"last_in": last_in.name, "first_out": first_out.name}
