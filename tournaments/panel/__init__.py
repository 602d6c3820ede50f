"""The organiser's panel: Django's admin site in Unfold's frame, with screens in place of ModelAdmins.

No model is registered, so nothing here can change one except through a service. `screen` has the three kinds
of view, `urls` every route, and `tournaments/templates/panel/` the pages.
"""
