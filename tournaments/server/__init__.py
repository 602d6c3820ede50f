"""The web server, the worker and the scheduler, and the supervisor that runs the three together."""
