"""The state of the database's tables."""

from collections.abc import Sequence

from django.apps.registry import Apps
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader


def latest_migrations() -> list[str]:
    """Name the tables that this version expects, by each app's last migration."""
    return [".".join(node) for node in MigrationLoader(None).graph.leaf_nodes()]


def is_migrated() -> bool:
    loader = MigrationLoader(connection)
    return set(loader.graph.leaf_nodes()) <= set(loader.applied_migrations)


def are_known(migrations: Sequence[str]) -> bool:
    """Whether this version has them all, as it does those of every earlier one."""
    return set(map(_node, migrations)) <= set(MigrationLoader(None).graph.nodes)


def is_past(migrations: Sequence[str]) -> bool:
    """Whether the database has had a migration that comes after these."""
    loader = MigrationLoader(connection)
    reached = {step for name in migrations for step in loader.graph.forwards_plan(_node(name))}
    return not set(loader.applied_migrations) <= reached


def migrate_to(migrations: Sequence[str]) -> Apps:
    """Make the tables of the version that ended at these migrations, and give its models."""
    return MigrationExecutor(connection).migrate([_node(name) for name in migrations]).apps


def _node(name: str) -> tuple[str, str]:
    app, _, migration = str(name).partition(".")
    return app, migration


def migrate() -> None:
    """Bring the tables up to date, quietly."""
    if not is_migrated():
        call_command("migrate", interactive=False, verbosity=0)
