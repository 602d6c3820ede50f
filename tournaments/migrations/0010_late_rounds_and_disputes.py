"""Disputes get rows of their own, and rounds that came late are kept."""

from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


def list_open_disputes(apps: Any, schema_editor: Any) -> None:
    match_model, dispute_model = (
        apps.get_model("tournaments", "Match"),
        apps.get_model("tournaments", "Dispute"),
    )
    database = schema_editor.connection.alias
    dispute_model.objects.using(database).bulk_create(
        dispute_model(match_id=match.pk, entrant_id=match.disputed_by_id, reason=match.dispute)
        for match in match_model.objects.using(database).exclude(dispute="")
    )


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0009_saved_sheets"),
    ]

    operations = [
        migrations.AlterField(
            model_name="tournament",
            name="confirmation",
            field=models.CharField(
                choices=[
                    ("none", "A finished match counts at once"),
                    ("player", "A second player at the table confirms"),
                    ("one_phone", "A second player confirms, and may do so on the same phone"),
                    ("organiser", "An organiser confirms"),
                ],
                default="player",
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="Dispute",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reason", models.CharField(max_length=500)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("settled_at", models.DateTimeField(blank=True, null=True)),
                ("answer", models.CharField(blank=True, max_length=500)),
                (
                    "entrant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="tournaments.entrant",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="disputes",
                        to="tournaments.match",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="LateRound",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("data", models.JSONField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting for the organiser"),
                            ("accepted", "Accepted"),
                            ("set_aside", "Set aside"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "entrant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="tournaments.entrant",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="late_rounds",
                        to="tournaments.match",
                    ),
                ),
            ],
            options={
                "ordering": ("match_id", "number", "pk"),
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("status", "waiting")),
                        fields=("match", "number"),
                        name="one_waiting_round",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("number__gte", 1)), name="late_rounds_count_from_one"
                    ),
                ],
            },
        ),
        migrations.RunPython(list_open_disputes, migrations.RunPython.noop),
    ]
