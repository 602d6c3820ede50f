"""The standings are right, and every way of reading them agrees."""

import csv
import re
from collections import Counter
from html import unescape
from itertools import pairwise

import pytest
from django.test import Client

from tests.stateful.hall import invariant
from tests.stateful.model import points_shown
from tournaments.services.ranking.standings import rank_entrants
from tournaments.services.reports.exports import export_table
from tournaments.services.reports.replay_audit import audit_tournament

# A row of the public table: its rank, its name and its points.
PAGE_ROW = re.compile(
    r'class="place place--(\d+)".*?<bdi>(.*?)</bdi>.*?ranks__points">.*?(?<=>)\s*(−?[\d.]+)\s*<', re.DOTALL
)
visitor = Client()


@invariant
def the_audit_finds_nothing(hall):
    assert audit_tournament(hall.tournament).differences == []


@invariant
def the_points_are_those_of_the_model(hall):
    tournament = hall.tournament
    stages = list(tournament.stages.all())
    expected, rows = points_shown(hall, stages), rank_entrants(tournament)
    assert sorted(row.entrant for row in rows) == [entrant.pk for entrant in hall.entrants()]
    assert {row.name: row.points for row in rows} == {row.name: expected[row.entrant] for row in rows}
    for above, below in pairwise(row for row in rows if row.played):
        if above.stage == below.stage and not stages[above.stage - 1].is_bracket:
            assert above.points >= below.points


@invariant
def the_page_the_api_and_the_export_agree(hall):
    """With the standings as worked out afresh, so a revision that was not advanced shows here."""
    tournament = hall.tournament
    rows = rank_entrants(tournament)
    truth = [(row.rank, row.name, pytest.approx(float(row.points), abs=0.006)) for row in rows]

    answer = visitor.get(f"/api/v1/tournaments/{tournament.slug}/standings/").json()
    assert [(row["rank"], row["display_name"], row["points"]) for row in answer["standings"]] == truth
    assert answer["final"] == (tournament.state == "finished")

    export = export_table(actor=hall.organiser, tournament=tournament, table="standings", format="csv")
    exported = csv.DictReader(export.content.decode("utf-8-sig").splitlines())
    whole = {entrant.name: entrant.whole_name for entrant in hall.entrants()}
    for_organisers = [(rank, whole[name], points) for rank, name, points in truth]
    assert [(int(row["Rank"]), row["Name"], float(row["Points"])) for row in exported] == for_organisers

    export = export_table(actor=hall.organiser, tournament=tournament, table="results", format="csv")
    totals = Counter()
    for line in csv.DictReader(export.content.decode("utf-8-sig").splitlines()):
        totals[line["Entrant"]] += float(line["Toward total"] or 0)
    assert [(row.rank, row.name, totals[str(row.entrant)]) for row in rows] == truth

    if any(row.played for row in rows):
        found = PAGE_ROW.findall(visitor.get(f"/t/{tournament.slug}/").text)
        shown = [(int(rank), unescape(name), float(points.replace("−", "-"))) for rank, name, points in found]
        # The page may leave out those who never played, from the end.
        assert shown == truth[: len(shown)]
        assert not any(row.played for row in rows[len(shown) :])
