import json

import pytest
from django.template import Context, Template
from django.utils.translation import override

from roundkeeper.messages import Amount, Listed, Message, Seats
from tournaments.phrases import HEAT_TAKEN_BACK, stock
from tournaments.wording import said, typed_number, typed_numbers

HOUSE_BOT = Message("House bot {number}", number=2)


def test_a_message_is_worded_wherever_it_becomes_text_and_stored_in_english():
    with override("de"):
        drawn = Template("{{ name }} {{ name|upper }}").render(Context({"name": HOUSE_BOT}))
        assert (f"{HOUSE_BOT}", drawn) == ("Hausbot 2", "Hausbot 2 HAUSBOT 2")
        assert json.dumps(Message("{who}!", who=HOUSE_BOT)) == '"House bot 2!"'
        assert said({"names": [HOUSE_BOT, "House bot 2"]}) == {"names": ["Hausbot 2", "House bot 2"]}
    assert f"{HOUSE_BOT}" == "House bot 2"


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en-gb", "Seats 1 and 3; 1,234.5; a, b or c"),
        ("fr", "Sièges 1 et 3; 1\N{NO-BREAK SPACE}234,5; a, b ou c"),
        ("de", "Sitze 1 und 3; 1.234,5; a, b oder c"),
    ],
)
def test_parameters_follow_the_language(language, expected):
    message = Message("{a}; {b}; {c}", a=Seats(1, 3), b=Amount(1234.5), c=Listed("abc", "or"))
    with override(language):
        assert str(message) == expected


def test_only_roundkeepers_own_reasons_are_translated():
    with override("fr"):
        assert "ronde" in stock(json.loads(json.dumps(HEAT_TAKEN_BACK)))
        assert stock("Standings") == "Standings"


@pytest.mark.parametrize(
    ("language", "typed", "read"),
    [
        ("en-gb", "1,5", "1.5"),
        ("en-gb", "25,000", "25000"),
        ("en-gb", "0,001", "0.001"),
        ("fr", " −2,5", "-2.5"),
        ("fr", "25 000", "25000"),
        ("fr", "1,250", "1.250"),
        ("de", "25.000", "25000"),
        ("de", "0.001", "0.001"),
        ("de", "1.5", "1.5"),
        ("de", "1,2,3", "1,2,3"),
    ],
)
def test_a_typed_number(language, typed, read):
    with override(language):
        assert typed_number(typed) == read


@pytest.mark.parametrize(
    ("language", "typed", "read"),
    [
        ("en-gb", "7,5, 3 1.5", "7 5 3 1.5"),
        ("fr", "7 4,5, 2; 1", "7 4.5 2 1"),
        ("de", "7,5,3,1", "7 5 3 1"),
    ],
)
def test_a_typed_row_of_numbers(language, typed, read):
    with override(language):
        assert typed_numbers(typed) == read.split()
