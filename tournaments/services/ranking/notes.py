"""Notes under the standings, for the organiser's decisions that the results alone do not explain."""

from collections.abc import Sequence

from games.wording import join
from tournaments.models import Match, Reseating, Tournament
from tournaments.services.ranking.brackets import tree_of

VOIDED = (
    "{leaver} left, and the organiser voided their matches. Each of those tables is scored without them, "
    "and a lone opponent has a bye."
)
# By whether it was a bracket table that was corrected, and whether other people would have gone on.
KEPT = {
    (False, True): (
        "{stage}: {went_on} went on in place of {earned}. The standings before the cut changed once play "
        "had begun, and the organiser kept the tables."
    ),
    (False, False): (
        "{stage}: the standings before the cut changed once play had begun, and the organiser kept the seeds."
    ),
    (True, True): (
        "{match}: {went_on} went on in place of {earned}. The result was corrected once later play had "
        "begun, and the organiser kept the tables."
    ),
    (
        True,
        False,
    ): "{match}: the places were corrected once later play had begun, and the organiser kept the tables.",
}


def notes_on(tournament: Tournament) -> list[str]:
    leavers = tournament.entrants.filter(voided_in__isnull=False)
    return [*_kept_tables(tournament), *(VOIDED.format(leaver=leaver) for leaver in leavers)]


def _kept_tables(tournament: Tournament) -> list[str]:
    kept = list(Reseating.objects.filter(stage__tournament=tournament, kept=True).select_related("stage"))
    names = dict(tournament.entrants.values_list("pk", "name")) if kept else {}
    notes = []
    for reseating in kept:
        went_on, earned = _who_went_on(reseating)
        words = {
            "stage": reseating.stage,
            "match": Match.objects.filter(heat__stage=reseating.stage, node=reseating.node).first(),
            "went_on": join([names[pk] for pk in went_on if pk not in earned] or [""], "and"),
            "earned": join([names[pk] for pk in earned if pk not in went_on and pk in names] or [""], "and"),
        }
        notes.append(KEPT[bool(reseating.node), set(went_on) != set(earned)].format(**words))
    return notes


def _who_went_on(reseating: Reseating) -> tuple[Sequence[int], Sequence[int]]:
    """Those who did, and those whom the results now send on."""
    if not reseating.node:
        return list(reseating.stage.qualifiers.values_list("earned_by_id", flat=True)), reseating.proposal
    tree = tree_of(reseating.stage)
    lineup, advance = tree.lineups()[reseating.node], tree.bracket.node(reseating.node).advance
    went_on, earned = (
        [pk for slot in order[:advance] if (pk := lineup[slot])]
        for order in (tree.orders.get(reseating.node, reseating.proposal), reseating.proposal)
    )
    return went_on, earned
