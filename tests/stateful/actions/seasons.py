"""Seasons that hold the tournament under test, and other nights with some of the same players."""

from tests.stateful.hall import action, pick
from tournaments.models import Match
from tournaments.services.clubs.merging import merge_players
from tournaments.services.clubs.seasons import create_season, update_season
from tournaments.services.clubs.setup import delete_tournament, update_tournament
from tournaments.services.imports.nights import import_nights, read_nights_upload
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import correct_round
from tournaments.services.ranking.final_ranks import ids_behind, store_ranks


def _rules(chance):
    by_rank = sorted(chance.choices([0, 1, 2.5, 4, 7, 10], k=chance.randint(1, 5)), reverse=True)
    return {
        "points": chance.choice(["earned", by_rank]),
        "best": chance.choice([None, 1, 2]),
        "attendance": chance.choice([0, 0.5, 2]),
        "minimum": chance.choice([0, 2]),
    }


def _season(hall, chance):
    """The club's season, which begins with two nights beside the tournament under test."""
    club = hall.tournament.club
    if season := club.seasons.first():
        return season
    # An archive may bring the tournament to a second club, and a second "League" gets an address by chance.
    name = f"League {club.pk}"
    season = hall.must(create_season, club=club, name=name, tournaments=[hall.tournament], **_rules(chance))
    for _ in range(2):
        _import_a_night(hall, chance, season)
    return season


def _import_a_night(hall, chance, season):
    """Guests are players whom only these nights know."""
    # Not by chance: two steps may share a seed, and a number that the season has means that night again.
    number = season.club.tournaments.latest("pk").pk + 1
    regulars = {entrant.player.name for entrant in hall.entrants(bot="", player__anonymised=False)}
    names = chance.sample(
        [*sorted(regulars), *(f"Guest {letter}" for letter in "WXYZ")], chance.randint(2, 4)
    )
    lines = [f"{number},{name},{chance.randint(0, 3)}" for name in names]
    sheet = read_nights_upload(source="\n".join(["night,name,score", *lines]))
    hall.must(import_nights, season=season, nights=sheet.nights)


def _other_night(hall, chance):
    return pick(chance, _season(hall, chance).tournaments.exclude(pk=hall.tournament_id).order_by("pk"))


@action
def change_the_season(hall, chance):
    season = _season(hall, chance)
    hall.must(update_season, season=season, **_rules(chance))
    _import_a_night(hall, chance, season)


@action
def correct_another_night(hall, chance):
    match = Match.objects.whole().get(tournament=_other_night(hall, chance))
    _store()
    scores = [chance.randint(0, 3) for _ in match.seats.all()]
    match = hall.attempt(correct_round, match=match, number=1, data={"scores": scores})
    if match.status != "confirmed":
        hall.must(confirm, match=match)


@action
def merge_a_guest(hall, chance):
    club = _season(hall, chance).club
    _store()
    guest = pick(chance, club.players.exclude(entries__tournament=hall.tournament_id).order_by("pk"))
    hall.attempt(merge_players, keep=pick(chance, hall.entrants(bot="")).player, duplicate=guest)


@action(weight=2)
def merge_two_who_have_played_nights(hall, chance):
    """They may have met, or played on the same night, which is refused."""
    season = _season(hall, chance)
    _store()
    came = season.club.players.filter(entries__tournament__in=season.tournaments.filter(state="finished"))
    keep = pick(chance, came.distinct().order_by("pk"))
    guests = came.exclude(pk=keep.pk).exclude(entries__tournament=hall.tournament_id)
    hall.attempt(merge_players, keep=keep, duplicate=pick(chance, guests.distinct().order_by("pk")))


@action
def hide_or_delete_another_night(hall, chance):
    night = _other_night(hall, chance)
    _store()
    if chance.random() < 0.3:
        hall.must(delete_tournament, tournament=night)
    else:
        shown = {"public": chance.random() < 0.6, "standings_hidden": chance.random() < 0.4}
        hall.must(update_tournament, tournament=night, **shown)


def _store():
    """As the worker would have by now, so that there is something to go stale."""
    for pk in ids_behind():
        store_ranks(pk)
