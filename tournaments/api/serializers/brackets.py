from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any, get_args

from rest_framework import serializers

from games.jsontypes import Json
from scoring.seating.brackets.tree import Node, Side
from tournaments.api.serializers.base import Answer, Id, Name, shown_name
from tournaments.models import Stage
from tournaments.services.ranking.brackets import ShownBracket, Tree


class BracketQuerySerializer(Answer):
    stage = Id(required=False, help_text="By default, the latest bracket that has begun.")


class SourceSerializer(Answer):
    """A seed, or whoever came `rank`-th at an earlier `node`."""

    seed = serializers.IntegerField(allow_null=True)
    node = serializers.CharField(allow_null=True)
    rank = serializers.IntegerField(allow_null=True)


class SlotSerializer(Answer):
    comes_from = SourceSerializer()
    entrant = serializers.IntegerField(allow_null=True, help_text="Null until it is decided.")
    name = Name(allow_null=True)
    display_name = shown_name(allow_null=True)
    seed = serializers.IntegerField(allow_null=True)
    place = serializers.IntegerField(allow_null=True, help_text="In the confirmed match.")
    rank = serializers.IntegerField(allow_null=True, help_text="The order of going on, with ties broken.")


class NodeSerializer(Answer):
    """One table of the tree. One that is decided but has no match was a walkover."""

    key = serializers.CharField()
    heat = serializers.IntegerField(help_text="Its column: the heat within the stage.")
    side = serializers.ChoiceField(get_args(Side))
    advance = serializers.IntegerField(help_text="How many stay on this side of the bracket.")
    needed = serializers.BooleanField(help_text="False for a second final that turns out not to be.")
    decided = serializers.BooleanField()
    match = serializers.IntegerField(allow_null=True)
    table = serializers.IntegerField(allow_null=True)
    slots = SlotSerializer(many=True)


class BracketSerializer(Answer):
    stage = serializers.IntegerField()
    format = serializers.ChoiceField(Stage.Format.choices)
    heats = serializers.IntegerField()
    nodes = NodeSerializer(many=True)

    def to_representation(self, instance: Stage) -> dict[str, Any]:
        shown = ShownBracket(instance)
        tree, lineups = shown.tree, shown.lineups
        nodes = []
        for node in tree.bracket.nodes:
            match, table = shown.tables.get(node.key, (None, None))
            nodes.append(
                node._asdict()
                | {"needed": bool(lineups[node.key]), "decided": node.key in tree.orders}
                | {
                    "match": match,
                    "table": table,
                    "slots": _slots(tree, node, lineups[node.key], shown.names),
                }
            )
        whole = {"stage": instance.number, "format": instance.format, "heats": tree.bracket.heats}
        return super().to_representation(whole | {"nodes": nodes})


def _slots(tree: Tree, node: Node, lineup: Sequence[int | None], names: Mapping[int, str]) -> list[Json]:
    ranks = {slot: rank for rank, slot in enumerate(tree.orders.get(node.key, ()), 1)}
    places = tree.places.get(node.key, {})
    return [
        {
            "comes_from": source,
            "entrant": entrant,
            "name": entrant and names[entrant],
            "seed": entrant and tree.seed_of[entrant],
            "place": entrant and places.get(entrant),
            "rank": ranks.get(slot),
        }
        for slot, (source, entrant) in enumerate(zip_longest(node.sources, lineup))
    ]
