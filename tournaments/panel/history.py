"""Who changed what, when and why."""

from typing import Any

from django.db.models import Q, QuerySet

from tournaments.models import AuditEntry
from tournaments.panel.screen import Screen


class History(Screen):
    title = "History"
    tab = "history"
    template_name = "panel/history.html"

    def entries(self) -> QuerySet[AuditEntry]:
        return self.tournament.audit_entries.all()

    def context(self) -> dict[str, Any]:
        entries, words = self.entries().defer("data"), self.search
        if words:
            found = Q(summary__icontains=words) | Q(actor_name__icontains=words) | Q(reason__icontains=words)
            entries = entries.filter(found)
        return {"page": self.page_of(entries)}


class ClubHistory(History):
    title = "History of {club}"

    def entries(self) -> QuerySet[AuditEntry]:
        return self.club.audit_entries.filter(tournament=None)
