"""The application that the web server runs."""

from django.core.wsgi import get_wsgi_application

from tournaments.site.whole_bodies import with_whole_bodies

application = with_whole_bodies(get_wsgi_application())
