"""Move out of old history entries what the services used to read there. Their sentences stay as they are."""

from django.apps.registry import Apps
from django.db import migrations


def move_facts(apps: Apps, schema_editor: object) -> None:
    entries, mentions, entrants, players, seats = (
        apps.get_model("tournaments", name).objects
        for name in ("AuditEntry", "Mention", "Entrant", "Player", "Seat")
    )
    for entry in entries.filter(action="seat.replaced").order_by("pk"):
        if leaver := entrants.filter(pk=entry.data.get("leaver")).first():
            seat = seats.filter(match=entry.match_id, number=entry.data.get("seat"))
            seat.exclude(entrant=leaver).update(left_by=leaver)
    for entry in entries.filter(action="entrant.signed_up"):
        receipt = entry.data.pop("receipt", "")
        entrants.filter(pk=entry.entrant_id).update(receipt=receipt, signed_up_at=entry.at)
        entry.save(update_fields=["data"])
    for entry in entries.filter(action__startswith="player."):
        if player := players.filter(pk=entry.data.pop("player", None)).first():
            mentions.create(entry=entry, role="player", player=player)
            entry.save(update_fields=["data"])


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0003_history_as_data")]

    operations = [migrations.RunPython(move_facts)]
