"""Who is told "your table is ready" and "your turn". Only in slow play: in a hall they would be noise."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from tournaments.models import Entrant, Heat, Letter, Mailbox, Match, News, Seat, Tournament
from tournaments.services.mail.mailboxes import address_of, digest_of, held_back, is_doubtful, wishes_in
from tournaments.services.matches.turns import Turn, waiting_turns

Kind, Topic = Letter.Kind, News.Topic

# Someone who has just moved may well be at the table still. If they move again in this time, nothing is sent.
GRACE = timedelta(minutes=1)


def letters_for(tournament: Tournament, news: Sequence[News]) -> list[Letter]:
    """The unsaved letters that this news calls for. Any that was posted before has the same key again."""
    if not settings.MAIL_IS_SET:
        return []
    heats = {each.heat for each in news if each.topic in (Topic.HEAT_PUBLISHED, Topic.HEAT_RESEATED)}
    matches = {each.match for each in news if each.topic == Topic.TURN}
    letters = [*_tables(tournament, heats), *_turns(matches)]
    return list(_wanted(tournament, letters)) if letters else []


def letters_missed(mailbox: Mailbox) -> Iterator[Letter]:
    """The notices that are true of this address just now. Not yet saved, and some may have been posted."""
    seats = Seat.objects.filter(
        entrant__player__club=mailbox.club_id,
        entrant__player__email=mailbox.address,
        heat__status=Heat.Status.PUBLISHED,
        match__finished=False,
    )
    for seat in seats.select_related("heat__stage", "heat__tournament"):
        heat = seat.heat
        letters = [_table(seat, heat)] if heat.stage.is_played_at_leisure else []
        if heat.stage.is_slow:
            letters += [each for each in _turns({seat.match_id}) if each.entrant_id == seat.entrant_id]
        yield from _wanted(heat.tournament, letters)


def table_key(seat: Seat, heat: Heat) -> str:
    return f"table:{seat.entrant_id}:{seat.match_id}:{_publication(heat)}"


def turn_key(turn: Turn) -> str:
    move = f"{turn.round}:{turn.turn}"
    return f"turn:{turn.seat.entrant_id}:{turn.match.pk}:{_publication(turn.match.heat)}:{move}"


def _publication(heat: Heat) -> int:
    """When the heat was published, for a letter's key: publishing it again calls for new letters."""
    return int(heat.published_at.timestamp() * 1000) if heat.published_at else 0


def _tables(tournament: Tournament, numbers: set[int | None]) -> Iterator[Letter]:
    for heat in tournament.heats.shown().with_stage().filter(number__in=numbers):
        if heat.stage.is_played_at_leisure:
            for seat in heat.seats.filter(match__finished=False, entrant__isnull=False):
                yield _table(seat, heat)


def _table(seat: Seat, heat: Heat) -> Letter:
    return Letter(kind=Kind.TABLE, key=table_key(seat, heat), entrant_id=seat.entrant_id, match=seat.match_id)


def _turns(match_ids: set[int | None]) -> Iterator[Letter]:
    for match in Match.objects.whole().filter(pk__in=match_ids):
        for turn in waiting_turns(match):
            is_first = (turn.round, turn.turn) == (1, 0)
            yield Letter(
                kind=Kind.TURN,
                key=turn_key(turn),
                entrant_id=turn.seat.entrant_id,
                match=match.pk,
                due_at=timezone.now() if is_first else timezone.now() + GRACE,
            )


def _wanted(tournament: Tournament, letters: Sequence[Letter]) -> Iterator[Letter]:
    reachable = tournament.entrants.select_related("player").filter(player__email__gt="")
    if tournament.heats.filter(published_at__lt=tournament.created_at).exists():
        # It came from an archive, and may be only a copy. Sending the new links shows that it is not.
        invited = Letter.objects.filter(entrant__tournament=tournament, kind=Kind.LINK)
        reachable = reachable.filter(pk__in=invited.values("entrant"))
    entrants = reachable.in_bulk({each.entrant_id for each in letters} - held_back(tournament))
    wishes = wishes_in(tournament.club_id)
    for letter in letters:
        entrant = entrants.get(letter.entrant_id)
        if entrant and (wanted := wishes.get(address_of(entrant))) is not False:
            yield _question(entrant) if is_doubtful(entrant) and not wanted else letter


def _question(entrant: Entrant) -> Letter:
    """The letter that asks whether mail is wanted. An address gets one in a tournament at most."""
    key = f"question:{entrant.tournament_id}:{digest_of(address_of(entrant))}"
    return Letter(kind=Letter.Kind.QUESTION, key=key, entrant=entrant)
