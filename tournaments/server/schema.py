"""The state of the database's tables."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.apps.registry import Apps
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def latest_migrations() -> list[str]:
    """Name the tables that this version expects, by each app's last migration."""
    return [".".join(node) for node in MigrationLoader(None).graph.leaf_nodes()]


def applied_migrations() -> list[str]:
    return [".".join(node) for node in MigrationRecorder(connection).applied_migrations()]


def is_migrated() -> bool:
    loader = MigrationLoader(connection)
    return set(loader.graph.leaf_nodes()) <= set(loader.applied_migrations)


def are_known(migrations: Sequence[str]) -> bool:
    """Whether this version has all these migrations, as it does those of any earlier version."""
    return set(map(_node, migrations)) <= set(MigrationLoader(None).graph.nodes)


def is_past(migrations: Sequence[str]) -> bool:
    """Whether the database has had a migration that comes after these."""
    loader = MigrationLoader(connection)
    reached = {step for name in migrations for step in loader.graph.forwards_plan(_node(name))}
    return not set(loader.applied_migrations) <= reached


def present_models() -> Apps:
    """The models of the tables as they are, which may be an earlier version's, or none."""
    loader = MigrationLoader(connection)
    return loader.project_state(list(loader.applied_migrations)).apps


@contextmanager
def transaction_with_migrations() -> Iterator[None]:
    """One transaction in which tables may be dropped and migrated. Both databases can roll that back."""
    # SQLite remakes a table to alter it, with foreign keys off, and cannot turn them off in a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def drop_tables(names: Iterable[str]) -> None:
    """Drop the tables, and the record of the migrations that made them."""
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for name in names:
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(name)}{cascade}")
    MigrationRecorder(connection).flush()


def migrate_to(migrations: Sequence[str]) -> Apps:
    """Make the tables of the version that ended at these migrations, and give its models."""
    executor = MigrationExecutor(connection, _check_deferred_constraints)
    return executor.migrate([_node(name) for name in migrations]).apps


def _check_deferred_constraints(stage: str, *_: object, **__: object) -> None:
    """Run deferred checks after each migration. PostgreSQL alters no table while any are waiting."""
    if stage == "apply_success" and connection.vendor == "postgresql":
        connection.check_constraints()


def _node(name: str) -> tuple[str, str]:
    app, _, migration = str(name).partition(".")
    return app, migration


def migrate() -> None:
    """Bring the tables up to date, quietly."""
    if not is_migrated():
        call_command("migrate", interactive=False, verbosity=0)
