"""Finding the free text that could identify a player: reasons, disputes, team names and old history lines.

Names that Roundkeeper shows come from ids, and need no finding. In what people typed, "Will" may be this
player, another of that name, or a verb. So each passage is only suggested or not, and the organiser decides.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import blake2s
from typing import Any, NamedTuple

from django.db.models import Q, TextChoices
from django.utils.translation import gettext_lazy

from tournaments.limits import MAX_NAME, MAX_REASON
from tournaments.models import Adjustment, AuditEntry, Dispute, Entrant, Match, Mention, Player, Round, Seat
from tournaments.names import fold, name_key
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes.clubs import FORMER_NAMES
from tournaments.services.base.changes.entrants import TeamsSet
from tournaments.services.base.changes.heats import SeatForfeited, SeatReplaced

BLANKED = "[removed]"
# Shorter parts of a name, such as "de" or an initial, are in too much other text to be worth showing.
SHORTEST_PART = 3
# A letter that goes on with a word. Thai, Lao, Japanese and Chinese put no space after a name.
LETTER = r"[^\W\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]"


class Bearing(TextChoices):
    BY = "by", gettext_lazy("They wrote it")
    ABOUT = "about", gettext_lazy("It was written about them")
    NAMES = "names", gettext_lazy("It names them")
    MAYBE = "maybe", gettext_lazy("It may mean someone or something else")


class Copy(NamedTuple):
    """One field of one stored row. A reason, for one, is kept both in the history and with its penalty."""

    model: type[Any]
    pk: int
    # "data.team" is a key of the JSON field `data`.
    name: str
    tournament: int | None


@dataclass
class Passage:
    text: str
    # What it would be instead: blanked whole if it is by or about them, and else with the name replaced.
    becomes: str
    bearing: Bearing
    copies: list[Copy] = field(default_factory=list)

    @property
    def key(self) -> str:
        return blake2s(f"{self.bearing}:{self.text}:{self.becomes}".encode(), digest_size=8).hexdigest()

    @property
    def suggested(self) -> bool:
        return self.bearing != Bearing.MAYBE

    def overwrite(self) -> None:
        for model, pk, name, _tournament in self.copies:
            row, (column, _, key) = model.objects.filter(pk=pk), name.partition(".")
            value = getattr(row.get(), column) | {key: self.becomes} if key else self.becomes
            row.update(**{column: value})


def anonymous_name(player: Player) -> str:
    """The name of an anonymised player. It is stored for readers of every language, so not translated."""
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


class _Word(NamedTuple):
    """A name, or a part of one, as it stands in a text."""

    start: int
    end: int
    written: str
    plain: str


class _Search:
    def __init__(self, player: Player) -> None:
        self.player, self.history = player, player.club.audit_entries.shown().order_by("pk")
        self.entries = set(player.entries.values_list("pk", flat=True))
        self.tables = set(Seat.objects.filter(entrant__player=player).values_list("match_id", flat=True))
        self.concerning = set(player.mentions.values_list("entry_id", flat=True))
        everyone = list(_names_ever(player.club_id))
        others = [(pk, name) for pk, name in everyone if pk != player.pk]
        self.names = {name for pk, name in everyone if pk == player.pk}
        self.whole = {_plain(each) for each in (*self.names, player.email)}
        self.parts = {
            _plain(part) for name in self.names for part in name.split() if len(part) >= SHORTEST_PART
        }
        self.keys = set(map(name_key, self.names))
        self.namesakes = [pk for pk, name in others if name_key(name) in self.keys]
        self.others_keys = {name_key(name) for _, name in others} - self.keys
        # Matched too, and then left alone, so that "Ada" is not found in "Ada Example".
        own = (self.whole | self.parts) - {""}
        longer = {name for name in (_plain(name) for _, name in others) if any(each in name for each in own)}
        either = "|".join(map(re.escape, sorted(own | longer, key=len, reverse=True)))
        self.pattern = re.compile(f"(?<!{LETTER})(?:{either or '(?!)'})(?!{LETTER})")
        # Where someone else of the same name played: by tournament, the matches.
        self.shared: dict[int | None, set[int | None]] = defaultdict(set)
        theirs = Player.objects.filter(pk__in=self.namesakes)
        for tournament, match in theirs.values_list("entries__tournament", "entries__seats__match"):
            self.shared[tournament].add(match)

    def texts(self) -> Iterator[tuple[Copy, Passage | None]]:
        """In all of the club's tournaments, since someone can be named in one that they are not in."""
        # A round's copy of a reason does not say who gave it, but the history's does.
        at_tables: dict[tuple[int | None, str], Passage | None] = {}
        named = Q(*(("summary__icontains", name) for name in self.names), _connector=Q.OR)
        for entry in self.history.filter(named | Q(actor_name__in=self.names) | ~Q(reason="")):
            for name, passage in self._in_entry(entry):
                yield Copy(AuditEntry, entry.pk, name, entry.tournament_id), passage
                if name == "reason":
                    at_tables[entry.match_id, entry.reason] = passage
        matches = Match.objects.filter(tournament__club=self.player.club_id)
        disputed = matches.exclude(dispute="").values_list("pk", "tournament", "dispute", "disputed_by")
        for pk, tournament, text, by in disputed:
            yield Copy(Match, pk, "dispute", tournament), self._typed(text, tournament, pk, by=by)
        for call in Dispute.objects.filter(match__in=matches).select_related("match"):
            tournament, match = call.match.tournament_id, call.match_id
            reason = self._typed(call.reason, tournament, match, by=call.entrant_id)
            yield Copy(Dispute, call.pk, "reason", tournament), reason
            yield Copy(Dispute, call.pk, "answer", tournament), at_tables.get((match, call.answer))
        rounds = Round.objects.filter(match__in=matches).exclude(withdrawn_because="")
        for pk, tournament, match, text in rounds.values_list(
            "pk", "match__tournament", "match", "withdrawn_because"
        ):
            yield Copy(Round, pk, "withdrawn_because", tournament), at_tables.get((match, text))
        penalties = Adjustment.objects.filter(stage__tournament__club=self.player.club_id)
        for pk, tournament, entrant, text in penalties.values_list(
            "pk", "stage__tournament", "entrant", "reason"
        ):
            reason = self._typed(text, tournament, None, about=entrant in self.entries)
            yield Copy(Adjustment, pk, "reason", tournament), reason
        yield from self._teams()

    def _teams(self) -> Iterator[tuple[Copy, Passage | None]]:
        members = Entrant.objects.filter(tournament__club=self.player.club_id).exclude(team="")
        entries = self.history.filter(action=TeamsSet.action)
        for rows, name in ((members, "team"), (entries, "data.team")):
            for pk, tournament, text in rows.values_list("pk", "tournament", name.replace(".", "__")):
                if passage := self._naming(str(text), tournament, None, typed=True):
                    passage.becomes = passage.becomes[:MAX_NAME]
                yield Copy(rows.model, pk, name, tournament), passage

    def _in_entry(self, entry: AuditEntry) -> Iterator[tuple[str, Passage | None]]:
        where, about, line = (entry.tournament_id, entry.match_id), entry.pk in self.concerning, None
        if entry.summary and (about or not entry.mentions.filter(role="player").exists()):
            line = self._naming(entry.summary, *where, typed=False, certain=about)
            about = about or bool(line and line.suggested)
            yield "summary", line
        if entry.actor_name in self.names and not (entry.user_id or entry.entrant_id):
            yield "actor_name", self._naming(entry.actor_name, *where, typed=False)
        if entry.action in (SeatForfeited.action, SeatReplaced.action):
            # Its reason is about whoever left, as a penalty's is, whoever else was at the table.
            where = entry.tournament_id, None
        reason = self._typed(entry.reason, *where, by=entry.entrant_id, about=about)
        if line and entry.reason and not (reason and reason.suggested):
            # The line may be a namesake's, so its reason may be about either.
            reason = Passage(entry.reason, BLANKED, Bearing.MAYBE)
        yield "reason", reason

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
        """`typed`: a person wrote it, so it may have any spelling, and one word alone may be no name."""
        words = [word for word in self._words(text) if typed or name_key(word.written) in self.keys]
        whole = [word for word in words if word.plain in self.whole]
        # Beside "Will Smith", "Will" is the same person, and "will" is not.
        parts = [
            word for word in words if word.plain in self.parts and not (whole and word.written.islower())
        ]
        if not (found := sorted({*whole, *parts})):
            return None
        at_own_table = match in self.tables
        if at_own_table:
            shared = match in self.shared.get(tournament, ())
        else:
            shared = tournament in self.shared if tournament else bool(self.namesakes)
        distinct = any(
            not typed
            or " " in word.plain
            or "@" in word.plain
            or (at_own_table and not word.written.islower())
            for word in whole
            if name_key(word.written) not in self.others_keys
        )
        becomes = text
        for word in reversed(found):
            becomes = becomes[: word.start] + anonymous_name(self.player) + becomes[word.end :]
        bearing = Bearing.NAMES if certain or (distinct and not shared) else Bearing.MAYBE
        return Passage(text, becomes[:MAX_REASON] if typed else becomes, bearing)

    def _words(self, text: str) -> Iterator[_Word]:
        letters = _letters(text)
        places = [*(place for place, letter in enumerate(letters) for _ in letter), len(text)]
        for found in self.pattern.finditer("".join(letters)):
            start, end = places[found.start()], places[found.end()]
            yield _Word(start, end, text[start:end], found[0])


def _names_ever(club_id: int) -> Iterator[tuple[int, str]]:
    """Each of a club's players, with each name that they have had."""
    yield from Player.objects.filter(club=club_id).values_list("pk", "name")
    renamed = Mention.objects.filter(player__club=club_id, entry__tournament=None)
    for pk, data in renamed.values_list("player", "entry__data"):
        yield from ((pk, data[name]) for name in FORMER_NAMES if name in data)


def _letters(text: str) -> list[str]:
    """Each character without its case or accent, so that what is found can be traced back to the text."""
    return [" " if character.isspace() else fold(character) for character in text]


def _plain(text: str) -> str:
    return "".join(_letters(text))
