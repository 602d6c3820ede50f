"""Carrying a correction forward into cuts and brackets.

A draft is seated again at once. Where a match has begun, a `Reseating` waits for the organiser, who either
keeps the later matches as they are or has them replayed with the right people. A published table with
nothing entered may have begun on paper, so what happens to it is for the actor's `Reseats` to say.
"""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from tournaments.models import Reseating, Stage, Tournament
from tournaments.services.base.actors import Actor, TableChange, WouldReseat
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.heats import ReseatingAsked, ReseatingDecided
from tournaments.services.base.errors import Conflict
from tournaments.services.base.locks import organising, reread
from tournaments.services.progression.correction_effects import knock_on, table_changes
from tournaments.services.progression.cuts import cut_made_again, pass_over_absent
from tournaments.services.progression.progress import move_on, refresh_state
from tournaments.services.progression.replaying import carry_out, seat_waiting_tables
from tournaments.services.ranking.brackets import tree_of


def follow_corrections(actor: Actor, tournament: Tournament) -> None:
    """Compare every cut and bracket with the results. The caller holds the tournament's lock."""
    changes: list[TableChange] = []
    # Following one stage can take back the heats of the next, so each is looked at as it then is.
    for stage in tournament.stages.filter(pk__in=tournament.heats.values("stage_id")):
        if stage.has_fixed_field and stage.seated_heats.exists():
            changes += _follow_in(actor, stage)
    refresh_state(actor, tournament)
    if actor.reseats and (published := [change for change in changes if change.published]):
        if actor.reseats.policy == "ask" and not {change.key for change in published} <= actor.reseats.agreed:
            raise WouldReseat(published)
        actor.reseats.made += published


def _follow_in(actor: Actor, stage: Stage) -> list[TableChange]:
    changes = []
    holds = actor.reseats is not None and actor.reseats.policy == "hold"
    settled = stage.reseatings.all()
    pass_over_absent(stage)
    for node, proposal in proposals(stage):
        asked = stage.reseatings.filter(node=node)
        if proposal is None:
            # A decision to keep stands. A question comes back, if need be, once the results are in.
            settled = settled.exclude(node=node, kept=True)
            continue
        settled = settled.exclude(node=node)
        if asked.filter(proposal=proposal).exists():
            continue
        effect = knock_on(stage, node, proposal, lock=True)
        was_asked = bool(asked.delete()[0])
        if effect.has_begun or (effect.is_published and (holds or was_asked)):
            Reseating.objects.create(stage=stage, node=node, proposal=proposal)
            announce(ReseatingAsked(actor, stage.tournament))
        else:
            changes += table_changes(effect)
            carry_out(actor, stage, effect)
            if not stage.seated_heats.exists():
                break
    if settled.delete()[0]:
        announce(ReseatingAsked(actor, stage.tournament))
    if stage.is_bracket:
        seat_waiting_tables(actor, stage)
    return changes


def decide_reseating(*, actor: Actor, reseating: Reseating, replay: bool, reason: str = "") -> None:
    """Replay the later matches with the right people, or keep them as they are."""
    with organising(actor, reseating.stage.tournament_id) as tournament:
        reseating = reread(reseating)
        stage = reseating.stage
        if replay:
            if dict(proposals(stage)).get(reseating.node) != reseating.proposal:
                raise Conflict("results_open", _("The corrected match has been reopened. Confirm it first."))
            reseating.delete()
            carry_out(actor, stage, knock_on(stage, reseating.node, reseating.proposal, lock=True))
        else:
            reseating.kept = True
            reseating.save(update_fields=["kept"])
        announce(ReseatingDecided(actor, tournament, stage.title, replay, reason=reason))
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
