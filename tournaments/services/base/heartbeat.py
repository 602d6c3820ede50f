from datetime import timedelta

from django.utils import timezone

from tournaments.models import Heartbeat

WORKER = "worker"
# Several missed sweeps.
SILENCE = timedelta(seconds=30)


def beat() -> None:
    now = timezone.now()
    if not Heartbeat.objects.filter(name=WORKER).update(at=now):
        Heartbeat.objects.get_or_create(name=WORKER, defaults={"at": now})


def worker_is_alive() -> bool:
    return Heartbeat.objects.filter(name=WORKER, at__gte=timezone.now() - SILENCE).exists()
