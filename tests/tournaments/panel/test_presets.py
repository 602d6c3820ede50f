"""Each published rule set, picked in the panel and played at random, against a ranking written apart."""

from random import Random

import pytest

from tests.factories import make_organiser
from tests.scoring import plain
from tests.tournaments.panel.desk import signed_in
from tests.tournaments.panel.test_setup import NEW, submit
from tests.tournaments.services.ranking.test_accounts import cells
from tournaments.models import Match, Player, SitOut, Tournament
from tournaments.panel.setup.presets import RULE_SETS
from tournaments.services.entrants.entering import enter_players
from tournaments.services.heats.publishing import seat_heat
from tournaments.services.matches.rounds import submit_round
from tournaments.services.ranking.standings import standings_of

pytestmark = pytest.mark.django_db


def custom(four, three, **more):
    return {"kind": "custom", "custom": {"4": four, "3": three}, **more}


def catan(chance, size):
    return {
        "scores": chance.sample([chance.randint(10, 11), *chance.choices(range(5, 10), k=size - 1)], size)
    }


def riichi(chance, size):
    three = [100 * chance.randrange(100, 500, 50) for _ in range(3)]
    return {"scores": [*three, 120_000 - sum(three)]}


def win_or_draw(chance, size):
    return {"places": [1] * size if chance.random() < 0.3 else chance.sample([1] + [2] * (size - 1), size)}


def any_scores(chance, size):
    return {"scores": chance.choices(range(6), k=size)}


# The rules are written out again here, so that a slip in a preset shows.
RULES = {
    "catan": (catan, {"kind": "wins"}, ["score", "score_percent"]),
    "riichi": (riichi, custom([15, 5, -5, -15], None, per_score=0.001, score_base=30000), []),
    "commander": (win_or_draw, custom([5, 0, 0, 0], [5, 0, 0], draw=1), ["wins", "opponents", "lot"]),
    "europe-masters": (any_scores, custom([5, 3, 2, 1], [5, 2.5, 1]), ["mean_place", "countback"]),
    "games-expo": (any_scores, custom([4, 3, 2, 1], [4, 2.5, 1]), ["score"]),
    "ladder": (any_scores, {"first": 1, "last": 0, "total": "mean"}, []),
    "catan-club": (catan, custom([12, 8, 4, 0], [12, 6, 0], per_mean=100), []),
}


@pytest.mark.parametrize("preset", RULE_SETS)
@pytest.mark.slow
def test_a_random_event_is_ranked_by_the_presets_rule(preset):
    organiser, chance = make_organiser(), Random(preset)
    play, scale, tiebreaks = RULES[preset]
    changes = {"game": "score-sheet", "confirmation": "none"}
    assert submit(signed_in(organiser.user), NEW + preset, changes).status_code == 302
    Tournament.objects.update(random_seed=preset)
    tournament = Tournament.objects.get()
    players = Player.objects.bulk_create(Player(club=tournament.club, name=f"P{n}") for n in range(11))
    enter_players(actor=organiser, tournament=tournament, players=players)

    played = []
    for _ in range(3):
        heat = seat_heat(actor=organiser, tournament=tournament, publish=True)
        for match in Match.objects.whole().filter(heat=heat):
            seated = [seat.entrant_id for seat in match.seats.all()]
            data = play(chance, len(seated))
            submit_round(actor=organiser, match=match, number=1, data=data)
            if "places" in data:
                played.append(list(map(plain.Seat, seated, data["places"])))
            else:
                played.append(plain.by_scores(dict(zip(seated, data["scores"], strict=True))))

    lots = dict(tournament.entrants.values_list("pk", "lot"))
    byes = list(SitOut.objects.values_list("entrant_id", flat=True))
    expected = plain.figures(lots, played, scale, tiebreaks, byes=byes)
    rows = standings_of(tournament).rows
    assert {row.entrant: [row.points, *row.tiebreaks.values()] for row in rows} == expected
    assert {row.entrant: row.rank for row in rows} == plain.ranks(expected, tiebreaks)


def test_set_up_states_the_rule_and_works_a_table():
    client = signed_in(make_organiser().user)
    page = cells(client.get(NEW + "riichi"))
    assert RULE_SETS["riichi"].summary in page
    assert "1st 45,200 15 +15.2 30.2 2nd 31,000 5 +1 6 3rd 27,800 −5 −2.2 −7.2 4th 16,000 −15 −14 −29" in page

    changed = submit(client, NEW + "club-night", {"first": "10", "best": "2"}, **{"HX-Request": "true"})
    assert "1st 10 2nd 7 3rd 4 4th 1 A bye earns 5.5. Only the best 2 results count." in cells(changed)


def test_saving_the_set_up_again_leaves_a_scale_for_full_tables_as_it_was():
    client = signed_in(make_organiser().user)
    submit(client, NEW + "riichi", {"slug": "cup"})
    before = Tournament.objects.get().scale
    assert submit(client, "/admin/t/cup/set-up/", {"name": "Renamed"}).status_code == 302
    assert Tournament.objects.get().scale == before
    assert list(before["custom"]) == ["4"]
