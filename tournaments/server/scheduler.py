"""The Celery scheduler."""

import logging

from celery import beat, current_app

logger = logging.getLogger(__name__)


class Scheduler(beat.Scheduler):
    """Keeps the schedule in memory, where no crash can spoil it, and shrugs off a broker that is down."""

    # With no connection of its own to wait for, each task takes one from the app's pool.
    producer = None  # type: ignore[assignment]

    def apply_entry(self, entry: beat.ScheduleEntry, producer: object = None) -> None:
        try:
            current_app.send_task(str(entry.task), **(entry.options or {}))
        except Exception as error:  # each transport has errors of its own
            logger.warning("Could not queue %s: %s", entry.name, error)

    def setup_schedule(self) -> None:
        super().setup_schedule()
        # Work may be owed from before a restart, so do not wait for the first interval.
        for entry in self.schedule.values():
            self.apply_entry(entry)


def run_scheduler() -> None:
    current_app.Beat(scheduler=f"{__name__}:Scheduler", quiet=True).run()
