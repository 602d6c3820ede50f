"""Carrying a correction forward into cuts and brackets.

Matches that have not begun are seated again at once. Where one has begun, a `Reseating` waits for the
organiser, who either keeps the later matches as they are or has them replayed with the right people.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from games.seeds import derive
from tournaments.models import Advancement, Heat, Match, Reseating, SitOut, Stage, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.heats import (
    CorrectionFollowed,
    MatchRemoved,
    MatchReseated,
    ReseatingDecided,
)
from tournaments.services.base.errors import Conflict
from tournaments.services.base.locks import organising, reread
from tournaments.services.base.records import record_of
from tournaments.services.progression.advancements import forget_orders
from tournaments.services.progression.correction_effects import KnockOn, knock_on
from tournaments.services.progression.cuts import cut_made_again, store_qualifiers
from tournaments.services.progression.lineups import (
    Lineup,
    clear_match,
    create_matches,
    hand_to_bots,
    lineup_of,
    reseat,
)
from tournaments.services.progression.progress import move_on, refresh_state
from tournaments.services.ranking.brackets import tree_of

REPLAYED = "A correction changed who plays this match."


def follow_corrections(actor: Actor, tournament: Tournament) -> None:
    """Compare every cut and bracket with the results. The caller holds the tournament's lock."""
    for stage in tournament.stages.filter(pk__in=tournament.heats.values("stage_id")):
        settled = stage.reseatings.all()
        for node, proposal in proposals(stage):
            settled = settled.exclude(node=node)
            if proposal is None or stage.reseatings.filter(node=node, proposal=proposal).exists():
                continue
            effect = knock_on(stage, node, proposal, lock=True)
            stage.reseatings.filter(node=node).delete()
            if effect.begun:
                Reseating.objects.create(stage=stage, node=node, proposal=proposal)
            else:
                _carry_out(actor, stage, effect)
        settled.delete()
    refresh_state(actor, tournament)


def decide_reseating(*, actor: Actor, reseating: Reseating, replay: bool, reason: str = "") -> None:
    """Replay the later matches with the right people, or keep them as they are."""
    with organising(actor, reseating.stage.tournament_id) as tournament:
        reseating = reread(reseating)
        stage = reseating.stage
        if replay:
            if dict(proposals(stage)).get(reseating.node) != reseating.proposal:
                raise Conflict("results_open", "The corrected match has been reopened. Confirm it first.")
            _carry_out(actor, stage, knock_on(stage, reseating.node, reseating.proposal, lock=True))
            reseating.delete()
        else:
            reseating.kept = True
            reseating.save(update_fields=["kept"])
        announce(ReseatingDecided(actor, tournament, str(stage), replay, reason=reason))
        follow_corrections(actor, tournament)
    move_on(tournament.pk)


def proposals(stage: Stage) -> Iterator[tuple[str, Sequence[int] | None]]:
    """Where the results differ from what the stage went by. None: a result is open, so it is too soon to say.

    It reads afresh after each answer, which the caller may have carried out.
    """
    if stage.number > 1:
        if stage.tournament.matches.open().filter(heat__stage__number__lt=stage.number).exists():
            yield "", None
        elif (cut := cut_made_again(stage)) != list(stage.qualifiers.values_list("earned_by_id", flat=True)):
            yield "", cut
    if not stage.is_bracket:
        return
    seen: set[str] = set()
    while True:
        tree = tree_of(stage)
        lineups = tree.lineups()
        orders = ((key, tree.order(lineups[key], tree.places[key])) for key in lineups if key in tree.places)
        differing = next(
            (each for each in orders if each[0] not in seen and each[1] != tree.orders[each[0]]), None
        )
        if differing is None:
            return
        seen.add(differing[0])
        yield differing


def _carry_out(actor: Actor, stage: Stage, effect: KnockOn) -> None:
    if effect.seeds is not None and effect.earned_by is not None:
        store_qualifiers(stage, effect.seeds, effect.earned_by)
    stored = dict(stage.advancements.values_list("node", "order"))
    for node, order in effect.orders.items():
        if order != stored.get(node):
            Advancement.objects.update_or_create(stage=stage, node=node, defaults={"order": order})
    for leaving, coming in effect.successors.items():
        sit_outs = SitOut.objects.filter(heat__stage=stage, entrant_id=leaving)
        sit_outs.filter(kind=SitOut.Kind.BYE).update(entrant_id=coming)
        sit_outs.delete()

    entrants = stage.tournament.entrants.in_bulk()
    lineups: dict[Match, Lineup] = {}
    for move in effect.moves:
        SitOut.objects.filter(heat=move.heat, entrant__in=[pk for pk in move.lineup if pk]).delete()
        if move.match is None:
            continue
        if not move.lineup:
            announce(MatchRemoved(actor, move.match, record_of(move.match).to_json()))
            move.match.delete()
            continue
        if move.match.has_begun:
            # Its deals have been seen.
            move.match.random_seed = derive(stage.tournament.random_seed, move.match.random_seed)
            clear_match(actor, move.match, REPLAYED)
        lineups[move.match] = [entrants[pk] if pk else None for pk in move.lineup]
    for match in reseat(actor, lineups):
        announce(MatchReseated(actor, match, [entrant for entrant in lineup_of(match) if entrant]))
    for move in effect.moves:
        if move.match is None:
            _open_table(move.heat, move.node, [entrants[pk] for pk in move.lineup if pk])
    while (last := stage.tournament.heats.last()) and not last.matches.exists():
        last.delete()
    forget_orders(stage.tournament)
    announce(CorrectionFollowed(actor, stage.tournament))


def _open_table(heat: Heat, node: str, lineup: Lineup) -> None:
    """Seat a table that had been a walkover."""
    tournament = heat.tournament
    tournament.draws += 1
    tournament.save(update_fields=["draws"])
    taken = set(heat.matches.values_list("table", flat=True))
    table = next(number for number in count(1) if number not in taken)
    hand_to_bots(create_matches(heat, {table: lineup}, {table: node}))
