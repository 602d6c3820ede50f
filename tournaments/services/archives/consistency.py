"""Whether the parts of an archive, once stored, make a tournament that can go on."""

from itertools import pairwise, zip_longest

from django.utils.translation import gettext as _

from tournaments.limits import MAX_HEATS
from tournaments.models import Entrant, Heat, Match, Seat, SitOut, Stage, Tournament
from tournaments.services.archives.layout import standings_in
from tournaments.services.archives.packing import malformed
from tournaments.services.archives.unpacking import StoredList
from tournaments.services.ranking.brackets import plan_for, tree_of


def check_tournament(tournament: Tournament, standings: object, version: int) -> None:
    heats = list(tournament.heats.select_related("stage"))
    if [heat.number for heat in heats] != list(range(1, len(heats) + 1)):
        raise malformed(_("Its heats are not numbered 1, 2, 3."))
    for heat, following in pairwise(heats):
        in_order = (heat.stage.number, heat.number_in_stage) < (
            following.stage.number,
            following.number_in_stage,
        )
        if not in_order or heat.status != Heat.Status.CLOSED:
            raise malformed(
                _("%(following)s cannot follow heat %(heat)s.")
                % {"following": following, "heat": heat.number}
            )
    for heat in heats:
        if heat.status != Heat.Status.DRAFT and heat.published_at is None:
            raise malformed(_("%(heat)s has no time of publication.") % {"heat": heat})
    for stage in tournament.stages.all():
        _check_stage(stage)
    ranked = standings_in(tournament, version)
    if not isinstance(standings, StoredList) or any(a != b for a, b in zip_longest(ranked, standings)):
        raise malformed(_("Its records do not give the standings that it states."))


def _check_stage(stage: Stage) -> None:
    heats = stage.seated_heats.count()
    seeds = list(stage.qualifiers.values_list("seed", "entrant__status"))
    if not heats:
        if stage.advancements.exists() or stage.reseatings.exists():
            raise malformed(_("Stage %(stage)s has results but no heat.") % {"stage": stage.number})
        return
    if heats > MAX_HEATS or not stage.suited_heats or stage.suited_heats > MAX_HEATS:
        raise malformed(
            _("Stage %(stage)s must have from 1 to %(most)s heats.")
            % {"stage": stage.number, "most": MAX_HEATS}
        )
    if stage.has_fixed_field and (
        not seeds or [seed for seed, _status in seeds] != list(range(1, len(seeds) + 1))
    ):
        raise malformed(
            _("The qualifiers of stage %(stage)s are not seeded 1, 2, 3.") % {"stage": stage.number}
        )
    waiting = {"heat__stage": stage, "entrant__status": Entrant.Status.WAITING}
    seated = Seat.objects.filter(**waiting).exists() or SitOut.objects.filter(**waiting).exists()
    if seated or any(status == Entrant.Status.WAITING for _seed, status in seeds):
        raise malformed(_("Someone on the waiting list plays in stage %(stage)s.") % {"stage": stage.number})
    if stage.is_bracket:
        _check_bracket(stage, len(seeds))
    elif stage.advancements.exists() or stage.reseatings.exclude(node="").exists():
        raise malformed(
            _("Stage %(stage)s is no bracket, yet has a bracket's results.") % {"stage": stage.number}
        )
    if any(
        len(cut) != len(seeds) for cut in stage.reseatings.filter(node="").values_list("proposal", flat=True)
    ):
        raise malformed(
            _("A corrected cut into stage %(stage)s has the wrong size.") % {"stage": stage.number}
        )


def _check_bracket(stage: Stage, entrants: int) -> None:
    keys = {node.key for node in plan_for(stage, entrants).nodes}
    nodes = list(Match.objects.filter(heat__stage=stage).values_list("node", flat=True))
    orders = [*stage.advancements.values_list("node", "order")]
    orders += stage.reseatings.exclude(node="").values_list("node", "proposal")
    wrong = malformed(_("The results of stage %(stage)s do not fit its bracket.") % {"stage": stage.number})
    if len(set(nodes)) < len(nodes) or not keys >= {*nodes, *(node for node, _order in orders)}:
        raise wrong
    for _node, order in orders:
        if not isinstance(order, list) or any(type(slot) is not int for slot in order):
            raise wrong
    try:
        lineups = tree_of(stage).lineups()
    except LookupError as error:
        raise wrong from error
    if any(lineups[node] and sorted(order) != list(range(len(lineups[node]))) for node, order in orders):
        raise wrong
