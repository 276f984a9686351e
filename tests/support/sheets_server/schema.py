"""Bodies and field masks, checked against the schema that Google publishes."""

import json
import re
from functools import cache
from importlib.resources import files
from typing import Any

Json = dict[str, Any]
Mask = dict[str, "Mask"]  # empty means everything below

_TYPES = {"string": (str,), "boolean": (bool,), "integer": (int,), "number": (int, float), "array": (list,)}


class Refusal(Exception):
    def __init__(self, message: str, code: int = 400) -> None:
        super().__init__(message)
        self.code = code


@cache
def _schemas() -> Json:
    document = files("googleapiclient") / "discovery_cache" / "documents" / "sheets.v4.json"
    return json.loads(document.read_bytes())["schemas"]


def check_body(value: Any, schema: Json, name: str = "body") -> None:
    if "$ref" in schema:
        schema = _schemas()[schema["$ref"]]
    kind = schema["type"]
    if type(value) not in _TYPES.get(kind, (dict,)):
        raise Refusal(f"Invalid value at '{name}': expected {kind}, got {value!r:.60}")
    if kind == "object":
        for field, item in value.items():
            if field not in schema["properties"]:
                raise Refusal(f"Invalid JSON payload received. Unknown name \"{field}\" at '{name}'")
            check_body(item, schema["properties"][field], field)
    elif kind == "array":
        for item in value:
            check_body(item, schema["items"], name)
    elif ("enum" in schema and value not in schema["enum"]) or (kind == "integer" and abs(value) >= 2**31):
        raise Refusal(f"Invalid value at '{name}': {value!r}")


@cache
def parse_mask(fields: str, root: str) -> Mask:
    mask: Mask = {}
    open_groups, last = [(mask, _schemas()[root])], None
    for token in re.findall(r"[(),]|[^(),]+", fields):
        if token == "(" and last:
            open_groups.append(last)
        elif token == ")" and len(open_groups) > 1:
            open_groups.pop()
        elif token != ",":
            node, schema = open_groups[-1]
            for name in token.split("."):
                if name not in schema.get("properties", {}):
                    raise Refusal(f"Invalid field: {token}")
                schema = schema["properties"][name]
                schema = schema.get("items", schema)
                node, schema = node.setdefault(name, {}), _schemas().get(schema.get("$ref"), schema)
            last = node, schema
    if len(open_groups) > 1 or not mask:
        raise Refusal(f"Invalid field mask: {fields}")
    return mask


def select(value: Any, mask: Mask) -> Any:
    if not mask:
        return value
    if isinstance(value, list):
        return [select(item, mask) for item in value]
    chosen = ((name, select(item, mask[name])) for name, item in value.items() if name in mask)
    return {name: item for name, item in chosen if item != {}}


def patched(old: Json, new: Json, mask: Mask) -> Json:
    """A masked field that `new` lacks is cleared."""
    result = dict(old)
    for name, below in mask.items():
        result[name] = patched(old.get(name, {}), new.get(name, {}), below) if below else new.get(name)
        if result[name] in (None, {}):
            del result[name]
    return result


def without_zeros(value: Json) -> Json:
    """Google leaves out a field that is 0, false or empty."""
    return {name: without_zeros(item) if isinstance(item, dict) else item for name, item in value.items() if item}
