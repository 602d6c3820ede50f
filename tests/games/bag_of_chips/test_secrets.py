"""Nothing that a seat may not see reaches its view or its bot."""

from dataclasses import replace

import pytest

from games.bag_of_chips.bag import SEEN_AT_CHOICE
from games.bag_of_chips.choices import Hand
from games.bag_of_chips.dealer import ALL_CHIPS, draw_chips
from games.bag_of_chips.rounds import in_deck_order
from games.play import play_match
from games.seeds import Stream
from tests.games.records import record


def with_other_secrets(play, seed):
    """The same round as seat 1 sees it, with other chips to come and other cards in the other hands."""
    seen, later = list(play.chips[: SEEN_AT_CHOICE[play.choice]]), Stream(seed).shuffled(ALL_CHIPS)
    for chip in seen:
        later.remove(chip)
    mine = play.hands[0]
    cards = Stream(seed).shuffled([card for card in play.edition.deck if card not in mine.held + mine.picked])
    others = [
        Hand(
            in_deck_order(cards.pop() for _ in hand.held),
            tuple(cards.pop() for _ in hand.picked),
            hand.choice,
        )
        for hand in play.hands[1:]
    ]
    return replace(play, chips=tuple(seen + later)[:14], hands=(mine, *others))


@pytest.mark.parametrize("level", ["random", "greedy", "expert"])
@pytest.mark.parametrize("seed", "abcde")
def test_hidden_cards_and_later_chips_change_no_view_and_no_move(level, seed):
    play = record("bag-of-chips", players=5).start().deal(seed)
    while play.waiting:
        other, seat = with_other_secrets(play, seed), play.waiting[0]
        assert other.hands[1] != play.hands[1]
        assert (other.view(1), other.view(None)) == (play.view(1), play.view(None))
        move = play.bot_move(seat, level, Stream(seed))
        if seat == 1:
            assert other.bot_move(1, level, Stream(seed)) == move
        play = play.apply(seat, move)
    assert len(play.view(None)["shown"]) == 5


def test_chance_is_the_same_seat_for_seat_at_any_table():
    pair = play_match("bag-of-chips", {}, ["random"] * 2, "duplicate")
    five = play_match("bag-of-chips", {}, ["greedy"] * 5, "duplicate")
    for one, other in zip(pair.rounds, five.rounds, strict=False):
        assert one["chips"] == other["chips"]
        assert [seat["hand"] for seat in one["seats"]] == [seat["hand"] for seat in other["seats"][:2]]
    assert draw_chips("duplicate", 1) != draw_chips("duplicate", 2)
