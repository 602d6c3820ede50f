"""Finding the free text that could identify a player: reasons, disputes, and old lines of the history.

Names that Roundkeeper shows come from ids, and need no finding. In what people typed, "Will" may be this
player, another of that name, or a verb. So each passage is only suggested or not, and the organiser decides.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import blake2s
from typing import Any, NamedTuple

from django.db.models import Q, TextChoices

from tournaments.limits import MAX_REASON
from tournaments.models import Adjustment, AuditEntry, Dispute, Match, Player, Round, Seat
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes.clubs import FORMER_NAMES

BLANKED = "[removed]"
# Shorter parts of a name, such as "de" or an initial, are in too much other text to be worth showing.
SHORTEST_PART = 3


class Bearing(TextChoices):
    BY = "by", "They wrote it"
    ABOUT = "about", "It was written about them"
    NAMES = "names", "It names them"
    MAYBE = "maybe", "It may mean someone or something else"


class Copy(NamedTuple):
    """One field of one stored row. A reason, for one, is kept both in the history and with its penalty."""

    model: type[Any]
    pk: int
    name: str


@dataclass
class Passage:
    text: str
    # What it would be instead: blanked whole if it is by or about them, and else with the name replaced.
    becomes: str
    bearing: Bearing
    copies: list[Copy] = field(default_factory=list)

    @property
    def key(self) -> str:
        return blake2s(f"{self.bearing}:{self.text}".encode(), digest_size=8).hexdigest()

    @property
    def suggested(self) -> bool:
        return self.bearing != Bearing.MAYBE

    def overwrite(self) -> None:
        for model, pk, name in self.copies:
            model.objects.filter(pk=pk).update(**{name: self.becomes})


def anonymous_name(player: Player) -> str:
    return f"Anonymous {player.pk}"


def passages_about(*, actor: Actor, player: Player) -> list[Passage]:
    """Each text once, however many copies it has, the suggested ones first."""
    require_organiser(actor, player.club_id)
    if player.anonymised:
        return []
    passages: dict[str, Passage] = {}
    for copy, found in _Search(player).texts():
        if found and found.becomes != found.text:
            passages.setdefault(found.key, found).copies.append(copy)
    return sorted(passages.values(), key=lambda each: Bearing.values.index(each.bearing))


class _Search:
    def __init__(self, player: Player) -> None:
        self.player, self.history = player, player.club.audit_entries.shown().order_by("pk")
        self.entries = set(player.entries.values_list("pk", flat=True))
        self.tables = set(Seat.objects.filter(entrant__player=player).values_list("match_id", flat=True))
        self.concerning = set(player.mentions.values_list("entry_id", flat=True))
        renamed = self.history.filter(mentions__player=player, tournament=None).values_list("data", flat=True)
        self.names = {player.name, *(data[name] for data in renamed for name in FORMER_NAMES if name in data)}
        self.whole = {each.casefold() for each in (*self.names, player.email) if each}
        self.parts = {
            part.casefold() for name in self.names for part in name.split() if len(part) >= SHORTEST_PART
        }
        others = list(player.club.players.exclude(pk=player.pk).values_list("pk", "name"))
        self.namesakes = [pk for pk, name in others if name.casefold() in self.whole]
        # Matched too, and then left alone, so that "Ada" is not found in "Ada Example".
        longer = {
            name for _, name in others if any(part in name.casefold() for part in self.whole | self.parts)
        }
        self.pattern = _words([*self.names, player.email, *" ".join(self.names).split(), *longer])
        # Where someone else of the same name played: by tournament, the matches.
        self.shared: dict[int | None, set[int | None]] = defaultdict(set)
        theirs = Player.objects.filter(pk__in=self.namesakes)
        for tournament, match in theirs.values_list("entries__tournament", "entries__seats__match"):
            self.shared[tournament].add(match)

    def texts(self) -> Iterator[tuple[Copy, Passage | None]]:
        # A round's copy of a reason does not say who gave it, but the history's does.
        at_tables: dict[tuple[int | None, str], Passage | None] = {}
        named = Q(*(("summary__contains", name) for name in self.names), _connector=Q.OR)
        for entry in self.history.filter(named | Q(actor_name__in=self.names) | ~Q(reason="")):
            where, about = (entry.tournament_id, entry.match_id), entry.pk in self.concerning
            if entry.summary and (about or not entry.mentions.filter(role="player").exists()):
                line = self._naming(entry.summary, *where, typed=False, certain=about)
                about = about or bool(line and line.suggested)
                yield Copy(AuditEntry, entry.pk, "summary"), line
            if entry.actor_name in self.names and not (entry.user_id or entry.entrant_id):
                yield (
                    Copy(AuditEntry, entry.pk, "actor_name"),
                    self._naming(entry.actor_name, *where, typed=False),
                )
            reason = self._typed(entry.reason, *where, by=entry.entrant_id, about=about)
            at_tables[entry.match_id, entry.reason] = reason
            yield Copy(AuditEntry, entry.pk, "reason"), reason
        tournaments = self.player.entries.values("tournament")
        for match in Match.objects.filter(tournament__in=tournaments).exclude(dispute=""):
            dispute = self._typed(match.dispute, match.tournament_id, match.pk, by=match.disputed_by_id)
            yield Copy(Match, match.pk, "dispute"), dispute
        for call in Dispute.objects.filter(match__tournament__in=tournaments).select_related("match"):
            table = call.match.tournament_id, call.match_id
            yield Copy(Dispute, call.pk, "reason"), self._typed(call.reason, *table, by=call.entrant_id)
            yield Copy(Dispute, call.pk, "answer"), at_tables.get((call.match_id, call.answer))
        rounds = Round.objects.filter(match__tournament__in=tournaments).exclude(withdrawn_because="")
        for pk, match_id, text in rounds.values_list("pk", "match", "withdrawn_because"):
            yield Copy(Round, pk, "withdrawn_because"), at_tables.get((match_id, text))
        for each in Adjustment.objects.filter(stage__tournament__in=tournaments).select_related("entrant"):
            own = each.entrant_id in self.entries
            yield (
                Copy(Adjustment, each.pk, "reason"),
                self._typed(each.reason, each.entrant.tournament_id, None, about=own),
            )

    def _typed(
        self,
        text: str,
        tournament: int | None,
        match: int | None,
        *,
        by: int | None = None,
        about: bool = False,
    ) -> Passage | None:
        if text and (about or by in self.entries):
            return Passage(text, BLANKED, Bearing.BY if by in self.entries else Bearing.ABOUT)
        return self._naming(text, tournament, match, typed=True)

    def _naming(
        self, text: str, tournament: int | None, match: int | None, *, typed: bool, certain: bool = False
    ) -> Passage | None:
        """`typed`: a person wrote it, so one word alone may be no name, unless it was said at their table."""
        words = {word.casefold() for word in self.pattern.findall(text)}
        found = words & self.whole or (words & self.parts if typed else set())
        if not found:
            return None
        at_own_table = match in self.tables
        if at_own_table:
            shared = match in self.shared.get(tournament, ())
        else:
            shared = tournament in self.shared if tournament else bool(self.namesakes)
        distinct = not typed or at_own_table or any(" " in word or "@" in word for word in found)
        certain = certain or (found <= self.whole and distinct and not shared)
        name = anonymous_name(self.player)
        becomes = self.pattern.sub(lambda word: name if word[0].casefold() in found else word[0], text)
        return Passage(
            text, becomes[:MAX_REASON] if typed else becomes, Bearing.NAMES if certain else Bearing.MAYBE
        )


def _words(choices: Iterable[str]) -> re.Pattern[str]:
    """Finds any of these as whole words, the longest first."""
    either = "|".join(map(re.escape, sorted(filter(None, choices), key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{either})(?!\w)", re.IGNORECASE)
