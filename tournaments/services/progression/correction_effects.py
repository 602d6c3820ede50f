"""Working out what a corrected cut or bracket table does to the matches seated since."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tournaments.models import Heat, Match, Reseating, Stage
from tournaments.services.base.locks import lock_matches
from tournaments.services.ranking.brackets import Tree, tree_of


@dataclass
class Move:
    """One table's new lineup of entrant ids, with None for a house bot. Empty: it is not played after all."""

    heat: Heat
    node: str
    match: Match | None
    lineup: list[int | None]


@dataclass
class KnockOn:
    moves: list[Move] = field(default_factory=list)
    # The stage's new field by seed, and who earned each seed, if the cut changes.
    seeds: list[int] | None = None
    earned_by: list[int] | None = None
    # Outside a bracket: who takes over from whom.
    successors: dict[int, int] = field(default_factory=dict)
    # In a bracket: the stored orders that change.
    orders: dict[str, list[int]] = field(default_factory=dict)

    @property
    def begun(self) -> list[Match]:
        return [move.match for move in self.moves if move.match and move.match.has_begun]


def knock_on(stage: Stage, node: str, proposal: Sequence[int], *, lock: bool) -> KnockOn:
    """For a `Reseating`'s node and proposal. With `lock`, no match can begin behind the caller's back."""
    if lock:
        lock_matches(Match.objects.filter(heat__stage=stage))
    matches = list(Match.objects.whole().filter(heat__stage=stage))
    if node:
        old = tree_of(stage)
        return _through_bracket(stage, matches, old, replace(old, orders=old.orders | {node: list(proposal)}))

    holders = dict(stage.qualifiers.values_list("earned_by_id", "entrant_id"))
    seeds = [holders.get(earner, earner) for earner in proposal]
    if stage.is_bracket:
        old = tree_of(stage)
        present = old.present | (set(seeds) - set(old.seeds))
        new = replace(old, seeds=seeds, present=present, orders=dict(old.orders))
        effect = _through_bracket(stage, matches, old, new)
    else:
        effect = _substituting(matches, list(holders.values()), seeds)
    return replace(effect, seeds=seeds, earned_by=list(proposal))


def _substituting(matches: Sequence[Match], old: Sequence[int], new: Sequence[int]) -> KnockOn:
    stay = set(old) & set(new)
    leaving, coming = ([pk for pk in seeds if pk not in stay] for seeds in (old, new))
    effect = KnockOn(successors=dict(zip(leaving, coming, strict=True)))
    for match in matches:
        seated = [seat.entrant_id for seat in match.seats.all()]
        lineup = [effect.successors.get(pk, pk) if pk else None for pk in seated]
        if lineup != seated:
            effect.moves.append(Move(match.heat, "", match, lineup))
    return effect


def _through_bracket(stage: Stage, matches: Sequence[Match], old: Tree, new: Tree) -> KnockOn:
    effect = KnockOn()
    at_node = {match.node: match for match in matches}
    heats = {heat.number_in_stage: heat for heat in stage.seated_heats.all()}
    stored = set(stage.advancements.values_list("node", flat=True))
    before = old.lineups()
    for number in range(1, old.bracket.heats + 1):
        after = new.lineups()
        for node in old.bracket.in_heat(number):
            key, match = node.key, at_node.get(node.key)
            was, now = before[key], after[key]
            if was == now or not (match or key in stored):
                continue
            if set(was) == set(now):
                # The same people in other slots: they go on in the order that they earned.
                if key in new.orders:
                    new.orders[key] = [now.index(was[slot]) for slot in new.orders[key]]
                continue
            seated = {seat.entrant_id for seat in match.seats.all()} if match else new.present
            lineup = [pk for pk in now if pk in (seated if pk in was else new.present)]
            if number not in heats or new.is_walkover(node, len(lineup)):
                lineup = []
                if now:
                    new.orders[key] = new.walkover_order(now)
                    stored.add(key)
            if match or lineup:
                effect.moves.append(Move(heats[number], key, match, lineup))
    effect.orders = {key: order for key, order in new.orders.items() if key in stored}
    return effect


@dataclass(frozen=True)
class Consequence:
    """`match` is None for a table that had been a walkover, and would now be played."""

    heat: Heat
    match: Match | None
    leaving: list[str]
    coming: list[str]


def corrected_match(reseating: Reseating) -> Match | None:
    """None when it is the cut into the stage that moved."""
    if not reseating.node:
        return None
    return Match.objects.filter(heat__stage=reseating.stage, node=reseating.node).first()


def consequences_of(reseating: Reseating) -> list[Consequence]:
    stage = reseating.stage
    names = dict(stage.tournament.entrants.values_list("pk", "name"))
    consequences = []
    for move in knock_on(stage, reseating.node, reseating.proposal, lock=False).moves:
        seated = [seat.entrant_id for seat in move.match.seats.all()] if move.match else []
        leaving = [names[pk] for pk in seated if pk and pk not in move.lineup]
        coming = [names[pk] for pk in move.lineup if pk and pk not in seated]
        consequences.append(Consequence(move.heat, move.match, leaving, coming))
    return consequences
