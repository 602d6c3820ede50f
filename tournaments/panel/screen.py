"""The three kinds of view: a `Screen` shows, a `Button` acts at once, and a `Question` asks first."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext
from django.views.generic import TemplateView
from django_stubs_ext import StrOrPromise

from tournaments.models import Entrant
from tournaments.models.searching import searched
from tournaments.panel.scope import Scope
from tournaments.panel.staleness import Edits
from tournaments.panel.unsent import unsent_form
from tournaments.services.base.actors import Reseats, WouldReseat
from tournaments.services.base.errors import NotFound, ServiceError
from tournaments.web.actors import session_actor
from tournaments.web.search import read_asked

PAGE_SIZE = 48
# The organiser's answer, once asked about published tables: "begun", or the keys of those that may change.
ANSWER = "published_tables"


def _reseats(answer: str) -> Reseats:
    return Reseats("hold") if answer == "begun" else Reseats("ask", agreed=set(answer.split()))


def show_refusal(form: forms.BaseForm, error: ServiceError) -> None:
    """Put a service's refusal beside the field that it names, or else above the form."""
    shown = {field.name for field in form.visible_fields()}
    form.add_error(error.field if error.field in shown else None, error.message)


class Screen(Scope, TemplateView):
    """A page of the panel. Its wording may name the objects in its address: "Drop {entrant}?"."""

    site: Any = None
    title: StrOrPromise = ""
    tab = ""
    http_method_names = ["get", "head", "post"]

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.actor = replace(session_actor(request), reseats=_reseats(request.POST.get(ANSWER, "")))
        self.found = {}
        try:
            self.find(kwargs)
            if (unsent := unsent_form(request)) and hasattr(self, "post"):
                asked = self.word(self.title)
                self.title, self.template_name = _("That was not sent"), "panel/unsent.html"
                return self.render_to_response(self.frame() | {"unsent": unsent, "asked": asked})
            return self.report_reseats(super().dispatch(request))
        except WouldReseat as error:
            return self.ask_before_reseating(error)
        except NotFound as error:
            self.title, self.template_name = (
                pgettext("heading of a page that is gone", "Not here"),
                "panel/gone.html",
            )
            return self.render_to_response(self.frame() | {"error": error}, status=404)

    def ask_before_reseating(self, error: WouldReseat) -> HttpResponse:
        """Ask whether players may be moved. The action was undone, and the answer sends it again."""
        self.title, self.template_name = _("This would move players"), "panel/play/would_reseat.html"
        fields = (
            each for each in self.request.POST.lists() if each[0] not in (ANSWER, "csrfmiddlewaretoken")
        )
        context = {
            "changes": error.changes,
            "keys": " ".join(change.key for change in error.changes),
            "sent": [(name, value) for name, values in fields for value in values],
        }
        return self.render_to_response(self.frame() | context)

    def report_reseats(self, response: HttpResponseBase) -> HttpResponseBase:
        if self.actor.reseats and (count := len(self.actor.reseats.made)):
            messages.warning(
                self.request,
                ngettext(
                    "Changed %(count)s published table. The players’ own pages tell them.",
                    "Changed %(count)s published tables. The players’ own pages tell them.",
                    count,
                )
                % {"count": count},
            )
        return response

    def frame(self) -> dict[str, Any]:
        own = {"title": self.word(self.title), "tab": self.tab, "search": self.search, "view": self}
        return {**self.site.each_context(self.request), **self.found, **own}

    def get_context_data(self, **extra: Any) -> dict[str, Any]:
        return self.frame() | self.context() | extra

    def context(self) -> dict[str, Any]:
        return {}

    def word(self, text: StrOrPromise) -> str:
        return text.format(**self.found)

    @property
    def search(self) -> str:
        return read_asked(self.request).name

    def page_of(self, rows: Any) -> Page[Any]:
        return Paginator(rows, PAGE_SIZE).get_page(self.request.GET.get("page"))

    def named(self, rows: QuerySet[Any], fields: Sequence[str] = ("name",)) -> QuerySet[Any]:
        also = ["whole_name"] if rows.model is Entrant else []
        return searched(rows, self.search, *fields, *also)

    def url(self, name: str, *subjects: Model) -> str:
        """The address of one of this tournament's screens."""
        return reverse(f"admin:{name}", args=[self.tournament.slug, *(each.pk for each in subjects)])

    def home(self) -> str:
        """Where to go afterwards, unless the request says where it came from."""
        return self.url("tournament") if "tournament" in self.found else reverse("admin:index")

    def back(self) -> str:
        given = self.request.POST.get("next") or self.request.GET.get("next") or ""
        safe = given.startswith("/") and given.isprintable() and url_has_allowed_host_and_scheme(given, None)
        return given if safe else self.home()


class Question(Screen):
    """Shows a form. `perform` gets its values, calls a service and returns what to say."""

    template_name = "panel/question.html"
    form_class: type[forms.BaseForm] = forms.Form
    text: StrOrPromise = ""
    button: StrOrPromise = gettext_lazy("Save")
    cancel: StrOrPromise = gettext_lazy("Cancel")
    danger = False
    # Whether the form starts from stored values, of which only those that the organiser touches are saved.
    edits = False
    outdated: StrOrPromise = gettext_lazy(
        "This has changed since you opened the page, so nothing was done. Look again before you go on."
    )

    def perform(self, *args: Any, **values: Any) -> str | HttpResponse:
        raise NotImplementedError

    def initial(self) -> dict[str, Any]:
        return {}

    def rests_on(self) -> str:
        """A digest of whatever the page shows that the action could overwrite.

        The form sends it back as `saw`, and is refused if it has changed since.
        """
        return ""

    def prepare(self, form: Any) -> None:
        """Fit the form's choices to this request."""

    def build_form(self, data: Any = None, files: Any = None) -> forms.BaseForm:
        form = self.form_class(data, files, initial=self.initial())
        self.prepare(form)
        return form

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self.ask(self.build_form())

    def post(self, request: HttpRequest) -> HttpResponse:
        edits = Edits([self.build_form()] if self.edits else [], request.POST)
        form = self.build_form(edits.data, request.FILES)
        edits.show_clashes([form])
        saw = request.POST.get("saw", request.GET.get("saw"))
        if saw is not None and saw != self.rests_on():
            form.add_error(None, self.word(self.outdated))
        if form.is_valid():
            try:
                return self.done(self.perform(**form.cleaned_data))
            except ServiceError as error:
                show_refusal(form, error)
        return self.refuse(form)

    def ask(self, form: forms.BaseForm, **extra: Any) -> HttpResponse:
        words = {"text": self.word(self.text), "button": self.word(self.button)}
        drawn = {"saw": self.rests_on(), "shown": Edits([self.build_form()]).shown if self.edits else ""}
        return self.render_to_response(self.get_context_data(form=form, **words | drawn | extra))

    def refuse(self, form: forms.BaseForm) -> HttpResponse:
        return self.ask(form)

    def done(self, outcome: str | HttpResponse) -> HttpResponse:
        if not isinstance(outcome, str):
            return outcome
        if outcome:
            messages.success(self.request, outcome)
        return redirect(self.back())


class Button(Question):
    """An action with no page of its own. A refusal is shown on the page that the button was on."""

    http_method_names = ["post"]

    def refuse(self, form: forms.BaseForm) -> HttpResponse:
        for errors in form.errors.values():
            messages.error(self.request, str(errors[0]))
        return redirect(self.back())
