"""A seat's three choices in a dealt round, beside the expert's."""

from games.advice import Advice, Odds, best
from games.bag_of_chips import expert
from games.bag_of_chips.choices import Hand, Sight
from games.bag_of_chips.editions import Edition
from games.bag_of_chips.odds import card_odds
from games.bag_of_chips.rounds import Round
from games.bag_of_chips.wording import so_many_chips
from roundkeeper.messages import Listed, Message, Plural


def review_round(round: Round, seat: int, edition: Edition, rewards: tuple[int, ...]) -> list[Advice]:
    laid = round.seats[seat - 1]
    if not laid.discards:
        return []
    hand, advice = Hand(laid.hand), []
    for number, pick in enumerate((laid.discards[:2], laid.discards[2:], (laid.minus,)), 1):
        sight = Sight.of(edition.deck, hand, round.chips, rewards, seat)
        picks = hand.picks()
        rated = [
            Odds(hand.label(each), chance) for each, chance in zip(picks, expert.chances(sight), strict=True)
        ]
        completion = card_odds(edition.deck).completion(sight.drawn)
        drawn = (
            so_many_chips(out, colour)
            for out, colour in zip(sight.drawn, edition.colours, strict=True)
            if out
        )
        advice.append(
            Advice(
                title=Plural("After {count} chip", "After {count} chips", sum(sight.drawn)),
                situation=Message("Drawn: {chips}.", chips=Listed(drawn)),
                chosen=rated[picks.index(pick)],
                expert=rated[best([odds.chance for odds in rated])],
                by_bot=number in laid.bot_moves,
                odds=[
                    Odds(
                        Message(
                            "{card}: {wording}", card=card.id, wording=card.wording(edition.colour_words)
                        ),
                        completion[card.index],
                    )
                    for card in hand.held
                ],
            )
        )
        hand = hand.after(pick)
    return advice
