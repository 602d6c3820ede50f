"""The asynchronous half of a web process, which does all of the waiting so that Django's threads do none.

It reads each request's body, holds the open streams, and answers from what it has kept. Everything else goes
to Django, as an ordinary WSGI request on one of a fixed number of threads. `application.py` is the way in.
"""
