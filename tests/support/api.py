"""Calling the API as an outside script does."""

import json

from django.test import Client

from tournaments.services.base.tokens import entrant_token, issue_organiser_token


class Api:
    """Paths are under /api/v1/. A call with `expect` checks the status and returns the decoded body."""

    def __init__(self, token=None):
        self.token = token
        self.client = Client(headers={"Authorization": f"Bearer {token}"} if token else None)

    @classmethod
    def of(cls, actor):
        """An organiser gets a new token, which ends any that they had."""
        return cls(issue_organiser_token(user=actor.user) if actor.user else entrant_token(actor.entrant))

    def send(self, method, path, body=None, **headers):
        """Bytes go as they are, and any other body as JSON."""
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        url = path if path.startswith(("/", "http")) else f"/api/v1/{path}"
        content_type = headers.pop("content_type", "application/json")
        return self.client.generic(method, url, data, content_type, headers=headers)

    def call(self, method, path, body=None, *, expect, **headers):
        response = self.send(method, path, body, **headers)
        assert response.status_code == expect, response.content
        return response.json() if response.content else None

    def get(self, path, **headers):
        return self.call("GET", path, expect=200, **headers)

    def post(self, path, body=None, **headers):
        return self.call("POST", path, body, expect=200, **headers)

    def create(self, path, body=None, **headers):
        return self.call("POST", path, body, expect=201, **headers)

    def put(self, path, body, **headers):
        return self.call("PUT", path, body, expect=200, **headers)

    def patch(self, path, body):
        return self.call("PATCH", path, body, expect=200)

    def delete(self, path):
        return self.call("DELETE", path, expect=204)

    def refused(self, status, method, path, body=None, **headers):
        """The first error of a refusal, whose shape is checked on the way."""
        answer = self.call(method, path, body, expect=status, **headers)
        assert answer.keys() == {"type", "errors"}
        assert all(error.keys() - {"details"} == {"code", "detail", "attr"} for error in answer["errors"])
        return answer["errors"][0]
