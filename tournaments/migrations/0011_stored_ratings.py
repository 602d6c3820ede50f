import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0010_late_rounds_and_disputes"),
    ]

    operations = [
        migrations.CreateModel(
            name="Ladder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("public", models.BooleanField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("rated", models.JSONField(default=dict)),
                ("resume_at", models.DateTimeField(blank=True, null=True)),
                ("resume_heat", models.BigIntegerField(default=0)),
                ("checksum", models.CharField(blank=True, max_length=80)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ladders",
                        to="tournaments.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RatingStep",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=50)),
                ("title", models.TextField(blank=True)),
                ("title_key", models.TextField(blank=True)),
                ("tournament", models.BigIntegerField()),
                ("heat", models.BigIntegerField()),
                ("match", models.BigIntegerField()),
                ("match_version", models.BigIntegerField()),
                ("played_at", models.DateTimeField()),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                ("shown", models.IntegerField()),
                ("matches", models.PositiveIntegerField()),
                (
                    "ladder",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="steps",
                        to="tournaments.ladder",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournaments.player",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="ladder",
            constraint=models.UniqueConstraint(fields=("club", "public"), name="one_ladder_an_audience"),
        ),
        migrations.AddIndex(
            model_name="ratingstep",
            index=models.Index(fields=["ladder", "played_at", "heat"], name="steps_in_order"),
        ),
        migrations.AddIndex(
            model_name="ratingstep",
            index=models.Index(fields=["ladder", "tournament", "match"], name="steps_by_match"),
        ),
        migrations.AddIndex(
            model_name="ratingstep",
            index=models.Index(
                fields=["player", "ladder", "game", "title_key", "id"], name="steps_by_player"
            ),
        ),
    ]
