"""YAML that means what was typed, with errors that name the line."""

import difflib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError

from dst_plugins.core import limits
from dst_plugins.core.errors import InputError

Model = TypeVar("Model", bound=BaseModel)
Keys = tuple[str | int, ...]

_SURROGATE_PAIR = re.compile(rb"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


@dataclass(frozen=True)
class Document:
    """Plain data, and where each part of it was written."""

    data: Any
    source: str
    lines: dict[Keys, int] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Document":
        """Every scalar stays a string (`no`, `12:30`), for the model that validates it to convert."""
        try:
            with path.open("rb") as file:  # a pipe has no size to ask for
                content = file.read(limits.YAML_BYTES + 1)
            limits.check(f"{path}: bytes", max(len(content), path.stat().st_size), limits.YAML_BYTES)
            if path.suffix == ".json":  # JSON escapes an emoji in a way that YAML lacks
                content = _SURROGATE_PAIR.sub(lambda pair: json.loads(b'"%s"' % pair[0]).encode(), content)
            _check_size(content, path)
            root = yaml.compose(content, yaml.CBaseLoader)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        except yaml.MarkedYAMLError as error:
            if "nesting depth" in str(error.problem):  # the parser looks ahead, and met its own bound first
                limits.check(f"{path}: levels of nesting", limits.NESTING + 1, limits.NESTING)
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            start = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
            raise InputError(f"{path}, line {line}: {error.problem}{start}") from None
        except yaml.YAMLError:
            raise InputError(f"{path}: not text; save it as UTF-8") from None
        lines: dict[Keys, int] = {}
        return cls(root and _plain(root, (), lines, path), str(path), lines)

    def locate(self, keys: Sequence[str | int]) -> str:
        """The file and line of `keys`, or of the nearest part that holds them."""
        known = (tuple(keys[:depth]) for depth in range(len(keys), 0, -1))
        line = next((self.lines[prefix] for prefix in known if prefix in self.lines), None)
        return f"{self.source}, line {line}" if line else self.source

    def validate(self, model: type[Model], data: Any, keys: Keys = ()) -> Model:
        """`data`, which stands at `keys`, as a `model`. A key with nothing after it takes its default."""
        if not isinstance(data, dict):
            known = ", ".join(model.__annotations__)
            raise InputError(f"{self.locate(keys)}: expected keys and values ({known})")
        try:
            return model(**{str(key): value for key, value in data.items() if value is not None})
        except ValidationError as error:
            problem = min(error.errors(), key=lambda problem: "extra" not in problem["type"])
            keys = (*keys, *problem["loc"])
            cause = f"{'.'.join(map(str, keys))}: {problem['msg']}"
            if "extra" in problem["type"]:
                known_keys = _keys_of(model, problem["loc"][:-1])
                cause = f"unknown key {keys[-1]!r}{suggest(str(keys[-1]), known_keys)}"
            raise InputError(f"{self.locate(keys)}: {cause}") from None


def suggest(word: str, known: Sequence[str]) -> str:
    close = difflib.get_close_matches(word, known, n=1)
    return f"; did you mean {close[0]!r}?" if close else ""


def _keys_of(model: Any, keys: Sequence[str | int]) -> list[str]:
    """The keys that the part of `model` at `keys` takes."""
    for key in keys:
        model = get_args(model)[0] if isinstance(key, int) else model.__annotations__[key]
    return list(getattr(model, "__annotations__", ()))


def _check_size(content: bytes, path: Path) -> None:
    """Before the document is built, which takes hundreds of bytes for each of its nodes."""
    depth = nodes = 0
    for event in yaml.parse(content, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        limits.check(f"{path}: levels of nesting", depth, limits.NESTING)
        nodes += isinstance(event, yaml.NodeEvent)
        limits.check(f"{path}: entries", nodes // 2, limits.YAML_ENTRIES)  # at most a key and a value each


def _plain(node: yaml.Node, keys: Keys, lines: dict[Keys, int], path: Path) -> Any:
    # Aliases can repeat or nest a part without bound.
    limits.check(f"{path}: levels of nesting", len(keys), limits.NESTING)
    limits.check(f"{path}: entries", len(lines), limits.YAML_ENTRIES)
    if isinstance(node, yaml.ScalarNode):
        return node.value if node.value or node.style else None
    if isinstance(node, yaml.SequenceNode):
        lines.update({(*keys, index): item.start_mark.line + 1 for index, item in enumerate(node.value)})
        return [_plain(item, (*keys, index), lines, path) for index, item in enumerate(node.value)]
    mapping: dict[str, Any] = {}
    merged: dict[str, Any] = {}
    for key, value in node.value:
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            raise InputError(f"{path}, line {line}: a key must be plain text")
        if key.value in mapping:
            first = lines[(*keys, key.value)]
            raise InputError(f"{path}, line {line}: {key.value!r} is repeated from line {first}")
        lines[(*keys, key.value)] = line
        content = _plain(value, (*keys, key.value), lines, path)
        if key.value == "<<" and isinstance(content, dict):
            merged = content
        else:
            mapping[key.value] = content
    return merged | mapping
