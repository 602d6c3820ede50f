"""Whether the names being shown are for the public, as they are unless said otherwise, or for an organiser.

`str()` of an entrant or a player, a seat's `name` and the standings follow this. `Entrant.name` is always the
public one, and `Entrant.whole_name` never is.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

_entitled: ContextVar[Callable[[], bool]] = ContextVar("entitled", default=lambda: False)


def shows_whole_names() -> bool:
    return _entitled.get()()


@contextmanager
def whole_names(when: Callable[[], bool] = lambda: True) -> Iterator[None]:
    """Show whole names within the block, for what only the club's organisers will read.

    `when` is asked each time that a name is shown.
    """
    token = _entitled.set(when)
    try:
        yield
    finally:
        _entitled.reset(token)


def public_names() -> AbstractContextManager[None]:
    """Show public names within the block, for what an organiser asks for but others will read."""
    return whole_names(when=lambda: False)


def name_column(path: str = "") -> str:
    """The field that has entrants' names for this reader, as in `values_list(name_column("entrant__"))`."""
    return f"{path}whole_name" if shows_whole_names() else f"{path}name"
