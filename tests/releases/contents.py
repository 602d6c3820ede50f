"""What a stored release holds. These run in a process of their own, on the stored database."""

from decimal import Decimal
from io import StringIO

from django.core.management import call_command

from tests.factories import Event, history
from tests.releases import club_contents
from tournaments.models import Tournament
from tournaments.services.base.tokens import actor_for_token, entrant_token
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.heats.absences import forfeit
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.matches.confirmation import confirm
from tournaments.services.ranking.standings import standings_of
from tournaments.services.reports.replay_audit import audit_tournament


def build():
    stages = (
        {"format": "swiss", "table_size": 4, "heats": 2},
        {"format": "knockout", "table_size": 2, "entrants": 4},
    )
    sheet = Event(8, *stages, slug="sheet")
    sheet.enter("Zoë =1+1 🎲")
    first, *others = sheet.seat()
    sheet.score(first, confirmed=False)
    confirm(actor=sheet.organiser, match=forfeit(actor=sheet.organiser, match=first, seat=1))
    for match in others:
        sheet.score(match)
        sheet.score(match, "P7", "P5")
    adjust_points(actor=sheet.organiser, entrant=sheet["P2"], points=Decimal("-0.5"), reason="Late")
    sheet.play_to_the_end("P3")

    common = {"organiser": sheet.organiser, "bots": 5}
    rotation = {"format": "rotation", "table_size": 3, "heats": 2, "fill": "bots"}
    Event(0, rotation, game="swap", slug="swap", **common).play_to_the_end()
    Event(
        0, rotation, game="bag-of-chips", options={"edition": "2026"}, slug="chips", **common
    ).play_to_the_end()

    online = Event(
        1, rotation | {"online": True}, game="bag-of-chips", slug="online", organiser=sheet.organiser
    )
    (match,) = online.seat()
    play_for_bots(match.pk)
    return {**club_contents.build(), "standings": standings(), "token": entrant_token(sheet["P3"])}


def export(folder):
    for slug in standings():
        call_command("export", slug, folder, stdout=StringIO())


def standings():
    """By slug, once every record has been replayed and found to agree with what is stored."""
    found = {}
    for tournament in Tournament.objects.filter(quick=None).order_by("slug"):
        assert not audit_tournament(tournament).differences
        rows = standings_of(tournament).rows
        found[tournament.slug] = [f"{row.rank}. {row.name}: {row.points} from {row.played}" for row in rows]
    return found


def opened(token, keys=None):
    """`keys` are those of `club_contents`, if the release has any."""
    holder = actor_for_token(token).entrant
    assert {"Entered P3", "Points: -0.5 for P2"} <= set(history(holder.tournament))
    found = {"standings": standings(), "holder": holder.name}
    if keys:
        found["club"], found["archived"] = club_contents.opened(keys), club_contents.archived()
        found["messages"] = club_contents.messages()
    return found
