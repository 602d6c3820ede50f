from itertools import combinations

import pytest

from scoring.seating.brackets import plan_bracket
from tests.factories import Event
from tests.tournaments.web.public.reading import address, names_in, words
from tournaments.services.entrants.attendance import drop
from tournaments.web.public import layout
from tournaments.web.public.layout import MOST_TABLES, lay_out


@pytest.mark.parametrize(
    ("double", "entrants", "size", "advance"),
    [(False, 16, 4, 2), (False, 37, 4, 3), (True, 11, 2, 1), (True, 50, 5, 2), (True, 300, 2, 1)],
)
def test_no_tables_overlap_and_every_table_can_be_reached(double, entrants, size, advance):
    bracket = plan_bracket(
        double=double, entrants=entrants, table_size=size, smallest=2, advance=advance, reset=True
    )
    roots, opened, drawn = [bracket.nodes[-1]], set(), set()
    while roots:
        boxes = lay_out(bracket, roots.pop()).boxes
        assert len(boxes) <= MOST_TABLES
        for a, b in combinations(boxes.values(), 2):
            assert a.x != b.x or a.y + a.height < b.y or b.y + b.height < a.y
        further = {box.node for box in boxes.values() if box.has_earlier} - opened
        roots += further
        opened |= further
        drawn |= boxes.keys()
    assert drawn == {node.key for node in bracket.nodes}


@pytest.mark.django_db
def test_a_line_follows_everyone_who_goes_on(client):
    event = Event(8, {"format": "knockout", "advance": 2})
    first, _ = event.seat()
    event.score(first, "P8")

    response = client.get(address(event, "bracket/"))

    assert "P8 1st ✓" in words(response)
    assert "2nd in heat 1, table 2" in words(response)
    assert response.text.count('class="bracket__line bracket__line--taken"') == 2
    assert response.text.count('class="bracket__line"') == 2


@pytest.mark.django_db
def test_a_double_knockout_is_drawn_at_every_step_and_drops_a_needless_replay(client):
    event = Event(4, {"format": "double-knockout", "table_size": 2})
    event.play_heat()
    drop(actor=event.organiser, entrant=event["P4"])
    page = words(client.get(address(event, "bracket/")))
    assert all(each in page for each in ("Upper bracket", "Lower bracket", "Walkover", "if needed"))

    event.play_to_the_end()
    assert "replayed" not in words(client.get(address(event, "bracket/")))


@pytest.mark.django_db
def test_a_large_bracket_opens_branch_by_branch(client, monkeypatch):
    monkeypatch.setattr(layout, "MOST_TABLES", 3)
    event = Event(8, {"format": "knockout", "table_size": 2})
    event.seat()
    assert "to=U2-1" in client.get(address(event, "bracket/")).text
    assert sorted(names_in(client.get(address(event, "bracket/?to=U2-1")))) == ["P1", "P4", "P5", "P8"]
