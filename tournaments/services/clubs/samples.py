"""A made-up tournament, for a new organiser to look round. Deleting it takes its players too."""

from django.utils.translation import gettext as _

from games.play import play_match
from games.seeds import derive
from tournaments.models import Club, Match, Player, Sample, Tournament
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import acting
from tournaments.services.clubs.setup import create_tournament
from tournaments.services.entrants.entering import enter_players
from tournaments.services.heats.publishing import seat_heat
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import submit_round

# They share a surname that nobody has, so that no real player is ever taken for one of them.
NAMES = ("Ada", "Bruno", "Chloé", "Dev", "Elif", "Femi", "Greta", "Hiro", "Inês", "Jonas", "Kiri", "Lena")


@acting()
def create_sample(*, actor: Actor, club: Club, game: str) -> Tournament:
    """Private, and in its second heat: one table done, one playing and one not begun. A club has only one."""
    club = Club.objects.select_for_update(no_key=True).get(pk=club.pk)
    require_organiser(actor, club.pk)
    if made := Tournament.objects.filter(club=club, sample__isnull=False).first():
        return made
    tournament = create_tournament(
        actor=actor,
        club=club,
        name=_("Sample night"),
        game=game,
        public=False,
        stages=[{"format": "swiss", "table_size": 4, "heats": 3}],
    )
    players = Player.objects.bulk_create(Player(club=club, name=f"{name} Sample") for name in NAMES)
    Sample.objects.create(tournament=tournament).players.set(players)
    enter_players(actor=actor, tournament=tournament, players=players)
    for match in seat_heat(actor=actor, tournament=tournament, publish=True).matches.all():
        _play(actor, match, to_the_end=True)
    done, playing, *_others = seat_heat(actor=actor, tournament=tournament, publish=True).matches.all()
    _play(actor, done, to_the_end=True)
    _play(actor, playing, to_the_end=False)
    return tournament


def _play(actor: Actor, match: Match, *, to_the_end: bool) -> None:
    seed = derive(match.tournament.random_seed, "sample", match.heat.number, match.table)
    rounds = play_match(match.game, match.options, ["greedy"] * match.seats.count(), seed).rounds
    for number, played in enumerate(rounds if to_the_end else rounds[:1], 1):
        submit_round(actor=actor, match=match, number=number, data=played)
    if to_the_end:
        confirm(actor=actor, match=match)
