"""The history as people read it. Entries are stored as data, and worded here with today's names."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from typing import get_origin

from django.db.models import Prefetch, QuerySet, prefetch_related_objects
from django.utils.translation import gettext as _

from games.jsontypes import Json
from tournaments.models import AuditEntry, Mention
from tournaments.phrases import stock
from tournaments.services.base.changes import KINDS
from tournaments.services.base.changes.matches import MatchChange

ENTRIES_AT_ONCE = 2000


@dataclass(frozen=True)
class Line:
    entry: AuditEntry

    @property
    def who(self) -> str:
        # An entrant who can be removed has only signed up or checked in, and both of those mention them.
        mentioned = next(iter(self.entry.mentions.all()), _("A former entrant"))
        return str(self.entry.entrant or stock(self.entry.actor_name) or mentioned)

    @property
    def summary(self) -> str:
        entry = self.entry
        if entry.summary:
            return entry.summary
        names = {role: ", ".join(map(str, mentions)) for role, mentions in self._roles.items()}
        try:
            kind = KINDS[entry.action]
            sentence = kind.word(entry.data | names)
            if issubclass(kind, MatchChange):
                return _("Heat %(heat)s, table %(table)s: %(sentence)s") % {
                    "heat": entry.data["heat"],
                    "table": entry.data["table"],
                    "sentence": sentence,
                }
        except (LookupError, TypeError, ValueError):
            # An archive may hold any kind, with any parameters.
            return entry.action
        return sentence

    @property
    def details(self) -> Json:
        """The parameters, with each player or entrant as an id."""
        kind = KINDS.get(self.entry.action)
        lists = {each.name for each in fields(kind) if get_origin(each.type) is list} if kind else set()
        details = dict(self.entry.data)
        for role, mentions in self._roles.items():
            ids = [each.player_id if role == "player" else each.entrant_id for each in mentions]
            details[role] = ids if role in lists else ids[0]
        return details

    @property
    def _roles(self) -> dict[str, list[Mention]]:
        roles = defaultdict(list)
        for mention in self.entry.mentions.all():
            roles[mention.role].append(mention)
        return roles


def lines_of(entries: Iterable[AuditEntry]) -> list[Line]:
    """One page of history entries as lines to show, in two more queries."""
    page = list(entries)
    prefetch_related_objects(page, *_names())
    return [Line(entry) for entry in page]


def search_history(entries: QuerySet[AuditEntry], finds: Callable[[str], bool]) -> Sequence[AuditEntry]:
    """The entries in whose words `finds` finds something. The database does not have the words to search."""
    lines = map(Line, entries.prefetch_related(*_names()).iterator(ENTRIES_AT_ONCE))
    return [line.entry for line in lines if finds(f"{line.summary} {line.who} {line.entry.reason}")]


def _names() -> tuple[str, "Prefetch[str]"]:
    return "entrant", Prefetch("mentions", Mention.objects.select_related("entrant", "player"))
