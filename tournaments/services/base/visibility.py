"""What each actor may see. Pages and the API ask here and nowhere else."""

from django.db.models import Case, Q, QuerySet, When

from tournaments.models import Club, Entrant, Heat, Match, Player, Tournament
from tournaments.models.heat import HeatQuerySet
from tournaments.models.match import MatchQuerySet
from tournaments.services.base.actors import Actor

# Marks the seed of a match that was imported in mid-play, whose first rounds came from another.
REPLACED_SEED = "new-"


def organised_clubs(actor: Actor) -> QuerySet[Club]:
    if actor.is_server:
        return Club.objects.all()
    return Club.objects.filter(organisers=actor.user) if actor.user else Club.objects.none()


def organised_tournaments(actor: Actor) -> QuerySet[Tournament]:
    return Tournament.objects.filter(club__in=organised_clubs(actor))


def visible_tournaments(actor: Actor) -> QuerySet[Tournament]:
    """The public ones, an entrant's own, and those of an organiser's clubs."""
    return Tournament.objects.filter(_open_to(actor, "") | Q(club__in=organised_clubs(actor)))


def listed_tournaments(actor: Actor) -> QuerySet[Tournament]:
    """The `visible_tournaments` that a list may show. An unlisted one shows only to its own people."""
    return Tournament.objects.filter(_open_to(actor, "", listed=True) | Q(club__in=organised_clubs(actor)))


def public_tournament(slug: str) -> Tournament | None:
    """One of the public's `visible_tournaments`, found quickly, with its club and revision."""
    return next((each for each in Tournament.objects.at_address(slug) if each.public), None)


def visible_clubs(actor: Actor) -> QuerySet[Club]:
    """An organiser's own, and those with a tournament that the actor can see."""
    hosts = visible_tournaments(actor).values("club_id")
    return Club.objects.filter(Q(pk__in=hosts) | Q(pk__in=organised_clubs(actor)))


def listed_clubs(actor: Actor) -> QuerySet[Club]:
    hosts = listed_tournaments(actor).values("club_id")
    return Club.objects.filter(Q(pk__in=hosts) | Q(pk__in=organised_clubs(actor)))


def visible_heats(actor: Actor) -> HeatQuerySet:
    shown = _open_to(actor, "tournament__") & ~Q(status=Heat.Status.DRAFT)
    return Heat.objects.filter(shown | Q(tournament__club__in=organised_clubs(actor)))


def published_heats(tournament: Tournament) -> HeatQuerySet:
    """For a tournament that the actor can see: the heats that everyone who sees it may see."""
    return tournament.heats.shown().with_stage()


def visible_matches(actor: Actor) -> MatchQuerySet:
    """A quick match's link opens its table's matches, and nothing of the tournament that holds them."""
    if actor.quick:
        return Match.objects.whole().filter(tournament=actor.quick.pk)
    shown = _open_to(actor, "tournament__") & ~Q(heat__status=Heat.Status.DRAFT)
    return Match.objects.whole().filter(shown | Q(tournament__club__in=organised_clubs(actor)))


def own_match(actor: Actor, match_id: int) -> Match | None:
    """One of `visible_matches`, found quickly, if it is in the tournament of an entrant who is asking."""
    if actor.entrant is None or (match := Match.objects.read_whole(match_id)) is None:
        return None
    own = match.tournament_id == actor.entrant.tournament_id
    return match if own and match.heat.status != Heat.Status.DRAFT else None


def is_tournament_match(match_id: int) -> bool:
    """Whether the match is a tournament's. A quick match gives False, just as a missing one does."""
    return Match.objects.filter(pk=match_id, tournament__expires_at=None).exists()


def invited_by(actor: Actor, match: Match) -> dict[int, Entrant]:
    """By seat, those whose links the actor may hand out: the other people at an online table they started."""
    guests = (seat for seat in match.seats.all() if not seat.bot and seat.entrant != actor.entrant)
    return {seat.number: seat.entrant for seat in guests if seat.entrant and actor.is_host and match.dealt}


def visible_players(actor: Actor) -> QuerySet[Player]:
    """Those who entered one of the actor's `listed_tournaments`."""
    entered = Player.objects.filter(_open_to(actor, "entries__tournament__", listed=True)).values("pk")
    return Player.objects.filter(Q(pk__in=entered) | Q(club__in=organised_clubs(actor)))


def listed_players(actor: Actor) -> QuerySet[Player]:
    """`visible_players` in the order of `shown_name`, the name that the actor may see, sort and search by."""
    whole = Q(alias="") | Q(club__in=organised_clubs(actor))
    shown = Case(When(whole, then="name"), default="alias")
    return visible_players(actor).annotate(shown_name=shown).order_by("shown_name", "pk")


def may_see_standings(actor: Actor, tournament: Tournament) -> bool:
    """Whether an actor who can see the tournament may see its standings, and so a cut's seeds."""
    return not tournament.standings_hidden or actor.organises(tournament.club_id)


def rated_tournaments(club_id: int, *, public: bool) -> QuerySet[Tournament]:
    """The tournaments that count in a club's ratings. Public ratings leave out any that they would expose."""
    tournaments = Tournament.objects.filter(club=club_id)
    return tournaments.filter(public=True, listed=True, standings_hidden=False) if public else tournaments


def is_sealed(match: Match) -> bool:
    """Whether a match's rounds are kept back: in an open duplicate heat they show others what is coming."""
    return match.dealt and match.heat.stage.duplicate and match.heat.status != Heat.Status.CLOSED


def may_see_rounds(actor: Actor, match: Match) -> bool:
    """Whether an actor who can see the match may also see its rounds."""
    if not is_sealed(match) or actor.seat_at(match) is not None:
        return True
    return actor.organises(match.tournament.club_id)


def revealed_seed(match: Match) -> str | None:
    """A dealt match's random seed, once its heat is closed and nothing is left to deal from it."""
    closed = match.heat.status == Heat.Status.CLOSED or match.tournament.is_quick
    over = closed and match.status == Match.Status.CONFIRMED
    dealt_it_all = match.dealt and not match.random_seed.startswith(REPLACED_SEED)
    return match.random_seed if dealt_it_all and over else None


def _open_to(actor: Actor, path: str, *, listed: bool = False) -> Q:
    public = Q(**{f"{path}public": True}) & (Q(**{f"{path}listed": True}) if listed else Q())
    entrant = None if actor.quick else actor.entrant
    return public | Q(**{f"{path}pk": entrant.tournament_id}) if entrant else public
