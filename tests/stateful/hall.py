"""One tournament under test, and the lists of what can be done to it and what must hold."""

import random
from collections import Counter
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import replace

from django.apps import apps
from django.db import connection, transaction
from django.utils import translation
from hypothesis import note

from tests.factories import Event
from tests.stateful.languages import ENGLISH, FOREIGN, stored_text
from tests.stateful.ledger import Ledger
from tournaments.models import Entrant, Match, Tournament
from tournaments.services.base.actors import Reseats, WouldReseat
from tournaments.services.base.errors import ServiceError

ACTIONS = []
INVARIANTS = []
CROSSINGS = []
SURNAME = "Lastname"
# For the whole run: how often each service was called, by its name and "done" or the refusal's code.
TALLY = Counter()


def action(function=None, *, weight=1):
    """Add `function(hall, chance)` to the machine. `weight` makes it that many times as likely."""

    def add(function):
        ACTIONS.extend([function] * weight)
        return function

    return add(function) if function else add


def invariant(function):
    """Check `function(hall)` after every step that changed anything."""
    INVARIANTS.append(function)
    return function


def crossing(*services):
    """Count each call of these services that succeeds, if `function(hall, **arguments)` held before it."""

    def add(function):
        CROSSINGS.append((services, function))
        return function

    return add


class StepOverError(Exception):
    """Ends an action early: it has nothing to act on, or was refused."""


def pick(chance, things):
    """One of these at random. If there are none, the action ends."""
    if not (things := list(things)):
        raise StepOverError
    return chance.choice(things)


def stored_rows():
    """Everything in the product's tables."""
    models = apps.get_app_config("tournaments").get_models(include_auto_created=True)
    rows = {}
    with connection.cursor() as cursor:
        for table in (model._meta.db_table for model in models):
            cursor.execute(f"SELECT * FROM {table} ORDER BY 1")
            rows[table] = cursor.fetchall()
    return rows


class Hall:
    def __init__(self, players, stages, settings):
        event = Event(0, *stages, **settings)
        for number in range(1, players + 1):
            event.enter(f"P{number} {SURNAME}")
        self.organiser, self.tournament_id = event.organiser, event.tournament.pk
        self.ledger = Ledger(settings["scale"], [entrant.pk for entrant in event.entrants.values()])
        self.names_used = players
        self.rehearsing = False
        self.crossed = set()
        # The way in decides what a correction does to published tables: the API's, a pad's or the panel's.
        self.answers = random.Random(settings["random_seed"])
        self.policy = self.answers.choice(["at_once", "hold", "ask", "ask"])

    @property
    def tournament(self):
        return Tournament.objects.get(pk=self.tournament_id)

    def entrants(self, **filters):
        return list(Entrant.objects.filter(tournament=self.tournament_id, **filters).order_by("pk"))

    def matches(self, **filters):
        found = Match.objects.whole().filter(tournament=self.tournament_id, **filters)
        return list(found.order_by("heat__number", "table"))

    def published_matches(self, **filters):
        return self.matches(heat__status__in=("published", "closed"), **filters)

    def new_name(self):
        self.names_used += 1
        return f"P{self.names_used} {SURNAME}"

    def reached(self, crossing):
        TALLY[f"crossing {crossing}", "times"] += 1
        TALLY[f"crossing {crossing}", "tournaments"] += crossing not in self.crossed
        self.crossed.add(crossing)

    def must(self, service, **arguments):
        """Call a service that has no reason to refuse: as the organiser, unless an `actor` is given."""
        shown = ", ".join(f"{name}={value}" for name, value in arguments.items() if name != "tournament")
        note(f"    {'(rehearsal) ' * self.rehearsing}{service.__name__}({shown})")
        arguments = {"actor": self.organiser, **arguments}
        if self.rehearsing:
            crossed, outcome = [], self._call(service, **arguments)
        else:
            own = {name: value for name, value in arguments.items() if name != "actor"}
            crossed = [met for names, met in CROSSINGS if service.__name__ in names and met(self, **own)]
            outcome = self._call_and_compare_languages(service, arguments)
        for met in crossed:
            self.reached(met.__name__)
        TALLY[service.__name__, "done"] += not self.rehearsing
        self.ledger.observe(self.tournament_id)
        return outcome

    def _call_and_compare_languages(self, service, arguments):
        """What is done in French or German is first tried in English and undone. Both must store the same."""
        if translation.get_language() not in FOREIGN:
            return self._call(service, **arguments)
        answers, in_english = self.answers.getstate(), None
        with self.rehearsal(), translation.override(ENGLISH), suppress(ServiceError):
            self._call(service, **deepcopy(arguments))
            in_english = stored_text()
        self.answers.setstate(answers)
        outcome = self._call(service, **arguments)
        assert in_english, f"{service.__name__} is refused only in English."
        if connection.vendor == "sqlite":  # PostgreSQL does not undo its ids, and the history holds them.
            for column, values in stored_text().items():
                assert values == in_english[column], f"{service.__name__} stores {column} by the language."
        self.reached("a_service_is_called_in_french_or_german")
        return outcome

    def _call(self, service, *, actor, **arguments):
        """A question about published tables must have changed nothing, and is asked only once."""
        before = stored_rows() if self.policy == "ask" else None
        try:
            return service(actor=replace(actor, reseats=Reseats(self.policy)), **arguments)
        except WouldReseat as question:
            tables = {change.key for change in question.changes}
        assert stored_rows() == before, f"{service.__name__} asked first, yet changed something."
        answer = self.answers.choice([Reseats("hold"), Reseats("ask", agreed=tables)])
        note(f"      asked about {sorted(tables)}: {answer.policy}")
        TALLY[service.__name__, "asked first"] += not self.rehearsing
        return service(actor=replace(actor, reseats=answer), **arguments)

    def attempt(self, service, **arguments):
        """Call a service that may refuse. A refusal must have changed nothing, and ends the action."""
        before = stored_rows()
        try:
            return self.must(service, **arguments)
        except ServiceError as refusal:
            note(f"      refused: {refusal.code}")
            TALLY[service.__name__, refusal.code] += 1
            after = stored_rows()
            changed = [table for table in before if before[table] != after[table]]
            assert not changed, f"{service.__name__} was refused as {refusal.code}, yet changed {changed}."  # noqa: PT017
            raise StepOverError from refusal

    @contextmanager
    def rehearsal(self):
        """Whatever is done inside is undone afterwards. Read no page there: it would be cached."""
        ledger, self.ledger, self.rehearsing = self.ledger, deepcopy(self.ledger), True
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
        self.ledger, self.rehearsing = ledger, False
