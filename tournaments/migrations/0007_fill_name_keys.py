"""Give every player their key, and number the namesakes in each tournament. Nobody is merged."""

from itertools import groupby

from django.apps.registry import Apps
from django.db import migrations

from tournaments.names import labels_for, name_key


def fill(apps: Apps, schema_editor: object) -> None:
    players, entrants = (apps.get_model("tournaments", name).objects for name in ("Player", "Entrant"))
    everyone = list(players.only("name"))
    for player in everyone:
        player.key = name_key(player.name)
    players.bulk_update(everyone, ["key"], batch_size=200)
    rows = list(entrants.order_by("tournament", "pk").values_list("tournament", "pk", "name"))
    for _, group in groupby(rows, lambda row: row[0]):
        field = list(group)
        for (_, pk, name), label in zip(field, labels_for([(name, "") for *_, name in field]), strict=True):
            if label != name:
                entrants.filter(pk=pk).update(name=label)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0006_name_keys")]

    operations = [migrations.RunPython(fill)]
