"""Settings, one module a topic. What differs between machines comes from the environment."""

from tournaments.site.settings.address import *
from tournaments.site.settings.api import *
from tournaments.site.settings.apps import *
from tournaments.site.settings.backups import *
from tournaments.site.settings.database import *
from tournaments.site.settings.environment import HOME as HOME
from tournaments.site.settings.logs import *
from tournaments.site.settings.outbox import *
from tournaments.site.settings.pages import *
from tournaments.site.settings.panel import *
from tournaments.site.settings.queue import *
from tournaments.site.settings.quick import *
from tournaments.site.settings.security import *
