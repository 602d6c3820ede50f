"""What every registered game must do."""

import json
from dataclasses import replace

import pytest

from games.entry import entered_round
from games.live import LiveRound
from games.places import places_by
from games.play import play_match, play_rest
from games.records import Record
from games.refusal import Refusal
from games.registry import all_games
from games.replay import replay, same_round, verify
from games.review import review


def variants(game):
    """The defaults, and each other choice of the game's first option."""
    choices = [(field.key, choice.value) for field in game.option_fields[:1] for choice in field.choices]
    return [game.read_options({key: value}) for key, value in choices] or [game.read_options({})]


def tables(games):
    return pytest.mark.parametrize(
        ("game", "options", "players"),
        [
            pytest.param(
                game, options, players, id=f"{game.slug}-{next(iter(options.values()), '')}-{players}"
            )
            for game in games
            for options in variants(game)
            for players in (game.table_sizes(options)[0], game.table_sizes(options)[-1])
        ],
    )


every_table = tables(all_games())
playable_tables = tables(game for game in all_games() if game.bot_levels)


def mixed_levels(game, players):
    return [game.bot_levels[-1 - seat % len(game.bot_levels)] for seat in range(players)]


@every_table
def test_a_game_describes_itself_and_starts_level(game, options, players):
    assert game.read_options(options) == options
    assert game.default_table_size in game.table_sizes(options)
    assert game.minutes(options) > 0
    assert bool(game.bot_levels) == bool(game.bot_style)
    start = replay(Record(game.slug, options, players))
    assert (start.finished, start.places, start.evidence) == (False, (1,) * players, "declared")
    public = [game.describe(options), start.position]
    assert json.loads(json.dumps(public)) == public


@every_table
@pytest.mark.parametrize("round", [None, [], {}, {"nonsense": 1}])
def test_a_shapeless_round_is_refused(game, options, players, round):
    verdict = verify(Record(game.slug, options, players, (round,)).to_json())
    assert (verdict["valid"], verdict["round"]) == (False, 1)


@playable_tables
def test_bots_leave_a_canonical_record_that_the_seed_vouches_for(game, options, players):
    levels = mixed_levels(game, players)
    record = play_match(game.slug, options, levels, "contract")
    result = replay(record)
    assert (result.finished, result.evidence, result.record) == (True, "verified", record)
    assert result.places == places_by([-place for place in result.places])
    assert min(result.measures) >= 0
    assert len(result.scores) == players
    assert game.score_kind(options).label
    assert result.seeded_rounds == tuple(range(1, len(record.rounds) + 1))
    assert json.loads(json.dumps(record.to_json())) == record.to_json()
    assert play_rest(replace(record, rounds=record.rounds[:1]), levels, "contract") == record
    assert verify(play_rest(replace(record, rounds=record.rounds[:1]), levels, "another").to_json())["valid"]
    assert verify(replace(record, random_seed="another").to_json())["code"] == "seed_mismatch"
    assert (
        verify(replace(record, rounds=(*record.rounds, record.rounds[0])).to_json())["code"] == "match_over"
    )


@playable_tables
def test_people_entering_the_same_rounds_get_the_same_places(game, options, players):
    dealt = play_match(game.slug, options, mixed_levels(game, players), "contract")
    typed = replace(dealt, rounds=())
    for round in dealt.rounds:
        typed = replace(typed, rounds=(*typed.rounds, entered_round(typed, round)))
    assert same_round(dealt, 1, typed.rounds[0], order_matters=True)
    assert (replay(typed).places, replay(typed).seeded_rounds) == (replay(dealt).places, ())


@playable_tables
def test_a_stored_round_resumes_and_takes_every_listed_move(game, options, players):
    record, levels = Record(game.slug, options, players), mixed_levels(game, players)
    live = LiveRound.resume(record, [], "contract")
    while not live.finished:
        seat = live.waiting[-1]
        moves = live.view(seat)["moves"]
        assert len({move["label"] for move in moves}) == len(moves) > 0
        for move in moves:
            assert live.move(seat, move["move"]).steps[-1] == {"seat": seat, "move": move["move"]}
        with pytest.raises(Refusal):
            live.move(seat, {})
        stored = json.dumps(live.bot_move(seat, levels[seat - 1]).steps)
        live = LiveRound.resume(record, json.loads(stored), "contract")
    assert live.round() == play_match(game.slug, options, levels, "contract").rounds[0]


@playable_tables
def test_the_expert_agrees_with_itself_and_not_with_chance(game, options, players):
    levels = [game.bot_levels[-1], *[game.bot_levels[0]] * (players - 1)]
    record = play_match(game.slug, options, levels, "contract")
    expert, careless = review(record, 1), review(record, 2)
    assert expert["agreed"] == expert["total"] > 0
    assert careless["agreed"] < careless["total"]
    for choice in json.loads(json.dumps(careless))["choices"]:
        assert 0 <= choice["chosen"]["chance"] <= choice["expert"]["chance"] + 1e-4
