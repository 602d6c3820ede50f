"""The export of a tournament in which a leaver's matches are void."""

import pytest

from tests.factories import Event, fresh
from tests.tournaments.services.imports.test_results import bring
from tournaments.services.entrants.attendance import drop
from tournaments.services.entrants.voiding import void_matches
from tournaments.services.heats.absences import forfeit
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import submit_round
from tournaments.services.matches.rulings import declare_result
from tournaments.services.reports.exports import export_table

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("size", [2, 3])
@pytest.mark.parametrize("how", ["scored", "declared", "forfeited"])
def test_importing_it_changes_nothing(size, how):
    stage = {"format": "rotation", "table_size": size, "heats": 2}
    event = Event(2 * size, stage, options={"rounds": 2 if how == "forfeited" else 1})
    actor, matches = event.organiser, event.seat()
    leaver = matches[0].seats.all()[0].entrant
    for match in matches:
        if how == "forfeited":
            submit_round(actor=actor, match=match, number=1, data={"scores": [*range(size)]})
            forfeit(actor=actor, match=match, seat=1)
        if how == "scored":
            event.score(match, leaver.name)
        elif not fresh(match).finished:
            declare_result(actor=actor, match=match, places=[*range(size, 0, -1)], reason="On paper")
        if fresh(match).status == "finished":
            confirm(actor=actor, match=match)
    drop(actor=actor, entrant=leaver)
    void_matches(actor=actor, entrant=leaver)
    before = event.points()
    sheet = export_table(actor=actor, tournament=event.tournament, table="results", format="csv").content
    assert bring(event, sheet) == ["same", "same"]
    assert event.points() == before
