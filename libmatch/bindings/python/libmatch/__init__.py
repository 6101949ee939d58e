"""The rules of Memory (Concentration), with bots, analysis and learning environments.

Slots, faces and players count from 0, and times are seconds since the game began. Importing the
package registers its environments if Gymnasium is installed.
"""

from libmatch import _core, _registration
from libmatch._analysis import PickReview, Review, TurnReview, expected_turns, turn_distribution
from libmatch._board import Board, Grid
from libmatch._bots import LEVELS, Bot, Knowledge, Memory, make_bot
from libmatch._dealing import deal, deal_many, shuffle
from libmatch._deck import Dealt, Deck
from libmatch._errors import MatchError
from libmatch._fitting import (
    FairLimits,
    MemoryEstimate,
    RecallTest,
    estimate_memory,
    fair_limits,
    recall_chance,
)
from libmatch._game import Game
from libmatch._moves import Action, Card, Event, Move
from libmatch._record import Record
from libmatch._rules import Rules
from libmatch._scoring import Scoring, Standing
from libmatch._simulation import Simulation, simulate
from libmatch._view import Stats, View

__version__: str = _core.version

__all__ = [
    "LEVELS",
    "Action",
    "Board",
    "Bot",
    "Card",
    "Dealt",
    "Deck",
    "Event",
    "FairLimits",
    "Game",
    "Grid",
    "Knowledge",
    "MatchError",
    "Memory",
    "MemoryEstimate",
    "Move",
    "PickReview",
    "RecallTest",
    "Record",
    "Review",
    "Rules",
    "Scoring",
    "Simulation",
    "Standing",
    "Stats",
    "TurnReview",
    "View",
    "deal",
    "deal_many",
    "estimate_memory",
    "expected_turns",
    "fair_limits",
    "make_bot",
    "recall_chance",
    "shuffle",
    "simulate",
    "turn_distribution",
]

# Pickles and tracebacks then hold the public names, which outlive the private modules.
for _name in __all__:
    if callable(globals()[_name]):
        globals()[_name].__module__ = __name__

_registration.register_environments()
