from django.apps.registry import Apps
from django.db import migrations, models


def copy_from_tournaments(apps: Apps, schema_editor: object) -> None:
    for tournament in apps.get_model("tournaments", "Tournament").objects.all():
        tournament.matches.update(game=tournament.game, options=tournament.options)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0001_initial")]

    operations = [
        migrations.AddField(
            "match", "game", models.CharField(default="", max_length=50), preserve_default=False
        ),
        migrations.AddField("match", "options", models.JSONField(blank=True, default=dict)),
        migrations.RunPython(copy_from_tournaments, migrations.RunPython.noop),
    ]
