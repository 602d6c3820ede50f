"""The OpenAPI schema: current, clean, and true of the answers."""

import json
import os
import re
import socket
from pathlib import Path

import pytest
import schemathesis
from django.core import signals
from django.core.management import call_command
from django.db import close_old_connections
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.support.routes import undone
from tests.tournaments.api.world import World
from tournaments.api.examples import ANSWERS, REQUESTS
from tournaments.api.views.reference import openapi_schema
from tournaments.services.webhooks import posting
from tournaments.site.wsgi import application

COMMITTED = Path(__file__).parents[3] / "docs" / "openapi.yaml"
# For a longer run: FUZZ_RUNS=100 pytest tests/tournaments/api/test_schema.py
CASES = int(os.environ.get("FUZZ_RUNS", "2"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


def test_the_committed_schema_is_current_and_has_no_warnings(tmp_path):
    fresh = tmp_path / "openapi.yaml"
    call_command("spectacular", fail_on_warn=True, file=fresh)
    advice = "Run: python manage.py spectacular --file docs/openapi.yaml"
    assert fresh.read_bytes().splitlines() == COMMITTED.read_bytes().splitlines(), advice


def test_every_example_is_in_the_schema_and_fits_it():
    schema, checked = openapi_schema(), 0
    for operation in (operation for path in schema["paths"].values() for operation in path.values()):
        for part in (operation.get("requestBody", {}), *operation["responses"].values()):
            for body in part.get("content", {}).values():
                validator = Draft202012Validator(body["schema"] | {"components": schema["components"]})
                for example in body.get("examples", {}).values():
                    validator.validate(example["value"])
                    checked += 1
    assert checked == sum(map(len, (*REQUESTS.values(), *ANSWERS.values())))


@pytest.fixture
def in_one_transaction(db):
    """The real application closes the connection round each request, and the test's transaction with it."""
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    yield
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)


@pytest.fixture
def offline(in_one_transaction, monkeypatch):
    """Generated requests invent webhook addresses, which nothing may look up or connect to."""

    def refuse(*args, **kwargs):
        pytest.fail(f"A request reached for the network: {args}")

    for name in ("getaddrinfo", "gethostbyname", "create_connection"):
        monkeypatch.setattr(socket, name, refuse)
    monkeypatch.setattr(posting, "post", refuse)


@pytest.mark.slow
def test_generated_requests_get_only_answers_that_the_schema_describes(offline):
    world = World()
    schema = schemathesis.openapi.from_dict(json.loads(json.dumps(openapi_schema())))
    schema.app = application
    for operation in (found.ok() for found in schema.get_all_operations()):
        # The path names what exists, so that the generated query and body get past the 404.
        values = world.values_for(operation.path)
        named = {name: values[name] for name in re.findall(r"\{(\w+)\}", operation.path)}
        fuzz(operation, named, world.roles["organiser"].token)


def fuzz(operation, path_parameters, token):
    modes = schemathesis.GenerationMode
    cases = [operation.as_strategy(generation_mode=mode) for mode in (modes.POSITIVE, modes.NEGATIVE)]

    @settings(max_examples=CASES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(st.one_of(cases))
    def run(case):
        case.path_parameters = path_parameters
        with undone():
            case.call_and_validate(
                headers={"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"}, checks=CHECKS
            )

    run()


def test_the_reference_loads_nothing_from_elsewhere(public):
    sources = re.findall(r'(?:src|href)="([^"]+)"', public.send("GET", "/api/docs/").text)
    assert len(sources) >= 4
    assert {(source[0], public.send("GET", source).status_code) for source in sources} == {("/", 200)}
    script = public.send("GET", "/api/docs/?script=").text
    assert '"validatorUrl": null' in script
    assert public.get("/api/schema/")["info"]["title"] == "Roundkeeper API"
