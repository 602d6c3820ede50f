"""Bag of Chips as the registry knows it."""

from games.bag_of_chips.bag import BAG, BOARDS, CHIPS_DRAWN
from games.bag_of_chips.choices import PICKED
from games.bag_of_chips.editions import EDITIONS, Edition, score_bounds
from games.bag_of_chips.position import ChipsPosition
from games.bag_of_chips.standing import Standing
from games.game import Game, ScoreKind
from games.jsontypes import Json
from games.options import Choice, Option
from roundkeeper.messages import Message


class BagOfChips(Game):
    slug = "bag-of-chips"
    name = "Bag of Chips"
    default_table_size = 4
    bot_levels = ("random", "greedy", "expert")
    bot_style = "round"
    option_fields = (
        Option(
            "edition",
            Message("Edition"),
            Message("Printings differ. The colours shown run from the kind with 7 chips to the kind with 3."),
            "choice",
            "2021",
            tuple(Choice(edition.slug, edition.name, edition.colours) for edition in EDITIONS.values()),
        ),
    )

    def table_sizes(self, options: Json) -> range:
        return range(2, self._edition(options).max_players + 1)

    def minutes(self, options: Json) -> int:
        return 20

    def score_kind(self, options: Json) -> ScoreKind:
        return ScoreKind(Message("Rewards"))

    def start(self, options: Json, players: int) -> ChipsPosition:
        return ChipsPosition(self._edition(options), Standing.at_start(players))

    def stood_in(self, round: Json, seat: int) -> bool:
        return "seats" in round and len(PICKED) in round["seats"][seat - 1].get("bot_moves", ())

    def describe(self, options: Json) -> Json:
        edition = self._edition(options)
        flavours = edition.flavours or (None,) * len(BAG)
        return {
            "edition": edition.slug,
            "chips": [
                {"colour": colour, "count": held, "flavour": flavour}
                for colour, held, flavour in zip(edition.colours, BAG, flavours, strict=True)
            ],
            "chips_drawn": CHIPS_DRAWN,
            "boards": list(BOARDS),
            "score_bounds": list(score_bounds(edition.deck)),
            "cards": [card.to_json(edition.colour_words) for card in edition.deck],
        }

    def _edition(self, options: Json) -> Edition:
        return EDITIONS[self.read_options(options)["edition"]]
