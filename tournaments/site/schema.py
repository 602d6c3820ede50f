"""The state of the database's tables."""

from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader


def latest_migrations() -> list[str]:
    """Name the tables that this version expects, by each app's last migration."""
    return [".".join(node) for node in MigrationLoader(None).graph.leaf_nodes()]


def is_migrated() -> bool:
    loader = MigrationLoader(connection)
    return set(loader.graph.leaf_nodes()) <= set(loader.applied_migrations)


def migrate() -> None:
    """Bring the tables up to date, quietly."""
    if not is_migrated():
        call_command("migrate", interactive=False, verbosity=0)
