"""The source of every setting that differs between machines."""

import environ

from tournaments.site.home import open_home

env = environ.Env()

HOME = open_home()
