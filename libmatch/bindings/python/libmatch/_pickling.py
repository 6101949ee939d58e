"""Opening the pickles of earlier releases."""

from dataclasses import MISSING, fields
from typing import Any, TypeVar

_Class = TypeVar("_Class", bound=type)


def growing(cls: _Class) -> _Class:
    """Let a dataclass gain fields at its end, each with a default for the pickles that lack it."""

    def restore(self: Any, values: list[Any]) -> None:
        for index, field in enumerate(fields(self)):
            if index < len(values):
                value = values[index]
            elif field.default_factory is not MISSING:
                value = field.default_factory()
            else:
                value = field.default
            object.__setattr__(self, field.name, value)

    setattr(cls, "__setstate__", restore)  # noqa: B010 - mypy knows no such attribute
    return cls
