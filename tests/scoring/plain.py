"""A second ranking, written slowly and straight from the rules, to check the real one against.

It shares no code with `scoring`. A match is a list of `Seat`; the scale is the JSON that an organiser sends.
"""

from fractions import Fraction
from typing import NamedTuple


class Seat(NamedTuple):
    who: object
    place: int
    score: object = None
    left: bool = False


def by_scores(scores, lowest_wins=False):
    """A match from {who: score}."""
    sign = -1 if lowest_wins else 1
    return [
        Seat(who, 1 + sum(sign * other > sign * own for other in scores.values()), own)
        for who, own in scores.items()
    ]


def mean(values):
    values = list(values)
    return Fraction(sum(values), len(values)) if values else Fraction(0)


def setting(scale, name, default=0):
    return Fraction(str(scale.get(name, default)))


def place_points(scale, size):
    kind = scale.get("kind", "places")
    if kind == "custom":
        return [Fraction(str(each)) for each in scale["custom"][str(size)]]
    if kind == "places":
        first, last = setting(scale, "first", 7), setting(scale, "last", 1)
        return [first - (first - last) * Fraction(behind, size - 1) for behind in range(size)]
    return [int(kind == "wins")] + [0] * (size - 1)


def covered(seat, match):
    return range(seat.place, seat.place + sum(other.place == seat.place for other in match))


def ratio(seat, match):
    average = mean(other.score or 0 for other in match)
    return seat.score / average if average > 0 else 1


def earned(scale, seat, match):
    if seat.left:
        return setting(scale, "forfeit")
    if "draw" in scale and all(other.place == 1 for other in match):
        points = setting(scale, "draw")
    else:
        points = mean(place_points(scale, len(match))[place - 1] for place in covered(seat, match))
    if seat.score is not None:
        points += setting(scale, "per_score") * (seat.score - setting(scale, "score_base"))
    return points + setting(scale, "per_mean") * ratio(seat, match)


def percent(seat, match, size):
    total = sum(other.score or 0 for other in match)
    if total <= 0:
        return Fraction(100, size)
    return 100 * seat.score / (total + (size - len(match)) * Fraction(total, len(match)))


def figures(everyone, matches, scale, tiebreaks, *, size=4, byes=(), penalties=None):
    """For each entrant, their points and then each tiebreak's figure.

    `byes` names someone once for each. For the lot, `everyone` maps each entrant to theirs.
    """

    def sat(who):
        return [(seat, match) for match in matches for seat in match if seat.who == who]

    def met(who):
        return [other.who for _, match in sat(who) for other in match if other.who not in (who, None)]

    def at_tables(who):
        return [earned(scale, seat, match) for seat, match in sat(who)]

    def points(who):
        results = at_tables(who)
        if who in byes:
            usual = mean(place_points(scale, size)) + setting(scale, "per_mean")
            results += [setting(scale, "bye", usual)] * list(byes).count(who)
        counted = sorted(results, reverse=True)[: scale.get("best")]
        return (mean if scale.get("total") == "mean" else sum)(counted) + (penalties or {}).get(who, 0)

    rules = {
        "wins": lambda who: sum(
            Fraction(1, len(covered(seat, match))) for seat, match in sat(who) if seat.place == 1
        ),
        "opponents": lambda who: mean(mean(at_tables(other)) for other in met(who)),
        "opponents_total": lambda who: sum(points(other) for other in met(who)),
        "lot": lambda who: everyone[who],
        "score": lambda who: sum(seat.score or 0 for seat, _ in sat(who)),
        "score_percent": lambda who: sum(percent(seat, match, size) for seat, match in sat(who)),
        "countback": lambda who: tuple(
            sum(seat.place == place for seat, _ in sat(who)) for place in range(1, size + 1)
        ),
        "mean_place": lambda who: mean(mean(covered(seat, match)) for seat, match in sat(who)) or None,
    }
    return {who: [points(who), *(rules[name](who) for name in tiebreaks)] for who in everyone}


def ranks(figures, tiebreaks, *, lowest_wins=False):
    """Each entrant's rank: one more than the number who are ahead of them."""

    def merit(name, figure):
        if name == "mean_place":
            return -(figure or 99)
        if name == "lot":
            return -figure
        return -figure if lowest_wins and name in ("score", "score_percent") else figure

    merits = {who: list(map(merit, ["points", *tiebreaks], own)) for who, own in figures.items()}
    return {who: 1 + sum(other > own for other in merits.values()) for who, own in merits.items()}
