"""Which of a club's players an archive's entrants are.

While the tournament is backstage, each person in it is a new player of the backstage club. As it moves to its
own club, those whom that club knows are exchanged for them, and the others move with it.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain, islice

from django.db.models import OuterRef, Subquery
from django.db.models.expressions import RawSQL
from django.utils.translation import gettext as _

from tournaments.limits import MAX_NAME
from tournaments.models import Club, Entrant, Mention, Player, Tournament
from tournaments.names import labels_for, unnumbered
from tournaments.rosters import RosterRow
from tournaments.services.archives.packing import malformed
from tournaments.services.base.backstage import building_step
from tournaments.services.entrants.roster_matching import match_rows

AT_ONCE = 400


def store_new_players(
    club: Club,
    entrants: Sequence[Entrant],
    anonymised: Collection[int],
    hidden: Mapping[int, Mapping[str, str]],
) -> None:
    """Make players for an archive's entrants.

    `anonymised` and `hidden` know entrants by their `id()`, because none has been saved yet.
    """
    for entrant in entrants:
        entrant.whole_name = entrant.name
    people = [entrant for entrant in entrants if not entrant.bot]
    players = [
        Player(
            club=club,
            name=unnumbered(each.name)[0],
            anonymised=id(each) in anonymised,
            **hidden.get(id(each), {}),
        )
        for each in people
    ]
    if any(len(player.name) > MAX_NAME for player in players):
        raise malformed(_("A name has more than %(most)s characters.") % {"most": MAX_NAME})
    for entrant, player in zip(people, Player.objects.bulk_create(players), strict=True):
        entrant.player = player


def known_players(club: Club, tournament: Tournament) -> dict[int, Player]:
    """The club's player for each entrant whose name it knows beyond doubt, by the entrant's id."""
    people = tournament.entrants.filter(player__anonymised=False).order_by("pk")
    names = dict(people.values_list("pk", "player__name"))
    # As it will be once it has moved. None of the club's players has entered it yet.
    moved = Tournament(pk=tournament.pk, club=club)
    found = match_rows(moved, [RosterRow(0, name) for name in names.values()])
    return {pk: row.player for pk, row in zip(names, found, strict=True) if row.player and not row.question}


def take_their_names(tournament: Tournament, known: Mapping[int, Player]) -> None:
    """Label the entrants as their club spells them, so that this need not be done during the move."""
    stored = list(tournament.entrants.order_by("pk").values_list("pk", "whole_name", "player__name"))
    labels = labels_for(
        [(known[pk].name if pk in known else name or unnumbered(old)[0], old) for pk, old, name in stored]
    )
    changed = (
        Entrant(pk=pk, name=new, whole_name=new)
        for (pk, old, _), new in zip(stored, labels, strict=True)
        if new != old
    )
    while some := list(islice(changed, AT_ONCE)):
        with building_step(tournament.club):
            Entrant.objects.bulk_update(some, ["name", "whole_name"])


def move_players(club: Club, tournament: Tournament, known: Mapping[int, Player]) -> None:
    """Give an imported tournament's entrants their players in the club.

    It takes only a few plain statements, because every other writer is waiting.
    """
    # One who has been merged away or anonymised since they were looked for counts as unknown.
    there = set(club.players.filter(anonymised=False).values_list("pk", flat=True))
    pairs = ((entrant, player.pk) for entrant, player in known.items() if player.pk in there)
    while some := dict(islice(pairs, AT_ONCE)):
        cases = RawSQL(f"CASE id {'WHEN %s THEN %s ' * len(some)}END", list(chain(*some.items())))
        Entrant.objects.filter(pk__in=some).update(player=cases)
    entered = tournament.entrants.values("player")
    newcomers = Player.objects.filter(club=tournament.club_id, pk__in=entered)
    # They need not be set apart from a club that shows everybody so.
    newcomers.filter(shown_as=club.shown_as).update(shown_as="")
    newcomers.update(club=club)
    own = Entrant.objects.filter(pk=OuterRef("entrant")).values("player")
    Mention.objects.filter(entrant__in=tournament.entrants.values("pk")).update(player=Subquery(own))
