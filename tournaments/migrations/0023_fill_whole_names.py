"""Until now an entrant had one name, which was both the whole one and the public one."""

from typing import Any

from django.db import migrations
from django.db.models import F


def fill(apps: Any, schema_editor: Any) -> None:
    apps.get_model("tournaments", "Entrant").objects.update(whole_name=F("name"))


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0022_whole_names_and_listing")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
