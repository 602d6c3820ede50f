from typing import Any

from django.db.models import Case, Count, When
from django.utils.translation import gettext_lazy

from tournaments.models import Tournament
from tournaments.panel.phones import reach
from tournaments.panel.screen import Screen
from tournaments.panel.setup.presets import RULE_SETS, SHAPES
from tournaments.services.base.visibility import organised_clubs, organised_tournaments
from tournaments.services.clubs.whole_server import organises_every_club
from tournaments.services.reports.backups import backup_state

RUNNING_FIRST = Case(*(When(state=state, then=n) for n, state in enumerate(("running", "open", "finished"))))


class Home(Screen):
    title = gettext_lazy("Tournaments")
    template_name = "panel/home.html"

    def context(self) -> dict[str, Any]:
        tournaments = organised_tournaments(self.actor).order_by(RUNNING_FIRST, "-pk")
        rows = (
            self.named(tournaments)
            .select_related("club")
            .prefetch_related("stages")
            .annotate(players=Count("entrants"))
        )
        clubs = organised_clubs(self.actor)
        return {
            "page": self.page_of(rows),
            "current": tournaments.filter(sample=None).exclude(state=Tournament.State.FINISHED).first(),
            "asking": organised_clubs(self.actor)
            .filter(players__asked_to_go_at__isnull=False)
            .annotate(asking=Count("players")),
            "backups": backup_state(),
            "clubs": clubs.count(),
            "first_club": clubs.first(),
            "is_empty": not self.search and not tournaments.filter(sample=None).exists(),
            "sample": tournaments.filter(sample__isnull=False).first(),
            "reach": reach(),
            "may_back_up": organises_every_club(self.actor),
            "shapes": SHAPES,
            "rule_sets": RULE_SETS,
        }
