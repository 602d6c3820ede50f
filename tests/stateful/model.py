"""Points and brackets worked out from the manual's rules, with none of the product's ranking code.

It takes the seats and their places as stored, which the actions check as they enter results, and the shape
of a bracket from `plan_bracket`, which has tests of its own.
"""

from collections import Counter, defaultdict
from fractions import Fraction

from scoring.seating.brackets import plan_bracket
from tournaments.models import SitOut


def places_for(totals):
    return [1 + sum(other > total for other in totals) for total in totals]


def results_in(hall, stage):
    """What each of an entrant's matches, byes and forfeits in one stage has earned, by id."""
    scale, results = hall.ledger.scale, defaultdict(list)
    forfeit = Fraction(scale.get("forfeit", 0))
    bye = Fraction(scale.get("bye", _mean(_worth(scale, stage.table_size))))
    voided = [entrant for entrant, number in hall.ledger.voided.items() if number == stage.number]
    for match in hall.matches(heat__stage=stage, status="confirmed"):
        seats = [seat for seat in match.seats.all() if seat.entrant_id not in voided]
        places = [seat.place for seat in seats]
        worth = _worth(scale, len(places)) if len(places) > 1 else [bye]
        for seat in seats:
            covered = worth[sum(place < seat.place for place in places) :][: places.count(seat.place)]
            results[seat.entrant_id].append(forfeit if seat.forfeited else _mean(covered))
    for sit_out in (
        SitOut.objects.filter(heat__stage=stage).exclude(heat__status="draft").exclude(entrant__in=voided)
    ):
        results[sit_out.entrant_id].append({"bye": bye, "forfeit": forfeit}[sit_out.kind])
    return results


def points_in(hall, stage):
    """What each entrant has earned in one stage, by id."""
    scale, points = hall.ledger.scale, Counter()
    # A bracket's matches add nothing to an earlier stage's mean or best few.
    earns = not (stage.is_bracket and stage.number > 1 and {"best", "total"} & set(scale))
    for entrant, results in results_in(hall, stage).items() if earns else ():
        counted = sorted(results, reverse=True)[: scale.get("best")]
        points[entrant] = _mean(counted) if scale.get("total") == "mean" else sum(counted)
    for entrant, number, given in hall.ledger.adjustments:
        if number == stage.number:
            points[entrant] += Fraction(given)
    return points


def points_shown(hall, stages):
    """Each entrant's points after these stages: those of the last reached, and a bracket's run on."""
    shown = Counter()
    for stage in stages:
        own = points_in(hall, stage)
        begun = stage.seated_heats.exclude(status="draft").exists()
        field = list(stage.qualifiers.values_list("entrant", flat=True)) if begun else []
        if stage.number == 1 and not field:
            shown = own
        for entrant in field:
            shown[entrant] = own[entrant] + (shown[entrant] if stage.is_bracket else 0)
    return shown


class Bracket:
    """Who may fill each slot of a stage's bracket, going by its matches alone."""

    def __init__(self, hall, stage):
        self.seeds = list(stage.qualifiers.values_list("entrant", flat=True))
        self.plan = plan_bracket(
            double=stage.format == "double-knockout",
            entrants=len(self.seeds),
            table_size=stage.table_size,
            smallest=2,
            advance=stage.advance,
            reset=stage.reset,
        )
        self.matches = {match.node: match for match in hall.matches(heat__stage=stage)}
        self.decided = hall.ledger.decided
        self.away = hall.ledger.away.get(stage.number, set())
        # Tables whose correction the organiser has been asked about, or has chosen not to follow.
        self.in_question = set(stage.reseatings.values_list("node", flat=True))
        self.slots = {}
        for node in self.plan.nodes:
            self.slots[node.key] = [self._filling(source) for source in node.sources]

    def entitled(self, key):
        return set().union(*self.slots[key])

    def _filling(self, source):
        """A set: of one where the results decide, of none while they are to come, and else of several."""
        if source.seed:
            return {self.seeds[source.seed - 1]}
        match, there = self.matches.get(source.node), self.entitled(source.node)
        if not all(self.slots[source.node]):
            return set()
        if match is None:
            # A walkover needs someone to have been away, and passes over only those who were.
            return there if there & self.away else set()
        if match.pk not in self.decided:
            return set()
        certain = all(len(slot) == 1 for slot in self.slots[source.node])
        if match.status != "confirmed" or source.node in self.in_question:
            return there
        seats = sorted(match.seats.all(), key=lambda seat: (seat.place, self._seed(seat.entrant_id)))
        order = [seat.entrant_id for seat in seats if seat.entrant_id]
        if source.rank <= len(order):
            return {order[source.rank - 1]}
        rest = sorted(there - set(order), key=self._seed)
        return {rest[source.rank - 1 - len(order)]} if certain else set(rest)

    def _seed(self, entrant):
        return self.seeds.index(entrant) if entrant in self.seeds else len(self.seeds)


def _worth(scale, size):
    if scale["kind"] == "custom":
        return scale["custom"][str(size)]
    if scale["kind"] == "wins":
        return [1] + [0] * (size - 1)
    return [7 - Fraction(6 * index, size - 1) for index in range(size)]


def _mean(values):
    return Fraction(sum(values), len(values))
