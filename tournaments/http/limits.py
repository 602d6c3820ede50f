"""How large a request's body may be."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

KB = 1024
MB = 1024 * KB

View = TypeVar("View")


class BodyLimit(NamedTuple):
    size: int
    subject: StrOrPromise

    @property
    def sentence(self) -> str:
        figure = _("%s MB") % (self.size // MB) if self.size >= MB else _("%s KB") % (self.size // KB)
        return _("%(subject)s may be at most %(figure)s.") % {"subject": self.subject, "figure": figure}


JSON_BODY = BodyLimit(256 * KB, gettext_lazy("A JSON body"))
UPLOAD = BodyLimit(5 * MB, gettext_lazy("An upload"))
# A file of exactly the limit arrives with the form's other fields round it.
FORM_ALLOWANCE = 16 * KB


def body_limit(size: int, subject: StrOrPromise) -> Callable[[View], View]:
    """Give a view, function or class, a limit of its own: `@body_limit(40 * MB, "An archive")`."""

    def mark(view: View) -> View:
        setattr(view, "body_limit", BodyLimit(size, subject))  # noqa: B010
        return view

    return mark


def limit_for(view: object, content_type: str) -> BodyLimit:
    # Django keeps a view's class as `view_class`, and a REST framework viewset as `cls`.
    for owner in (view, getattr(view, "view_class", None), getattr(view, "cls", None)):
        if isinstance(own := getattr(owner, "body_limit", None), BodyLimit):
            return own
    return JSON_BODY if (content_type or "json").endswith("json") else UPLOAD


def most_bytes(view: object, content_type: str) -> int:
    allowance = FORM_ALLOWANCE if content_type == "multipart/form-data" else 0
    return limit_for(view, content_type).size + allowance
