from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Exists, OuterRef, Q


def stop_unvouched_links(apps: Apps, schema_editor: object) -> None:
    """Those of people who signed themselves up, and of players who have had another link revoked."""
    entrants = apps.get_model("tournaments", "Entrant").objects
    revoked = entrants.filter(player=OuterRef("player"), token_generation__gt=1).exclude(pk=OuterRef("pk"))
    entrants.filter(Q(signed_up_at__isnull=False) | Exists(revoked)).update(link_leads_on=False)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0018_places_and_series")]

    operations = [migrations.RunPython(stop_unvouched_links, migrations.RunPython.noop)]
