"""Worked examples of the rules, each with the verdict that it must get."""

import pytest

from games.records import read_record
from games.replay import replay, verify
from tests.games.examples import EXAMPLES


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["name"])
def test_example(example):
    verdict, expected = verify(example["record"]), dict(example["expect"])
    rounds = expected.pop("rounds", [])
    assert {key: verdict.get(key) for key in expected} == expected
    for outcome, wanted in zip(verdict.get("rounds", []), rounds, strict=True):
        assert {key: outcome[key] for key in wanted} == wanted
    if verdict["valid"]:
        canonical = replay(read_record(example["record"])).record
        assert verify(canonical.to_json()) == verdict
