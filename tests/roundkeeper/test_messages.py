import copy
import json
import pickle
from decimal import Decimal
from fractions import Fraction
from html import escape

import pytest

from roundkeeper.messages import Amount, Language, Listed, Message, Plural, Seats, Term, render


class French(Language):
    CATALOGUE = {
        "{seats} has {chips}.": ("{chips} : voilà ce qu’a {seats}.",),
        "{count} {colour} chip": ("{count} jeton {colour}", "{count} jetons {colour}s"),
        "seat {numbers}": ("la place {numbers}", "les places {numbers}"),
        "red": ("rouge",),
    }

    def template(self, message):
        return self.CATALOGUE[message.id][message.plural is not None and message.params["count"] > 1]


def holding(count):
    chips = Plural("{count} {colour} chip", "{count} {colour} chips", count, colour=Term("colour", "red"))
    return Message("{seats} has {chips}.", seats=Seats(2), chips=chips)


def test_a_message_is_its_english_wherever_a_string_is_wanted():
    assert holding(1) == "Seat 2 has 1 red chip."
    assert json.dumps(holding(0)) == '"Seat 2 has 0 red chips."'


def test_another_language_has_its_own_order_plurals_and_words():
    assert render(holding(0), French()) == "0 jeton rouge : voilà ce qu’a la place 2."
    assert render(holding(3), French(), names=["Ada", "Bo"]) == "3 jetons rouges : voilà ce qu’a Bo."


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda message: pickle.loads(pickle.dumps(message))])
def test_a_copy_keeps_the_data(duplicate):
    assert render(duplicate(holding(3)), French()) == render(holding(3), French())


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (45200, "45200"),
        (Amount(45200), "45,200"),
        (Amount(Fraction(-9001, 8)), "-1,125.125"),
        (Fraction(10**9), "1000000000"),
        (Decimal("1E+3"), "1000"),
        (Listed([]), ""),
        (Listed("a"), "a"),
        (Listed("abc"), "a, b and c"),
        (Listed([1, Amount(2000)], "or"), "1 or 2,000"),
        (Listed("abc", "comma"), "a, b, c"),
        ("{value} %s", "{value} %s"),
    ],
)
def test_each_kind_of_parameter(value, text):
    assert Message("{value}", value=value) == text


def test_a_seat_has_a_capital_only_where_it_opens_a_sentence():
    message = Message("{a} beat {b}. {b} lost.", a=Seats(1), b=Seats(2, 3))
    assert message == "Seat 1 beat seats 2 and 3. Seats 2 and 3 lost."


def test_only_seat_parameters_are_named_and_all_else_is_escaped():
    message = Message("{seat} & {typed}", seat=Seats(1), typed="<Seat 1>")
    assert render(message, names=["<b>Ada</b>"], escape=escape) == "<b>Ada</b> &amp; &lt;Seat 1&gt;"
    assert render("Seat 1 <wins>", names=["Ada"], escape=escape) == "Seat 1 &lt;wins&gt;"


def test_a_seat_that_nobody_has_keeps_its_number():
    assert render(Message("{seat} cannot move.", seat=Seats(9)), names=["Ada"]) == "Seat 9 cannot move."
