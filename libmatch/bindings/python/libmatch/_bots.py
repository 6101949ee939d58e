"""Computer players, and hints. They get views and events, never the game."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol, Self

from libmatch import _core
from libmatch._moves import Action, Card, Event
from libmatch._pickling import growing
from libmatch._view import View

LEVELS: tuple[str, ...] = _core.levels()
"""The names that `make_bot` knows, weakest first."""


class Bot(Protocol):
    """A computer player for one game: any object with these two methods."""

    def observe(self, event: Event, /) -> None:
        """Take in an event. A bot is told every event, in order, whoever's turn it is."""

    def choose(self, view: View, /) -> Action:
        """Return a move, when the bot has the turn. During a reveal that is `Action.put_away()`."""


@growing
@dataclass(frozen=True, slots=True, kw_only=True)
class Memory:
    """A level of your own for `make_bot`. The default forgets nothing.

    Attributes:
        cards: How many cards the bot can hold at once.
        reliability: Its chance, from 0 to 1, of taking in a card that is shown.
        half_life: Makes it fade as a person's does: a card is remembered half the time once this
            many others have been turned up.
        spread: Gives it good and bad games. A bot draws its half-life from its seed, with this
            standard deviation in doublings around `half_life`. From 0 to 10.
    """

    cards: int = _core.max_cards
    reliability: float = 1.0
    half_life: float | None = None
    spread: float = 0.0

    def __post_init__(self) -> None:
        _core.check_memory(self)

    @staticmethod
    def of_level(level: str) -> "Memory":
        """Return the memory of one of the `LEVELS`. "master" is a strategy, and has none."""
        return _core.parse_level(level)


def make_bot(level: str | Memory, seed: int, events: Iterable[Event] = ()) -> Bot:
    """Return a bot for one game, of one of the `LEVELS` or with this memory.

    It begins by observing `events`, such as `Record.events()`. Its moves depend only on the seed
    and on what it has observed. It can be copied and pickled.
    """
    bot = _core.make_bot(level, seed)
    for event in events:
        bot.observe(event)
    return bot


class Knowledge:
    """What someone who forgets nothing knows of one game, for hints and for bots of your own."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        """Begin by observing these events, such as `Record.events()`."""
        self._knowledge = _core.Knowledge()
        for event in events:
            self.observe(event)

    def observe(self, event: Event) -> None:
        """Take in the cards that an event shows."""
        self._knowledge.observe(event)

    def face_at(self, slot: int) -> int | None:
        """Return the face of the card in a slot, if it has been seen."""
        return self._knowledge.face_at(slot)

    def sure_match(self, view: View) -> tuple[Card, ...]:
        """Return a hint: cards that are sure to make this turn a match, if any."""
        return self._knowledge.sure_match(view)

    def _seen(self) -> list[Card]:
        faces = map(self.face_at, range(_core.max_cards))
        return [Card(slot, face) for slot, face in enumerate(faces) if face is not None]

    def __reduce__(self) -> tuple[type[Self], tuple[list[Event]]]:
        return type(self), ([Event("shown", cards=(card,)) for card in self._seen()],)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {dict(self._seen())}>"
