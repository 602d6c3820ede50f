"""Quick matches that are started at the same moment."""

from functools import partial

import pytest

from tests.support.quick import quick_table
from tests.tournaments.services.test_races import race
from tournaments.models import QuickTable

pytestmark = pytest.mark.django_db(transaction=True)


def test_starts_at_one_moment_keep_to_the_limit(settings):
    settings.QUICK_PER_HOUR = 1
    assert sorted(race(*[partial(quick_table, "Ann", "Bo")] * 3)) == ["ok", "too_fast", "too_fast"]


def test_a_double_tap_starts_one_match():
    assert race(*[partial(quick_table, "Ann", "Bo", receipt="0123456789abcdef")] * 2) == ["ok", "ok"]
    assert QuickTable.objects.count() == 1
