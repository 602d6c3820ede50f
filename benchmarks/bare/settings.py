import os

from tournaments.site.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.bare.urls"
if os.environ.get("BARE_WITHOUT_MIDDLEWARE"):
    MIDDLEWARE = []
    SILENCED_SYSTEM_CHECKS = ["admin.E408", "admin.E409", "admin.E410", "axes.W002"]
