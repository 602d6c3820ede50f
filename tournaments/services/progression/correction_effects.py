"""Working out what a corrected cut or bracket table does to the matches seated since. Changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tournaments.models import Entrant, Heat, Match, Reseating, Stage
from tournaments.models.readers import name_column
from tournaments.services.base.actors import TableChange
from tournaments.services.base.locks import lock_matches
from tournaments.services.ranking.brackets import Tree, tree_of


@dataclass
class Move:
    """One table's new lineup of entrant ids, with None for a house bot. Empty: the match is removed."""

    heat: Heat
    node: str
    match: Match | None
    lineup: list[int | None]
    # It is removed only until the tables that lead to it have been played.
    waits: bool = False


@dataclass
class KnockOn:
    moves: list[Move] = field(default_factory=list)
    # The stage's new field by seed, and who earned each seed, if the cut changes.
    seeds: list[int] | None = None
    earned_by: list[int] | None = None
    # Outside a bracket: who takes over from whom.
    successors: dict[int, int] = field(default_factory=dict)
    # In a bracket: the orders to store in place of those that are stored.
    orders: dict[str, list[int]] = field(default_factory=dict)
    # The number of the last heat that stands, if those after it have to be seated afresh.
    last_heat: int | None = None

    @property
    def has_begun(self) -> bool:
        return any(move.match and move.match.has_begun for move in self.moves)

    @property
    def is_published(self) -> bool:
        return any(move.heat.status != Heat.Status.DRAFT for move in self.moves)


def knock_on(stage: Stage, node: str, proposal: Sequence[int], *, lock: bool) -> KnockOn:
    """What a `Reseating`'s node and proposal would do to later matches.

    With `lock`, those matches are locked, so that none can begin before the caller has acted.
    """
    since = Match.objects.filter(tournament=stage.tournament_id, heat__stage__number__gte=stage.number)
    if lock:
        lock_matches(since)
    matches = list(since.whole().order_by("heat__number", "table"))
    own = [match for match in matches if match.heat.stage_id == stage.pk]
    if node:
        old = tree_of(stage)
        effect = _through_bracket(stage, own, old, replace(old, orders=old.orders | {node: list(proposal)}))
    else:
        effect = _through_cut(stage, own, proposal)
    if effect.last_heat is not None:
        last = effect.last_heat
        effect.moves = [move for move in effect.moves if move.heat.number <= last]
        effect.moves += (Move(m.heat, m.node, m, [], waits=True) for m in matches if m.heat.number > last)
    return effect


def _through_cut(stage: Stage, matches: Sequence[Match], earners: Sequence[int]) -> KnockOn:
    holders = dict(stage.qualifiers.values_list("earned_by_id", "entrant_id"))
    seeds = [holders.get(earner, earner) for earner in earners]
    if stage.is_bracket:
        old = tree_of(stage)
        present = set(Entrant.objects.filter(pk__in=seeds).present().values_list("pk", flat=True))
        new = replace(old, seeds=seeds, present=present, orders=dict(old.orders))
        effect = _through_bracket(stage, matches, old, new)
    else:
        effect = _substituting(matches, list(holders.values()), seeds)
    return replace(effect, seeds=seeds, earned_by=list(earners))


def _substituting(matches: Sequence[Match], old: Sequence[int], new: Sequence[int]) -> KnockOn:
    """Play goes back to the first heat with a changed table, because later seatings rest on that heat."""
    stay = set(old) & set(new)
    leaving, coming = ([pk for pk in seeds if pk not in stay] for seeds in (old, new))
    effect = KnockOn(successors=dict(zip(leaving, coming, strict=True)))
    for match in matches:
        seated = [seat.entrant_id for seat in match.seats.all()]
        lineup = [effect.successors.get(pk, pk) if pk else None for pk in seated]
        if lineup != seated:
            effect.moves.append(Move(match.heat, "", match, lineup))
    effect.last_heat = min((move.heat.number for move in effect.moves), default=None)
    return effect


def _through_bracket(stage: Stage, matches: Sequence[Match], old: Tree, new: Tree) -> KnockOn:
    """A table with other people at it is undecided again, so every table that it leads to waits for it."""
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
            if was == now:
                continue
            if set(was) == set(now) and None not in now:
                # The same people in other slots: they go on in the order that they earned.
                if key in new.orders:
                    new.orders[key] = [now.index(was[slot]) for slot in new.orders[key]]
                continue
            new.orders.pop(key, None)
            waits, lineup = None in now, list[int | None]()
            if now and not waits:
                seated = {seat.entrant_id for seat in match.seats.all()} if match else new.present
                lineup = [pk for pk in now if pk in (seated if pk in was else new.present)]
                if new.is_walkover(node, len(lineup)):
                    lineup, new.orders[key] = [], new.order(now, dict.fromkeys(filter(None, lineup), 1))
                    stored.add(key)
            if match or (lineup and number in heats):
                effect.moves.append(Move(heats[number], key, match, lineup, waits))
            if waits or lineup:
                # A heat of walkovers was never seated, and cannot be put in between two others.
                through = old.bracket.heats if number in heats else number
                earlier = [heat.number for at, heat in heats.items() if at <= through]
                last = max(earlier, default=heats[min(heats)].number - 1)
                effect.last_heat = last if effect.last_heat is None else min(last, effect.last_heat)
    effect.orders = {key: order for key, order in new.orders.items() if key in stored}
    return effect


def corrected_match(reseating: Reseating) -> Match | None:
    """The bracket table whose correction raised the question, or None if it was the stage's cut."""
    if not reseating.node:
        return None
    return Match.objects.filter(heat__stage=reseating.stage, node=reseating.node).first()


def consequences_of(reseating: Reseating) -> list[TableChange]:
    """What replaying would change."""
    return table_changes(knock_on(reseating.stage, reseating.node, reseating.proposal, lock=False))


def table_changes(effect: KnockOn) -> list[TableChange]:
    """The moves in an organiser's terms: who comes and who goes at each table."""
    ids = {pk for move in effect.moves for pk in move.lineup}
    names = dict(Entrant.objects.filter(pk__in=ids - {None}).values_list("pk", name_column()))
    changes = []
    for move in effect.moves:
        match = move.match
        seated = (
            {seat.entrant_id: seat.name for seat in match.seats.all() if seat.entrant_id} if match else {}
        )
        change = TableChange(
            heat=move.heat.number,
            published=move.heat.status != Heat.Status.DRAFT,
            match=match.pk if match else None,
            table=match.table if match else None,
            begun=bool(match and match.has_begun),
            finished=bool(match and match.finished),
            waits=move.waits,
            leaving=[name for pk, name in seated.items() if pk not in move.lineup],
            coming=[names[pk] for pk in move.lineup if pk and pk not in seated],
        )
        changes.append(change)
    return changes
