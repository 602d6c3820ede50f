"""Entering players and bots, and taking them out again before they have played."""

from collections.abc import Sequence

from django.db.models import Q
from django.utils.translation import gettext as _

from games.seeds import derive
from tournaments.limits import MAX_ENTRANTS
from tournaments.models import Entrant, Player, Qualifier, Tournament
from tournaments.phrases import noun
from tournaments.services.base.actors import Actor
from tournaments.services.base.bot_levels import read_entrant_bot
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.entrants import Entered, Removed
from tournaments.services.base.errors import Conflict, Invalid, NotFound
from tournaments.services.base.locks import organising, reread
from tournaments.services.base.text import read_email, read_name
from tournaments.services.entrants.attendance import fill_from_waiting_list, mark_present
from tournaments.services.entrants.labels import is_taken, relabel
from tournaments.services.entrants.teams import set_teams
from tournaments.wording import grouped

LOTS = 1_000_000


def enter_player(
    *, actor: Actor, tournament: Tournament, name: str, email: str = "", team: str = ""
) -> Entrant:
    """Enter the club's player of that name who is not in yet and has no other email, or else a new player.

    An email tells namesakes apart, but is no identity by itself: a family may share one.
    """
    name, email = read_name(name), read_email(email)
    with organising(actor, tournament.pk) as tournament:
        namesakes = Player.objects.filter(club_id=tournament.club_id).called(name)
        if email and namesakes.filter(email=email, entries__tournament=tournament).exists():
            raise Conflict(
                "already_entered", _("%(name)s is already entered.") % {"name": name}, field="email"
            )
        free = namesakes.exclude(entries__tournament=tournament)
        player = (
            (free.filter(email=email).first() or free.filter(email="").first()) if email else free.first()
        )
        player = player or Player(club_id=tournament.club_id, name=name)
        player.email = player.email or email
        player.save()
        return _admit_one(actor, tournament, Entrant(player=player, name=player.name), team)


def enter_at_desk(
    *,
    actor: Actor,
    tournament: Tournament,
    name: str,
    email: str = "",
    team: str = "",
    namesake: bool = False,
) -> Entrant:
    """Enter someone who stands at the desk. Once play has begun, this checks them in too.

    A name that is entered already is taken for a slip, unless they are said to be a `namesake`.
    """
    with organising(actor, tournament.pk) as tournament:
        if not namesake and is_taken(tournament, read_name(name)):
            message = _("%(name)s is already entered. Tick the box below if this is someone else.") % {
                "name": name
            }
            raise Conflict("name_taken", message, field="name")
        entrant = enter_player(actor=actor, tournament=tournament, name=name, email=email, team=team)
        if tournament.state == Tournament.State.RUNNING:
            mark_present(actor, tournament, entrant)
    return entrant


def enter_players(*, actor: Actor, tournament: Tournament, players: Sequence[Player]) -> list[Entrant]:
    """Enter players whom the club knows, in this order. Those already entered are skipped."""
    with organising(actor, tournament.pk) as tournament:
        if any(player.club_id != tournament.club_id for player in players):
            raise NotFound("unknown_player", _("The club has no such player."), field="players")
        entered = set(tournament.entrants.values_list("player_id", flat=True))
        new = [player for player in dict.fromkeys(players) if player.pk not in entered]
        return admit(actor, tournament, [Entrant(player=player, name=player.name) for player in new])


def enter_bot(
    *, actor: Actor, tournament: Tournament, level: str = "", name: str = "", team: str = ""
) -> Entrant:
    """Enter a bot that is ranked like a person."""
    with organising(actor, tournament.pk) as tournament:
        level = read_entrant_bot(tournament, level, field="bot")
        name = name or _("%(level)s bot %(number)s") % {
            "level": noun(level).capitalize(),
            "number": tournament.entrants.exclude(bot="").count() + 1,
        }
        return _admit_one(actor, tournament, Entrant(bot=level, name=read_name(name)), team)


def enter_bots(*, actor: Actor, tournament: Tournament, level: str, count: int) -> list[Entrant]:
    """Enter this many bots of one level: all of them, or none."""
    with organising(actor, tournament.pk) as tournament:
        return [enter_bot(actor=actor, tournament=tournament, level=level) for _ in range(count)]


def remove_entrant(*, actor: Actor, entrant: Entrant) -> None:
    with organising(actor, entrant.tournament_id) as tournament:
        entrant = reread(entrant)
        qualified = Qualifier.objects.filter(Q(entrant=entrant) | Q(earned_by=entrant))
        if entrant.seats.exists() or entrant.sit_outs.exists() or qualified.exists():
            raise Conflict(
                "already_seated",
                _("%(entrant)s has been seated in a heat. Drop them instead.") % {"entrant": entrant},
            )
        announce(Removed(actor, tournament, entrant))
        entrant.delete()
        relabel(actor, tournament)
        fill_from_waiting_list(actor, tournament)


def admit(actor: Actor, tournament: Tournament, entrants: list[Entrant]) -> list[Entrant]:
    """Give new entrants their seeds, lots and labels, and save them. The tournament is locked."""
    if not entrants:
        return []
    if tournament.state == Tournament.State.FINISHED:
        message = _(
            "The tournament is finished, so nobody can enter it. To play on, add a heat under Set-up first."
        )
        raise Conflict("tournament_finished", message)
    stored = list(tournament.entrants.values_list("seed", "lot"))
    if len(stored) + len(entrants) > MAX_ENTRANTS:
        raise Invalid(
            "too_many_entrants",
            _("A tournament takes at most %(most)s entrants.") % {"most": grouped(MAX_ENTRANTS)},
        )
    lots = {lot for _seed, lot in stored}
    last_seed = max((seed for seed, _lot in stored), default=0)
    for seed, entrant in enumerate(entrants, last_seed + 1):
        entrant.tournament, entrant.seed = tournament, seed
        entrant.lot = _draw_lot(tournament, lots)
        if tournament.check_in and not entrant.bot and entrant.status == Entrant.Status.PRESENT:
            entrant.status = Entrant.Status.EXPECTED
    relabel(actor, tournament, entrants)
    Entrant.objects.bulk_create(entrants)
    alone = entrants[0] if len(entrants) == 1 else None
    announce(Entered(actor, tournament, [each.pk for each in entrants], len(entrants), alone))
    return entrants


def _admit_one(actor: Actor, tournament: Tournament, entrant: Entrant, team: str) -> Entrant:
    admit(actor, tournament, [entrant])
    if team:
        set_teams(actor=actor, tournament=tournament, teams={entrant.pk: team})
        entrant.refresh_from_db(fields=["team"])
    return entrant


def _draw_lot(tournament: Tournament, taken: set[int]) -> int:
    lot = int(derive(tournament.random_seed, "lot", len(taken)), 16) % LOTS
    while lot in taken:
        lot = (lot + 1) % LOTS
    taken.add(lot)
    return lot
