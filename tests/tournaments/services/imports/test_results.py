import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.factories import SWISS, Event, fresh, history, names, refused
from tests.tournaments.rosters.files import SAMPLES
from tournaments.models import AuditEntry, Match, Player, Revision
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.base.changes import acting
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.entrants.labels import relabel
from tournaments.services.imports.results import import_results, preview_results, read_results_upload
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import correct_round, take_back_round
from tournaments.services.matches.rulings import declare_result
from tournaments.services.ranking.standings import standings_of
from tournaments.services.reports.exports import export_table
from tournaments.services.reports.replay_audit import audit_tournament

pytestmark = pytest.mark.django_db

CATAN = SAMPLES / "catan-club-1998.csv"
CATAN_SCALE = {"kind": "custom", "custom": {"4": [12, 8, 4, 0]}, "per_mean": 100}
HEADER = "heat,table,name,score\n"
FIRST = HEADER + "1,1,P1,10\n1,1,P2,8\n1,1,P3,6\n1,1,P4,4\n"


def asked(event, source):
    return {
        "actor": event.organiser,
        "tournament": event.tournament,
        "rows": read_results_upload(source=source).rows,
    }


def bring(event, source, **options):
    return [table.verdict for table in import_results(**asked(event, source), **options).tables]


def stored():
    return (
        *(model.objects.count() for model in (Player, Match, AuditEntry)),
        list(Revision.objects.values()),
        list(Match.objects.values_list("version")),
    )


def ranking(tournament):
    return {
        row.name: (row.points, row.played, row.tiebreaks | {"lot": 0})
        for row in standings_of(tournament).rows
    }


def test_the_catan_clubs_sheet_gives_its_published_totals_in_an_archive_too():
    event = Event(0, {"format": "rotation", "table_size": 4}, scale=CATAN_SCALE)
    before = stored()
    preview = preview_results(**asked(event, CATAN.read_bytes()))
    assert stored() == before
    assert import_results(**asked(event, CATAN.read_bytes())) == preview
    published = {"Player D": 585.25, "Player C": 572.60, "Player B": 498.46, "Player A": 463.69}
    assert event.order() == list(published)
    assert all(abs(points - published[name]) <= 0.01 for name, points in event.points().items())
    assert history(event.tournament).count("Heat 5, table 1: imported the result from a spreadsheet") == 1
    assert not any("eopened" in line for line in history(event.tournament))

    before = stored()
    assert bring(event, CATAN.read_bytes()) == ["same"] * 5
    assert stored() == before
    data = export_archive(actor=event.organiser, tournament=event.tournament).content
    copy = import_archive(actor=event.organiser, club=event.tournament.club, data=data)
    assert (copy.state, ranking(copy)) == ("finished", ranking(event.tournament))
    assert set(Match.objects.values_list("evidence", "status")) == {("imported", "confirmed")}
    assert audit_tournament(copy).differences == audit_tournament(event.tournament).differences == []


@pytest.mark.parametrize(
    ("more", "code", "status"),
    [
        ("2,1,P1,1\n2,1,p1,2", "seated_twice", 400),
        ("2,1,P1,28", "table_size", 400),
        ("2,1,P1,1\n2,1,P2,2", "wrong_sum", 400),
        ("2,1,P1,27.99999\n2,1,P2,0.00001", "bad_score", 400),
        ("3,1,P1,20\n3,1,P2,8", "not_next_heat", 409),
        ("2,1,P1,20\n2,1,P2,8\n3,1,P1,20\n3,1,P2,8", "tournament_over", 409),
        ("1,2,P5,\n1,2,P6,\n2,1,P1,20\n2,1,P2,8", "results_open", 409),
    ],
)
def test_one_fault_anywhere_saves_nothing(more, code, status):
    event = Event(0, SWISS | {"heats": 2}, options={"sum": 28})
    before = stored()
    with refused(code, status):
        bring(event, FIRST + more)
    assert stored() == before


