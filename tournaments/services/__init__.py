"""Every change to what is stored, whether it comes from the panel, a page, the API, a task or a command.

A service that writes takes keyword arguments and an `actor`. In one transaction it locks, reads again,
checks the actor and the request, writes, and announces the change. It returns fresh objects,
or raises a `ServiceError` and changes nothing. `base.locks` gives the lock order.
"""
