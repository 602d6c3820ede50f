"""A player whose first entry was a sign-up is taken to have got their address by it."""

from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def fill(apps: Any, schema_editor: Any) -> None:
    entries = apps.get_model("tournaments", "Entrant").objects.filter(player=OuterRef("pk")).order_by("pk")
    players = apps.get_model("tournaments", "Player").objects.exclude(email="")
    first = players.alias(signed_up_at=Subquery(entries.values("signed_up_at")[:1]))
    first.filter(signed_up_at__isnull=False).update(email_by_sign_up=True)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0026_emails_by_sign_up")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
