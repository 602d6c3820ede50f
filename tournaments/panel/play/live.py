"""The live screen: the next step, and every table of a heat."""

from functools import cached_property
from typing import Any

from django.db.models import Count, Exists, OuterRef, Sum
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy

from tournaments.models import Heat, LateRound, Match, Reseating, Revision, Seat, SitOut
from tournaments.panel.screen import PAGE_SIZE, Screen
from tournaments.services.base.queue import worker_is_alive
from tournaments.services.base.series import night_after
from tournaments.services.heats.clock import suited_minutes
from tournaments.services.heats.seats import seats_left_to_bots, without_table
from tournaments.services.matches.calls import open_calls
from tournaments.services.matches.late_rounds import question_at
from tournaments.services.reports.backups import BackupState, backup_state
from tournaments.services.reports.bracket_tables import draws_on_the_line, table_titles, waiting_in
from tournaments.services.reports.next_step import next_step
from tournaments.services.reports.table_states import (
    count_tables,
    matches_in_view,
    met_before,
    spare_seats,
    table_states,
    unseated_in,
)
from tournaments.web.live import etag_for, fragment
from tournaments.web.public.drawing import Drawing

FILTERS = {
    "disputed": gettext_lazy("Disputed"),
    "bots_failed": gettext_lazy("Bots stuck"),
    "finished": gettext_lazy("To confirm"),
    "over_time": gettext_lazy("Over time"),
    "playing": gettext_lazy("Playing"),
    "confirmed": gettext_lazy("Confirmed"),
}
MOST_NAMED = 6


def step_context(screen: Screen) -> dict[str, Any]:
    """For panel/play/step.html."""
    step = next_step(screen.tournament)
    context: dict[str, Any] = {"step": step}
    if step.code == "finished":
        context["next_night"] = night_after(screen.tournament)
        context["is_final"] = screen.tournament.nights.filter(is_final=True).exists()
    if step.code == "confirm":
        waiting = screen.tournament.matches.open().filter(status=Match.Status.FINISHED)
        context["seen"] = " ".join(f"{pk}:{version}" for pk, version in waiting.values_list("pk", "version"))
    if step.code == "late_round" and step.match:
        context["late"] = question_at(step.match)
    if step.code == "start_clock" and step.heat:
        context["minutes"] = suited_minutes(step.heat)
    if step.code == "decide_reseating":
        context["question"] = Reseating.objects.undecided(screen.tournament).first()
    return context


class Live(Screen):
    title = gettext_lazy("Tables")
    tab = "tables"
    template_name = "panel/play/live.html"

    @cached_property
    def heats(self) -> list[Heat]:
        return list(self.tournament.heats.with_stage())

    @cached_property
    def shown(self) -> Heat | None:
        """The heat asked for, or else the latest."""
        asked = (heat for heat in self.heats if str(heat.number) == self.request.GET.get("heat"))
        return next(asked, self.heats[-1] if self.heats else None)

    @cached_property
    def counts(self) -> dict[str, int]:
        return dict(count_tables(self.shown)) if self.shown else {}

    @cached_property
    def worker_stopped(self) -> bool:
        seats_itself = self.tournament.auto_seat and self.tournament.state == "running"
        return bool(seats_itself or self.counts.get("with_bots")) and not worker_is_alive()

    @cached_property
    def backups(self) -> BackupState | None:
        return backup_state()

    @cached_property
    def calls(self) -> list[Match]:
        return list(open_calls(self.tournament))

    @cached_property
    def etag(self) -> str:
        revision = Revision.objects.values_list("standings", "seating").get(pk=self.tournament.pk)
        matches = self.tournament.matches.open().aggregate(Count("pk"), Sum("version"))
        calls = [(match.pk, match.called_at) for match in self.calls]
        return etag_for(revision, matches, calls, self.counts, self.worker_stopped, self.backups)

    def context(self) -> dict[str, Any]:
        # The tag is read first, so that it is never newer than the page.
        context = {"etag": self.etag, "heats": self.heats, "worker_stopped": self.worker_stopped}
        context |= {"backups": self.backups, "calls": self.calls}
        context |= step_context(self) | {"reseatings": list(Reseating.objects.undecided(self.tournament))}
        return context | self.tables(self.shown) if self.shown else context

    def tables(self, heat: Heat) -> dict[str, Any]:
        states, state = table_states(heat), self.request.GET.get("state", "")
        matches = matches_in_view(heat).annotate(over_time=states["over_time"], stuck=states["bots_failed"])
        matches = matches.annotate(came_late=Exists(LateRound.objects.waiting().filter(match=OuterRef("pk"))))
        if state in states:
            matches = matches.filter(states[state])
        if self.search.isdecimal():
            matches = matches.filter(table=int(self.search[:9]))
        elif self.search:
            seats = Seat.objects.filter(entrant__in=self.named(self.tournament.entrants.all()))
            matches = matches.filter(pk__in=seats.values("match"))
        met = met_before(heat) if heat.status == Heat.Status.DRAFT else {}
        page, sit_outs = self.page_of(matches), list(heat.sit_outs.select_related("entrant"))
        unseated = list(unseated_in(heat)[: MOST_NAMED + 1])
        waiting = waiting_in(heat) if heat.stage.is_bracket and heat == self.heats[-1] else []
        return {
            "heat": heat,
            "page": page,
            "titles": table_titles(heat.stage),
            "draws": draws_on_the_line(heat.stage, page),
            "waiting": waiting[:PAGE_SIZE],
            "more_waiting": len(waiting[PAGE_SIZE:]),
            "counts": self.counts,
            "state": state,
            "filters": [
                (name, label, self.counts[name])
                for name, label in FILTERS.items()
                if self.counts[name] or name == state
            ],
            "met": met,
            "repeats": sum(map(len, met.values())) // 2,
            "sit_outs": sit_outs,
            "has_bye": any(each.kind == SitOut.Kind.BYE for each in sit_outs),
            "unseated": unseated[:MOST_NAMED],
            "more_unseated": bool(unseated[MOST_NAMED:]),
            "has_room": heat.status == Heat.Status.PUBLISHED and spare_seats(heat).exists(),
            "can_pair": without_table(heat).count() >= heat.playing.table_sizes[0],
            "left_to_bots": seats_left_to_bots(heat),
        }


class LiveRegion(Live):
    """What the live screen polls."""

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        def build() -> str:
            context = self.found | self.context() | {"search": self.search}
            return render_to_string("panel/play/region.html", context, request)

        return fragment(request, self.etag, build)


class Bracket(Screen):
    """The public drawing, which an organiser sees here even while it is hidden from the public."""

    title = gettext_lazy("Bracket")
    tab = "tables"
    template_name = "panel/play/bracket.html"

    def context(self) -> dict[str, Any]:
        stage = self.heat.stage
        heats = list(stage.seated_heats.with_stage()) if stage.is_bracket else []
        drawing = Drawing(stage, heats, self.request.GET.get("to", "")) if heats else None
        return {"stage": stage, "drawing": drawing}
