"""All that is promised to users and programs. Lines of public_surface.txt may be added, never removed.

To add what is new: python -m tests.test_public_surface
"""

import dataclasses
import inspect
from pathlib import Path
from typing import get_args

import typer.main
from fastapi.openapi.utils import get_openapi

import tenplus
from tenplus.analysis.examples.format import Examples
from tenplus.campaigns.exports import archive
from tenplus.cli import build
from tenplus.engine.events import Event
from tenplus.rules.pack import FORMAT, Pack
from tenplus.web.app import routers
from tenplus.web.wire import INCOMING

PINNED = Path(__file__).with_name("public_surface.txt")


def library():
    named = {name: getattr(tenplus, name) for name in tenplus.__all__}
    named |= {f"commands.{kind.__name__}": kind for kind in get_args(tenplus.commands.Command)}
    named |= {f"Table.{name}": value for name, value in vars(tenplus.Table).items() if name[0] != "_"}
    for name, value in named.items():
        yield f"library {name}"
        if callable(value) and name != "Game":
            for position, parameter in enumerate(inspect.signature(value).parameters.values()):
                place = "" if parameter.kind is parameter.KEYWORD_ONLY else f" at {position}"
                yield f"library {name} takes {parameter.name}{place}"


def command_line():
    root = typer.main.get_command(build())
    yield from (f"tenplus {flag}" for parameter in root.params for flag in parameter.opts)
    for name, command in root.commands.items():
        yield f"tenplus {name}"
        for parameter in command.params:
            yield from (f"tenplus {name} {flag}" for flag in parameter.opts if flag.startswith("-"))


def keys(label, schema):
    for name, part in {schema.get("title"): schema, **schema["$defs"]}.items():
        kind = part.get("properties", {}).get("type", {}).get("const", name)
        yield from (f"{label} {kind} has {key}" for key in part.get("properties", ()))


def api_routes():
    return (route for router in routers() for route in router.routes if route.path.startswith("/api/"))


def api():
    for route in api_routes():
        yield from (f"api {method} {route.path}" for method in getattr(route, "methods", ["SOCKET"]))
    yield from keys("api", INCOMING.json_schema())


def bare(name):
    """Without the module's path or "-Output", which are added only where two types share a name."""
    return name.rpartition("__")[2].partition("-")[0]


def types_of(schema):
    """Each type that a value may have. A union has several, so that it can grow and never shrink."""
    if "$ref" in schema:
        yield bare(schema["$ref"].rpartition("/")[2])
    elif "anyOf" in schema or "oneOf" in schema:
        for part in schema.get("anyOf") or schema["oneOf"]:
            yield from types_of(part)
    elif "enum" in schema or "const" in schema:
        yield from map(repr, schema.get("enum") or [schema["const"]])
    elif isinstance(schema.get("items"), dict):
        yield from (f"list of {kind}" for kind in types_of(schema["items"]))
    elif isinstance(schema.get("additionalProperties"), dict):
        yield from (f"map of {kind}" for kind in types_of(schema["additionalProperties"]))
    else:
        yield schema.get("type", "anything")


def replies():
    """What each route takes and answers with, down to the type of each field."""
    described = get_openapi(title="tenplus", version="1", routes=list(api_routes()))
    for path, operations in described["paths"].items():
        for method, operation in operations.items():
            route = f"api {method.upper()} {path}"
            yield from (f"{route} takes {given['name']}" for given in operation.get("parameters", ()))
            for status, response in operation["responses"].items():
                for media, content in response.get("content", {}).items():
                    for kind in types_of(content.get("schema", {})):
                        yield f"{route} gives {status} {media} {kind}"
    for name, schema in described["components"]["schemas"].items():
        for key, part in schema.get("properties", {}).items():
            yield from (f"shape {bare(name)} has {key}: {kind}" for kind in types_of(part))


def formats():
    yield f"pack format {FORMAT}"
    yield from keys("pack", Pack.model_json_schema())
    yield from keys("examples", Examples.model_json_schema())
    yield f"export {archive.FORMAT} {archive.VERSION}"
    for event in get_args(Event):
        yield f"event {dataclasses.fields(event)[-1].default}"


def surface():
    return {*library(), *command_line(), *api(), *replies(), *formats()}


def pinned():
    return set(PINNED.read_text("utf-8").splitlines())


def test_nothing_promised_is_gone():
    assert sorted(pinned() - surface()) == []


def test_nothing_is_promised_by_accident():
    assert sorted(surface() - pinned()) == []


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | surface())), "utf-8")
