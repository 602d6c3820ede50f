"""Django, as the front runs it. Under a WSGI server of your own it serves everything but streams."""

from django.core.wsgi import get_wsgi_application

from tournaments.http.charsets import in_utf_8
from tournaments.http.whole_answers import with_whole_answers
from tournaments.http.whole_bodies import with_whole_bodies

application = with_whole_answers(with_whole_bodies(in_utf_8(get_wsgi_application())))
