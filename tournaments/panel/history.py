"""Who changed what, when and why."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy

from tournaments.models import AuditEntry
from tournaments.panel.screen import Screen
from tournaments.services.reports.history import lines_of, search_history
from tournaments.web.search import read_asked


class History(Screen):
    title = gettext_lazy("History")
    tab = "history"
    template_name = "panel/history.html"

    def entries(self) -> QuerySet[AuditEntry]:
        return self.tournament.audit_entries.all()

    def context(self) -> dict[str, Any]:
        asked = read_asked(self.request)
        page = self.page_of(search_history(self.entries(), asked.finds) if asked.name else self.entries())
        return {"page": page, "entries": lines_of(page)}


class ClubHistory(History):
    title = gettext_lazy("History of {club}")

    def entries(self) -> QuerySet[AuditEntry]:
        return self.club.audit_entries.filter(tournament=None)
