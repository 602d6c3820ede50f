from collections import defaultdict
from fractions import Fraction

from django.apps.registry import Apps
from django.db import migrations, models

MATCHES_AT_ONCE = 500


def fill_in_scores(apps: Apps, schema_editor: object) -> None:
    """A score sheet's scores are its totals. Every other game's were stored already, as its measures."""
    matches, rounds, seats = (
        apps.get_model("tournaments", name).objects for name in ("Match", "Round", "Seat")
    )
    played = matches.filter(finished=True, rounds_played__gt=0)
    seats.filter(match__in=played.exclude(game="score-sheet")).update(score=models.F("measure"))
    sheets = list(played.filter(game="score-sheet").values_list("pk", flat=True))
    for start in range(0, len(sheets), MATCHES_AT_ONCE):
        some = sheets[start : start + MATCHES_AT_ONCE]
        totals: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
        for match, data in rounds.filter(match__in=some, withdrawn_at=None).values_list("match", "data"):
            for number, score in enumerate(data.get("scores", ()), 1):
                totals[match, number] += Fraction(str(score))
        filled = list(seats.filter(match__in=some))
        for seat in filled:
            seat.score = str(totals.get((seat.match_id, seat.number), ""))
        seats.bulk_update(filled, ["score"], batch_size=MATCHES_AT_ONCE)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0004_facts_out_of_history")]

    operations = [
        migrations.AddField("seat", "score", models.CharField(blank=True, max_length=80)),
        migrations.RunPython(fill_in_scores, migrations.RunPython.noop),
    ]
