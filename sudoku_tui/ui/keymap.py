"""Keys are bound where their work is done. The same bindings feed dispatch, the footer and the help."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

Handler = TypeVar("Handler", bound=Callable[..., None])

DIGIT_KEYS = tuple("123456789")


class Binding(NamedTuple):
    keys: tuple[str, ...]
    label: str  # the keys as people read them
    description: str
    hint: str  # for the footer, as `key word`; a binding without one is found in the help
    handler: Callable[..., None]

    @property
    def takes_key(self) -> bool:
        return self.handler.__code__.co_argcount == 2

    def run(self, owner: object, key: str) -> None:
        self.handler(owner, *([key] if self.takes_key else []))


def bind(keys: str | Iterable[str], description: str, label: str = "", hint: str = "") -> Callable[[Handler], Handler]:
    """Bind a method to one key or several. If it takes an argument, it is told which key was pressed."""
    names = (keys,) if isinstance(keys, str) else tuple(keys)

    def attach(handler: Handler) -> Handler:
        vars(handler)["binding"] = Binding(names, label or names[0], description, hint, handler)
        return handler

    return attach


def bindings_of(owner: type) -> list[Binding]:
    """A class's bindings in the order written, and then those it inherits for other keys."""
    found: dict[str, Binding] = {}
    for ancestor in owner.__mro__:
        for member in vars(ancestor).values():
            if binding := getattr(member, "binding", None):
                found.setdefault(binding.keys[0], binding)
    return list(found.values())


def dispatch(owner: object, key: str) -> bool:
    for binding in bindings_of(type(owner)):
        if key in binding.keys:
            binding.run(owner, key)
            return True
    return False
