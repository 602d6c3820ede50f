"""The JSON API: thin views and serializers over `tournaments.services`."""
