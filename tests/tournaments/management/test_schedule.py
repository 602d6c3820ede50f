"""None of these tests may use the database: pytest-django would refuse."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def schedule(players, size, heats, *more):
    out = StringIO()
    call_command(
        "schedule", f"--players={players}", f"--table-size={size}", f"--heats={heats}", *more, stdout=out
    )
    return out.getvalue()


def test_json_is_heats_of_tables_of_player_numbers():
    heats = json.loads(schedule(15, 4, 5, "--json"))
    assert [sorted(player for table in heat for player in table) for heat in heats] == [
        list(range(1, 16))
    ] * 5


def test_the_table_shows_the_same_plan_with_its_byes():
    expected = []
    for number, (first, second) in enumerate(json.loads(schedule(5, 2, 2, "--json")), 1):
        (bye,) = {1, 2, 3, 4, 5} - {*first, *second}
        expected += [
            f"Heat {number}",
            "  Table 1   {}  {}".format(*first),
            "  Table 2   {}  {}".format(*second),
            f"  Bye       {bye}",
            "",
        ]
    assert schedule(5, 2, 2).splitlines() == [*expected, "Nobody meets twice."]


def test_repeats_are_owned_up_to():
    assert schedule(4, 2, 4).endswith("Repeat meetings: 2. No pair meets more than 2 times.\n")


def test_the_seed_and_the_fill_are_passed_on():
    assert schedule(16, 4, 2) == schedule(16, 4, 2) != schedule(16, 4, 2, "--seed=other")
    assert [len(table) for table in json.loads(schedule(10, 4, 1, "--fill=byes", "--json"))[0]] == [4, 4]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((1, 2, 1), "--players must be from 2 to 4,096, not 1"),
        ((4097, 2, 1), "--players must be from 2 to 4,096, not 4097"),
        ((20, 9, 1), "--table-size must be from 2 to 8, not 9"),
        ((20, 4, 0), "--heats must be from 1 to 64, not 0"),
        (("many", 4, 1), "invalid int value: 'many'"),
    ],
)
def test_impossible_input_is_refused_by_name(arguments, message):
    with pytest.raises(CommandError, match=message):
        schedule(*arguments)
