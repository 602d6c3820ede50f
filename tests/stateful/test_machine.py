import os
import pkgutil
import random
from contextlib import ExitStack, suppress
from importlib import import_module

import pytest
from django.core.cache import cache
from django.db import transaction
from django.utils import translation
from hypothesis import HealthCheck, Phase, assume, note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from tests.stateful import actions, invariants
from tests.stateful.actions.by_hand import form_teams
from tests.stateful.actions.entrants import enter_bot
from tests.stateful.actions.outbox import add_a_webhook, deliver
from tests.stateful.actions.privacy import shorten_every_name
from tests.stateful.actions.remote_bots import enter_a_remote_bot
from tests.stateful.hall import ACTIONS, INVARIANTS, TALLY, Hall, StepOverError, stored_rows
from tests.stateful.languages import ENGLISH, FOREIGN, marked_translations
from tests.stateful.playing import take_next_step
from tests.stateful.setups import random_setup
from tournaments.models import Heat

import_module("tests.stateful.crossings")
for package in (actions, invariants):
    for module in pkgutil.iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")

QUICK, THOROUGH = (1, 8), (int(os.environ.get("FUZZ_RUNS", "3")), 40)
SEED = os.environ.get("FUZZ_SEED", "0")
MOST_STEPS_TO_THE_END = 300
# Each is done before the first heat of some tournaments, so that all that follows meets it.
OPENINGS = [form_teams, shorten_every_name, add_a_webhook, enter_bot, enter_a_remote_bot]
LANGUAGES = [ENGLISH] * 3 + list(FOREIGN)
# Hypothesis favours small numbers, so these only seed each step's choices, which are then even.
SEEDS = st.integers(0, 2**32)


class Tournaments(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.undo = ExitStack()
        self.undo.enter_context(transaction.atomic())
        self.undo.enter_context(marked_translations())
        self.hall = self.checked = None
        self.sound = False

    @initialize(number=SEEDS)
    def set_up(self, number):
        """Begin anywhere from the first entry to the final, because the late stages have most to go wrong."""
        # The first case that Hypothesis tries takes the same step over and over.
        assume(number)
        cache.clear()
        self.number = number
        chance = random.Random(f"{SEED} {number}")
        setup = random_setup(chance)
        note(f"    {setup}")
        with translation.override(chance.choice(LANGUAGES)):
            self.hall = Hall(*setup)
        for opening in OPENINGS:
            if chance.random() < 0.5:
                with suppress(StepOverError):
                    opening(self.hall, chance)
        for _ in range(chance.choice([0, 3, 8, 12, 16, 20, 24])):
            take_next_step(self.hall, chance, tables=99)

    def step(self, action, number):
        """Often the event moves on a little first, or it would seldom leave the heat that it began in."""
        self.sound = False
        chance = random.Random(f"{SEED} {self.number} {action.__name__} {number}")
        language = chance.choice(LANGUAGES)
        note(f"    in {language}")
        if chance.random() < 0.4:
            with translation.override(language):
                take_next_step(self.hall, chance, tables=chance.choice([1, 99, 99]))
            self.all_is_well()
            self.sound = False
        with translation.override(language), suppress(StepOverError):
            action(self.hall, chance)
        TALLY["steps", "done"] += 1

    @invariant()
    def all_is_well(self):
        if (rows := stored_rows()) != self.checked:
            for check in INVARIANTS:
                check(self.hall)
        self.checked, self.sound = rows, True

    def teardown(self):
        with self.undo:
            try:
                if self.sound:
                    self.play_to_the_end()
            finally:
                transaction.set_rollback(True)

    def play_to_the_end(self):
        chance = random.Random(self.number)
        steps = (take_next_step(self.hall, chance, tables=99) for _ in range(MOST_STEPS_TO_THE_END))
        assert "finished" in steps, "The tournament did not end."
        assert not self.hall.tournament.heats.filter(status=Heat.Status.PUBLISHED).exists()
        self.all_is_well()
        deliver(self.hall, chance)
        TALLY["tournaments", "done"] += 1


def add_rule(name, action):
    def run(self, number):
        self.step(action, number)

    run.__name__ = name
    setattr(Tournaments, name, rule(number=SEEDS)(run))


for index, action in enumerate(ACTIONS):
    add_rule(f"{action.__name__}_{index}", action)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("tournaments", "steps"),
    [THOROUGH] if "FUZZ_RUNS" in os.environ else [QUICK, pytest.param(*THOROUGH, marks=pytest.mark.slow)],
)
def test_whatever_is_done_the_results_are_right(tournaments, steps):
    TALLY.clear()
    phases = [Phase.generate, Phase.shrink] if "FUZZ_SHRINK" in os.environ else [Phase.generate]
    chosen = settings(
        max_examples=tournaments,
        stateful_step_count=steps,
        phases=phases,
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
    )
    try:
        run_state_machine_as_test(seed(f"{SEED} {steps}")(Tournaments), settings=chosen)
    finally:
        print(*(f"{count:6} {name}: {outcome}" for (name, outcome), count in sorted(TALLY.items())), sep="\n")
    assert TALLY["tournaments", "done"]
