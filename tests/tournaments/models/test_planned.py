from unittest import mock

import pytest
from django.db import connection

from tournaments.models import planned

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("pooled", [False, True])
def test_postgresql_keeps_the_plan_unless_it_is_behind_a_pooler(pooled):
    sql = f"SELECT %s + 1 AS pooled_{pooled}"
    connection.ensure_connection()
    known = {connection.connection: True} if pooled else {}

    with mock.patch.object(planned, "_pooled", known):
        assert [planned.rows_of(sql, [number]) for number in (1, 2)] == [[(2,)], [(3,)]]

    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT statement FROM pg_prepared_statements")
            assert cursor.fetchall().count((sql.replace("%s", "$1"),)) == (not pooled)


def test_the_log_of_queries_has_its_text(django_assert_num_queries):
    with django_assert_num_queries(1) as log:
        planned.rows_of("SELECT %s + 1", [1])
    assert log[0]["sql"] == "SELECT 1 + 1"
