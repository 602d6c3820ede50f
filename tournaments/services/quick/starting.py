"""Starting a quick match, playing again, and deleting. models/quick.py says how one is stored."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import IntegrityError
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from tournaments.models import (
    Club,
    Entrant,
    Heat,
    Match,
    Player,
    Playing,
    QuickTable,
    Revision,
    Stage,
    Tournament,
)
from tournaments.names import labels_for
from tournaments.services.base import backstage
from tournaments.services.base.actors import Actor
from tournaments.services.base.bot_levels import read_bot_level
from tournaments.services.base.changes import acting
from tournaments.services.base.errors import Conflict, Forbidden, Invalid, NotFound
from tournaments.services.base.games import check_size, check_stage_fits, read_playing
from tournaments.services.base.locks import lock_match, lock_matches, lock_tournament
from tournaments.services.base.text import read_name
from tournaments.services.progression.lineups import Lineup, create_matches, hand_to_bots, lineup_of
from tournaments.services.progression.progress import close_heat
from tournaments.services.quick.limits import count_start, require_turned_on

MOST_MATCHES = 200
# Friends may take days to open their links. The clock is there only so that a table that was left ends.
MOVE_SECONDS = 7 * 24 * 3600
# An entrant who is no player has to be a bot.
FOLLOWER = "follower"


class Sitter(NamedTuple):
    """A person's name, or a bot's level. A bot may have a name too."""

    name: str = ""
    bot: str = ""


def start_quick_match(
    *,
    game: str,
    seats: Sequence[Sitter],
    options: object = None,
    online: bool = False,
    address: str,
    receipt: str = "",
) -> QuickTable:
    """Seat them in this order. The same request with the same secret `receipt` gives the same table."""
    require_turned_on()
    playing = read_playing(game, options)
    check_size(playing, len(seats), field="seats")
    sitters = [_read_sitter(playing, sitter, index) for index, sitter in enumerate(seats)]
    asked = repr((receipt, playing, sitters, online))
    digest = salted_hmac("quick receipt", asked, algorithm="sha256").hexdigest() if receipt else None
    started = QuickTable.objects.filter(receipt=digest) if digest else QuickTable.objects.none()
    if table := started.first():
        return table
    try:
        with acting():
            count_start(address)
            return _open_table(playing, sitters, online=online, receipt=digest)
    except IntegrityError:
        # The other half of a double tap got there first.
        if table := started.first():
            return table
        raise


def play_again(*, actor: Actor, match: Match, address: str) -> Match:
    """The match after this one, with the first seat moved on. Whoever asks later gets the same one."""
    with acting():
        tournament = _lock_table(actor, match)
        match = lock_match(match.pk)
        if not may_play_again(actor, match):
            raise Forbidden("not_at_table", _("Only the players can start another match."))
        if following := next_match(match):
            return following
        if not match.finished:
            raise Conflict("not_finished", _("Finish this match first."))
        if match.heat.number >= MOST_MATCHES:
            message = _("A tally holds %(most)s matches. Start a new quick match.") % {"most": MOST_MATCHES}
            raise Conflict("too_many_matches", message)
        count_start(address)
        close_heat(actor, match.heat)
        # Its pages now lead on to the next.
        Match.objects.filter(pk=match.pk).update(version=F("version") + 1)
        _keep_until(tournament, _expiry())
        first, *others = lineup_of(match)
        return _seat(tournament, match.heat.stage, [*others, first])


def may_play_again(actor: Actor, match: Match) -> bool:
    return actor.quick is not None and (actor.is_host or actor.seat_at(match) is not None)


def next_match(match: Match) -> Match | None:
    return (
        Match.objects.whole().filter(tournament=match.tournament_id, pk__gt=match.pk).order_by("pk").first()
    )


def delete_quick_table(*, actor: Actor, match: Match) -> None:
    """This match and the others in its tally. Their links stop working at once."""
    with acting():
        tournament = _lock_table(actor, match)
        if not actor.is_host:
            raise Forbidden("not_host", _("Only the phone that started a quick match can delete it."))
        lock_matches(tournament.matches.all())
        tournament.matches.update(bots_due_at=None)
        _keep_until(tournament, timezone.now())
    backstage.clear_away(tournament.club_id)


def _read_sitter(playing: Playing, sitter: Sitter, index: int) -> Sitter:
    try:
        if not sitter.bot:
            return Sitter(read_name(sitter.name))
        level = read_bot_level(playing.rules, sitter.bot, field="bot")
        return Sitter(read_name(sitter.name.strip() or _("Bot %(seat)s") % {"seat": index + 1}), level)
    except Invalid as error:
        error.field = f"seats.{index}.{error.field}"
        raise


def _open_table(
    playing: Playing, sitters: Sequence[Sitter], *, online: bool, receipt: str | None
) -> QuickTable:
    until = _expiry()
    tournament = Tournament.objects.create(
        club=Club.objects.create(name="Quick match", clear_after=until),
        name="Quick match",
        game=playing.game,
        options=playing.options,
        confirmation=Tournament.Confirmation.NONE,
        expires_at=until,
        **backstage.hidden_settings(),
    )
    Revision.objects.create(tournament=tournament)
    stage = Stage.objects.create(
        tournament=tournament,
        number=1,
        format=Stage.Format.ROTATION,
        table_size=len(sitters),
        online=online,
        move_seconds=MOVE_SECONDS,
    )
    check_stage_fits(stage, playing)
    labels = labels_for([(sitter.name, "") for sitter in sitters])
    lineup = [
        Entrant.objects.create(
            tournament=tournament,
            player=None if bot else Player.objects.create(club=tournament.club, name=name),
            bot=bot,
            name=label,
            seed=number,
            lot=number,
        )
        for number, ((name, bot), label) in enumerate(zip(sitters, labels, strict=True), 1)
    ]
    follower = Entrant.objects.create(
        tournament=tournament, bot=FOLLOWER, name="Follower", status=Entrant.Status.DROPPED, seed=0, lot=0
    )
    match = _seat(tournament, stage, lineup)
    return QuickTable.objects.create(
        tournament=tournament,
        host=next((entrant for entrant in lineup if not entrant.bot), follower),
        follower=follower,
        host_keeps_score=not match.dealt,
        receipt=receipt,
    )


def _seat(tournament: Tournament, stage: Stage, lineup: Lineup) -> Match:
    tournament.draws += 1
    tournament.save(update_fields=["draws"])
    heat = Heat.objects.create(
        tournament=tournament,
        stage=stage,
        number=tournament.draws,
        number_in_stage=tournament.draws,
        status=Heat.Status.PUBLISHED,
        published_at=timezone.now(),
    )
    (match,) = create_matches(heat, {1: lineup})
    hand_to_bots([match])
    return match


def _lock_table(actor: Actor, match: Match) -> Tournament:
    if actor.quick is None or actor.quick.pk != match.tournament_id:
        raise Conflict("not_quick", _("This is not a quick match."))
    tournament = lock_tournament(match.tournament_id)
    if tournament.expires_at is None or tournament.expires_at <= timezone.now():
        raise NotFound("not_found", _("That match no longer exists."))
    return tournament


def _expiry() -> datetime:
    return timezone.now() + timedelta(days=settings.QUICK_DAYS)


def _keep_until(tournament: Tournament, until: datetime) -> None:
    """Set when a quick match expires. Its links are then refused, and the sweep clears it away."""
    tournament.expires_at = until
    tournament.save(update_fields=["expires_at"])
    Club.backstage.filter(pk=tournament.club_id).update(clear_after=until)
