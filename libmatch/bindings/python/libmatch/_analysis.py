"""How well a game could be played, and how well one was."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from libmatch import _core
from libmatch._moves import Card
from libmatch._pickling import growing
from libmatch._rules import Picking


@growing
@dataclass(frozen=True, slots=True, kw_only=True)
class TurnReview:
    """One turn, judged against someone who forgets nothing.

    Attributes:
        cards: In the order picked. A pass or a time-out has fewer than a group.
        began_at: When the player could first pick.
        ended_at: When the turn matched, missed, was passed or timed out.
        lucky: Whether it was a match that needed a guess at an unseen card.
        slip: Whether it was a miss where seen cards offered a sure match or foretold the miss.
        overlooked: For a slip, those seen cards. Until the game is over for good, it leaves out
            what only a peek showed.
        turn: Its index in `Record.review_turns`. None in a row that 1.2 or earlier pickled.
    """

    player: int
    cards: tuple[Card, ...]
    began_at: float
    ended_at: float
    matched: bool
    lucky: bool
    slip: bool
    overlooked: tuple[Card, ...]
    timed_out: bool = False
    turn: int | None = None


@growing
@dataclass(frozen=True, slots=True, kw_only=True)
class PickReview:
    """One card that was turned, and what its player had seen before.

    A preview or a glimpse counts as one sighting before the next turn, and a peek as one for that
    player alone.

    Attributes:
        turn: Its index in `Record.review_turns`, where an unfinished turn is not yet.
        nth: Which card of its turn it was, from 0.
        time_taken: Since the turn's last pick, or since the player could first pick.
        times_seen: Before this time.
        time_since_seen: Since it was last face up, or None if it never was.
        time_since_partner_seen: The same for its partner: of the other unmatched cards with its
            face, the one seen last.
        outcome: How its turn came out, or None if the turn is unfinished.
        partner_slot: Where that partner is. If none had been seen, the first that was picked later.
    """

    turn: int
    nth: int
    player: int
    slot: int
    face: int
    time: float
    time_taken: float
    times_seen: int
    time_since_seen: float | None
    turns_since_seen: int | None
    time_since_partner_seen: float | None
    turns_since_partner_seen: int | None
    outcome: Literal["matched", "missed", "passed", "turn-timed-out"] | None = None
    partner_slot: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """One player's game, with memory told apart from luck.

    Attributes:
        par: The best player's mean turns, in a game for one where they are known exactly. A game
            with a glimpse has none.
    """

    turns: int
    par: float | None
    lucky_matches: int
    slips: int


def expected_turns(pairs: int, picking: Picking = "one-at-a-time", *, sides: bool = False) -> float:
    """Return par: the exact mean turns of the best solo player, on a board of distinct pairs."""
    return _core.expected_turns(pairs, picking, sides)


def turn_distribution(
    pairs: int, picking: Picking = "one-at-a-time", *, sides: bool = False
) -> NDArray[np.float64]:
    """Return the exact chance that the best solo player needs each number of turns, from 0."""
    return _core.turn_distribution(pairs, picking, sides)
