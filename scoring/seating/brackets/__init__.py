"""Knockout and double knockout: a tree planned once, through which results then flow."""

from scoring.seating.brackets.plan import MAX_HEATS, check_bracket, plan_bracket
from scoring.seating.brackets.progress import bracket_ranks, finishing_order, is_over, lineups
from scoring.seating.brackets.tree import Bracket, Node, Orders, Source

__all__ = [
    "MAX_HEATS",
    "Bracket",
    "Node",
    "Orders",
    "Source",
    "bracket_ranks",
    "check_bracket",
    "finishing_order",
    "is_over",
    "lineups",
    "plan_bracket",
]