def test_a_published_heat_takes_the_results_of_its_own_tables():
    event = Event(8)
    first, second = event.seat()
    sheet = HEADER + "".join(
        f"1,7,{name.lower()},{score}\n" for score, name in enumerate(reversed(names(second)))
    )
    assert bring(event, sheet) == ["new"]
    assert ([seat.place for seat in fresh(second).seats.all()], fresh(first).finished) == (
        [1, 2, 3, 4],
        False,
    )
    with refused("seated_otherwise", 409):
        bring(event, f"{HEADER}1,1,{names(first)[0]},1\n1,1,{names(second)[0]},2")


def test_a_result_that_differs_is_replaced_only_when_told_and_its_round_is_kept():
    event = Event(4)
    [match] = event.play_heat("P4")
    assert [table.verdict for table in preview_results(**asked(event, FIRST)).tables] == ["replaced"]
    for replace in (False, {(1, 2)}):
        with refused("result_differs", 409):
            bring(event, FIRST, replace=replace)
    assert bring(event, FIRST, replace={(1, 1)}) == ["replaced"]
    assert event.order() == ["P1", "P2", "P3", "P4"]
    assert [each.withdrawn_at is None for each in match.rounds.all()] == [False, True]
    declare_result(actor=event.organiser, match=match, places=[1, 1, 3, 4], reason="Ruled")
    assert fresh(match).evidence == "declared"


def test_an_imported_round_that_is_corrected_or_taken_back_is_imported_no_longer():
    event = Event(0)
    bring(event, "heat,table,name,score,place\n1,1,A,5,1\n1,1,B,5,2\n1,2,C,2,1\n1,2,D,1,2")
    first, second = event.matches(1)
    first = correct_round(actor=event.organiser, match=first, number=1, data={"scores": [5, 6]})
    assert (first.evidence, [seat.place for seat in fresh(first).seats.all()]) == ("checked", [2, 1])
    assert take_back_round(actor=event.organiser, match=second, number=1).status == "playing"


def test_a_heat_comes_in_parts_and_play_goes_on_from_it():
    event = Event(9, check_in=True)
    bring(event, FIRST)
    bring(event, HEADER + "1,1,P5,1\n1,1,P6,2\n1,1,P7,no show\n1,1,P8,-1\n1,,P9,bye")
    assert [match.table for match in event.matches(1)] == [1, 2]
    points = event.points()
    assert (points["P1"], points["P6"], points["P7"], points["P9"]) == (7, 7, 0, 4)
    assert sorted(name for match in event.play_heat() for name in names(match)) == sorted(event.entrants)
    assert audit_tournament(event.tournament).differences == []


def test_a_table_larger_than_the_stages_needs_points_of_its_own():
    five, only_four = (
        FIRST + "1,1,P5,0",
        {"kind": "custom", "custom": {"2": [1, 0], "3": [1, 0, 0], "4": [1, 0, 0, 0]}},
    )
    with refused("impossible_setup", 400):
        bring(Event(0, scale=only_four), five)
    event = Event(0)
    bring(event, five)
    with refused("impossible_setup", 400):
        update_tournament(actor=event.organiser, tournament=event.tournament, scale=only_four)


def test_names_are_matched_with_care():
    event = Event(3)
    event.enter("Alexandra Lee")
    sheet = FIRST.replace("P4", "Alexandra Le")
    assert (
        "Alexandra Le is taken as a new player, not as Alexandra Lee"
        in preview_results(**asked(event, sheet)).notes[0]
    )
    event.enter("P1")
    with refused("which_namesake", 400):
        bring(event, FIRST)
    bring(event, FIRST.replace("P1", "p1 (2)"))
    assert event.order()[0] == "P1\xa0(2)"


