"""Notes under the standings, for the organiser's decisions that the results alone do not explain."""

from collections.abc import Iterator, Mapping, Sequence

from roundkeeper.messages import Listed, Message
from tournaments.models import Match, Reseating, Tournament
from tournaments.models.readers import name_column
from tournaments.services.ranking.brackets import tree_of


def notes_on(tournament: Tournament) -> list[str]:
    """The notes under the standings, as messages, since standings are kept for readers of any language."""
    voided = (
        Message(
            "{leaver} left, and the organiser voided their matches. Each of those tables is scored without "
            "them, and a lone opponent has a bye.",
            leaver=str(leaver),
        )
        for leaver in tournament.entrants.filter(voided_in__isnull=False)
    )
    return [*_kept_tables(tournament), *voided]


def _kept_tables(tournament: Tournament) -> Iterator[Message]:
    kept = list(Reseating.objects.filter(stage__tournament=tournament, kept=True).select_related("stage"))
    names = dict(tournament.entrants.values_list("pk", name_column())) if kept else {}
    for reseating in kept:
        went_on, earned = _who_went_on(reseating)
        instead = {
            "went_on": Listed(names[pk] for pk in went_on if pk not in earned),
            "earned": Listed(names[pk] for pk in earned if pk not in went_on and pk in names),
        }
        note = _after_a_match if reseating.node else _after_a_cut
        yield note(reseating, instead if set(went_on) != set(earned) else {})


def _after_a_cut(reseating: Reseating, instead: Mapping[str, Listed]) -> Message:
    if instead:
        return Message(
            "{stage}: {went_on} went on in place of {earned}. The standings before the cut changed once play "
            "had begun, and the organiser kept the tables.",
            stage=reseating.stage.title,
            **instead,
        )
    return Message(
        "{stage}: the standings before the cut changed once play had begun, and the organiser "
        "kept the seeds.",
        stage=reseating.stage.title,
    )


def _after_a_match(reseating: Reseating, instead: Mapping[str, Listed]) -> Message:
    match = Match.objects.filter(heat__stage=reseating.stage, node=reseating.node).first()
    where = match.title if match else reseating.stage.title
    if instead:
        return Message(
            "{match}: {went_on} went on in place of {earned}. The result was corrected once later play had "
            "begun, and the organiser kept the tables.",
            match=where,
            **instead,
        )
    return Message(
        "{match}: the places were corrected once later play had begun, and the organiser kept the tables.",
        match=where,
    )


def _who_went_on(reseating: Reseating) -> tuple[Sequence[int], Sequence[int]]:
    """The entrants who went on, and those whom the corrected results would send on."""
    if not reseating.node:
        return list(reseating.stage.qualifiers.values_list("earned_by_id", flat=True)), reseating.proposal
    tree = tree_of(reseating.stage)
    lineup, advance = tree.lineups()[reseating.node], tree.bracket.node(reseating.node).advance
    went_on, earned = (
        [pk for slot in order[:advance] if (pk := lineup[slot])]
        for order in (tree.orders.get(reseating.node, reseating.proposal), reseating.proposal)
    )
    return went_on, earned
