"""How a view lets the front keep its answers. `front/kept.py` does the keeping."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar

View = TypeVar("View")

# In the environment of a request for someone's own answer: the stamp as it was when the request arrived.
STAMP_ON_ARRIVAL = "roundkeeper.stamp"


class Stamp(NamedTuple):
    """Values that, between them, change whenever a view's answer does, or who may see it."""

    revision: Hashable
    # Anyone may read it and all get the same, so one answer will do for everybody, whatever their cookies.
    public: bool = False
    # A change in this alone can wait while the process is busy.
    leisurely: Hashable = None


class Keeping(NamedTuple):
    stamp_of: Callable[..., Stamp]
    only_with: str


def kept(stamp_of: Callable[..., Stamp], *, only_with: str = "") -> Callable[[View], View]:
    """Mark a view, function or class, whose answer stands for as long as its stamp is the same.

    `stamp_of` takes the arguments in the path, and should cost one small query. `only_with` names a query
    parameter without which the answer is not kept, as when it is a whole page with the time on it.
    """

    def mark(view: View) -> View:
        setattr(view, "keeping", Keeping(stamp_of, only_with))  # noqa: B010
        return view

    return mark


def keeping_of(view: object) -> Keeping | None:
    keeping: Keeping | None = getattr(getattr(view, "view_class", view), "keeping", None)
    return keeping


def already_has(if_none_match: str, etag: str) -> bool:
    """Compares weakly, as If-None-Match asks: a quoted tag is found with or without its W/."""
    return bool(etag) and (etag.removeprefix("W/") in if_none_match or if_none_match == "*")
