"""A season's table as its pages show it, for the public and in the panel."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.seasons.last_night import PointsNeeded, RankNeeded
from scoring.seasons.rules import Rules
from tournaments.ordinals import nth
from tournaments.services.ranking.seasons import Cell, SeasonRow, SeasonTable
from tournaments.templatetags.pages import figure

ROWS_A_PAGE = 50
MOST_POINTS_LISTED = 20


class Line(NamedTuple):
    row: SeasonRow
    cells: SafeString


class Need(NamedTuple):
    row: SeasonRow
    sentences: list[str]


def lines_of(rows: Iterable[SeasonRow], *, account: str = "public:account") -> list[Line]:
    """The table's rows, with their cells as HTML, because a template is slow over thousands of them.

    `account` names the page that a cell links to.
    """
    dropped = escape(_("dropped"))

    @cache
    def address(slug: str) -> str:
        return reverse(account, args=[slug, 0]).removesuffix("0/")

    @cache
    def title(rank: int) -> str:
        return escape(_("Finished %(rank)s") % {"rank": nth(rank)})

    @cache
    def shown(top: int, bottom: int) -> str:
        return figure(Fraction(top, bottom))

    def draw(cell: Cell | None) -> str:
        if cell is None:
            return "<td></td>"
        text = shown(*cell.points.as_integer_ratio())
        if not cell.counted:
            text = f'<s>{text}</s><span class="visually-hidden"> {dropped}</span>'
        won = ' class="season__won"' if cell.rank == 1 else ""
        link = f"{address(cell.night.tournament.slug)}{cell.entrant}/"
        return f'<td><a href="{link}" title="{title(cell.rank)}"{won}>{text}</a></td>'

    return [Line(row, mark_safe("".join(map(draw, row.cells)))) for row in rows]


def rules_in_words(rules: Rules) -> list[str]:
    if rules.by_rank is None:
        sentences = [_("A night is worth the points that were earned in it.")]
    else:
        listed = [figure(each) for each in rules.by_rank[:MOST_POINTS_LISTED]]
        between = "; " if any("," in each for each in listed) else ", "
        points = between.join(listed + ["…"] * (len(rules.by_rank) > MOST_POINTS_LISTED))
        sentences = [
            _("Points by final rank on the night, from the winner down: %(points)s.") % {"points": points}
        ]
    if rules.best:
        sentences.append(
            ngettext(
                "Only each player’s best %(count)s night counts. The others are struck through.",
                "Each player’s best %(count)s nights count. The others are struck through.",
                rules.best,
            )
            % {"count": rules.best}
        )
    if rules.attendance:
        points = figure(rules.attendance)
        sentences.append(_("Every night played adds %(points)s for attending.") % {"points": points})
    if rules.minimum > 1:
        sentences.append(
            ngettext(
                "Those with fewer than %(count)s night are listed after everyone who has enough.",
                "Those with fewer than %(count)s nights are listed after everyone who has enough.",
                rules.minimum,
            )
            % {"count": rules.minimum}
        )
    return [*sentences, _("Level totals go to the better single nights, and then share a rank.")]


def needs_in_words(table: SeasonTable) -> list[Need]:
    rows = {row.player: row for row in table.rows}
    return [
        Need(rows[need.player], _for_a_rank(need) if isinstance(need, RankNeeded) else _for_points(need))
        for need in table.needs()
    ]


def _for_a_rank(need: RankNeeded) -> list[str]:
    sure, chance, sentences = need.to_be_sure, need.to_have_a_chance, []
    if sure == "absent":
        return [_("Cannot be caught.")]
    if sure == "playing":
        sentences.append(_("Is sure of first place just by playing."))
    elif sure == 1:
        sentences.append(_("Is sure of first place by winning the night."))
    elif sure:
        sentences.append(_("Is sure of first place by finishing %(rank)s or better.") % {"rank": nth(sure)})
    if chance == sure or (sure and chance in ("absent", "playing")):
        return sentences
    if chance == "absent":
        return [_("Stays first unless someone passes them, but no finish makes it certain.")]
    if chance == "playing":
        return [_("Needs to play, and for other results to go their way.")]
    if chance == 1:
        return [_("Needs to win the night, and for other results to go their way.")]
    rank = {"rank": nth(chance)}
    if sure:
        return [*sentences, _("Could still do it from %(rank)s, if other results go their way.") % rank]
    return [_("Needs to finish %(rank)s or better, and for other results to go their way.") % rank]


def _for_points(need: PointsNeeded) -> list[str]:
    if need.more_than is None:
        return [_("Passes the leader’s present total just by playing.")]
    points = {"points": figure(need.more_than)}
    return [_("Needs to earn more than %(points)s to pass the leader’s present total.") % points]