FINAL = {"format": "knockout", "table_size": 4, "entrants": 4}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stages", "settings", "format"),
    [
        ([SWISS | {"heats": 2, "fill": "byes"}, FINAL], {}, "csv"),
        ([SWISS | {"heats": 2}], {"options": {"lowest_wins": True}}, "xlsx"),
        ([SWISS | {"heats": 1, "fill": "bots", "bot_level": "random"}], {"game": "bag-of-chips"}, "csv"),
    ],
)
def test_our_own_export_reads_back_in(stages, settings, format):
    event = Event(6, *stages, **settings)
    for name in ("=Sam", "Lee, Jo", "47"):
        event.enter(name)
    if "game" in settings:
        for match in event.seat():
            declare_result(actor=event.organiser, match=match, places=[2, 1, 3, 3], reason="Ruled")
            confirm(actor=event.organiser, match=match)
    else:
        event.play_to_the_end("47", "P3")
    event.tournament.club.players.filter(name="P2").update(name="P1", key="p1")
    with acting():
        relabel(event.organiser, event.tournament)
    sheet = export_table(
        actor=event.organiser, tournament=event.tournament, table="results", format=format
    ).content
    assert set(bring(event, sheet)) == {"same"}
    copy = Event(0, *stages, **settings)
    assert set(bring(copy, sheet)) == {"new"}
    assert ranking(copy.tournament) == ranking(event.tournament)
    assert copy.tournament.club.players.called("P1").count() == 2
    assert audit_tournament(copy.tournament).differences == []


@pytest.mark.slow
def test_a_large_sheet_is_stored_in_bulk(django_assert_max_num_queries):
    event = Event(0)
    sheet = HEADER + "".join(f"1,{number // 4 + 1},Player {number},{number}\n" for number in range(400))
    with django_assert_max_num_queries(120):
        assert bring(event, sheet) == ["new"] * 100


def test_the_command_prints_what_it_read_and_imports_only_when_told(tmp_path):
    event, out = Event(0, SWISS | {"heats": 5}), io.StringIO()
    call_command("results", CATAN, stdout=out)
    assert json.loads(out.getvalue())[0] == {"heat": 1, "table": 1, "name": "Player A", "score": 13}
    assert not Match.objects.exists()
    call_command("results", CATAN, into=event.tournament.slug)
    assert Match.objects.count() == 5
    with pytest.raises(CommandError, match="TRF"):
        call_command("results", SAMPLES / "chess-report.trf")


def test_a_winner_with_too_little_is_pointed_out():
    event = Event(0, {"format": "rotation", "table_size": 2}, options={"winner_at_least": 10})
    sheet = HEADER + "1,1,Ada,10\n1,1,Bo,8\n1,2,Cy,9\n1,2,Di,4\n"
    assert preview_results(**asked(event, sheet)).notes == [
        "Heat 1, table 2: nobody has enough to win, so it is taken that time was called."
    ]


@pytest.mark.parametrize(
    ("settings", "warnings"), [({}, 0), ({"scale": {"per_score": 1}}, 1), ({"tiebreaks": ["score"]}, 1)]
)
def test_places_alone_are_pointed_out_where_scores_count(settings, warnings):
    event = Event(0, {"format": "rotation", "table_size": 2}, **settings)
    notes = preview_results(**asked(event, "heat,table,name,place\n1,1,Ada,1\n1,1,Bo,2\n")).notes
    assert ["only places for 1 table," in note for note in notes] == [True] * warnings


def test_newcomers_join_the_sheets_teams_and_our_own_export_carries_them():
    stage = {"format": "rotation", "table_size": 2}
    sheet = "heat,table,name,team,score\n1,1,Ada,=Red,3\n1,1,Bo,,2\n1,2,Cy,,1\n1,2,Di,Blue,0\n"
    event, copy = Event(0, stage), Event(0, stage)
    bring(event, sheet + "2,1,Ada,=Red,3\n2,1,Bo,Blue,2\n")
    export = export_table(actor=event.organiser, tournament=event.tournament, table="results", format="csv")
    bring(copy, export.content)
    for each in (event, copy):
        teams = dict(each.tournament.entrants.values_list("name", "team"))
        assert teams == {"Ada": "=Red", "Bo": "Blue", "Cy": "", "Di": "Blue"}
