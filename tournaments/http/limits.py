"""How large a request's body may be."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

KB = 1024
MB = 1024 * KB

View = TypeVar("View")


class BodyLimit(NamedTuple):
    size: int
    subject: str

    @property
    def sentence(self) -> str:
        figure = f"{self.size // MB} MB" if self.size >= MB else f"{self.size // KB} KB"
        return f"{self.subject} may be at most {figure}."


JSON_BODY = BodyLimit(256 * KB, "A JSON body")
UPLOAD = BodyLimit(5 * MB, "An upload")


def body_limit(size: int, subject: str) -> Callable[[View], View]:
    """Give a view, function or class, a limit of its own: `@body_limit(40 * MB, "An archive")`."""

    def mark(view: View) -> View:
        setattr(view, "body_limit", BodyLimit(size, subject))  # noqa: B010
        return view

    return mark
