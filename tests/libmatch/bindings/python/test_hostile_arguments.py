"""No argument may abort the interpreter. An abort would take the whole test run with it."""

import contextlib
import dataclasses
import functools
import inspect
import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import libmatch
from libmatch import Action, Board, Card, Event, Grid, Knowledge, Record, Rules, Scoring, Stats
from libmatch.envs import MemoryEnv, MemoryVectorEnv, memory_v0

REFUSALS = (TypeError, ValueError, MemoryError)
BOARD = Board.deal(2, 3, 1)


def under_way():
    record = Record(BOARD, Rules(players=2, time_limit=60))
    for slot in (0, 1, 2):
        record.apply(Action.pick(slot), slot)
    return record


def started(env):
    env.reset(seed=0)
    return env


VIEW = under_way().view()
NUMBERS = [-(2**63), -1, 0, 1, 2, 3, 4, 5, 9, 256, 513, 2**63 - 1, 2**64 - 1, 2**64, 10**400]
ODDITIES = [
    *NUMBERS,
    *(0.5, -1e300, float("inf"), float("nan"), np.int8(-1), np.uint64(2**63), True, None, object),
    *("", "\0", "\ud800", "together", "until-put-away", "master", "face-down", "picking", b"1"),
    *([], [[]], {}, {1: 2}, itertools.repeat(0), np.zeros((2, 0)), np.array(1)),
    *(np.ones(2, ">i2"), [0, 0, 1, 1], (None,) * 6, (Card(0, 0),) * 4, (Card(600, 255),) * 5),
    *(BOARD, VIEW, Stats(), Rules(), Action.pick(), Action("peek", (1,)), Event("matched")),
]
anything = st.recursive(
    st.sampled_from(ODDITIES) | st.integers(-2, 20) | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=6),
    max_leaves=8,
)

# How to get each callable afresh, and arguments that it accepts.
CALLS = [
    (lambda: libmatch.deal, {"cards": 16, "seed": 1, "group_size": 2}),
    (lambda: libmatch.deal_many, {"boards": 3, "cards": 16, "first_seed": 1}),
    (lambda: libmatch.shuffle, {"items": [1, 2], "seed": 1}),
    (lambda: libmatch.expected_turns, {"pairs": 8}),
    (lambda: libmatch.turn_distribution, {"pairs": 8}),
    (lambda: libmatch.make_bot, {"level": "easy", "seed": 1}),
    (lambda: libmatch.Memory, {}),
    (lambda: Rules, {}),
    (lambda: Grid, {"rows": 2, "columns": 2}),
    (lambda: Grid(2, 2).slot_at, {"row": 0, "column": 0}),
    (lambda: Grid(2, 2).coordinate_of, {"slot": 0}),
    (lambda: Grid(2, 2).parse_slot, {"text": "1"}),
    (lambda: Grid(2, 2).parse_slots, {"text": "1 2"}),
    (lambda: Grid(2, 2).format_slot, {"slot": 0}),
    (lambda: Board, {"grid": Grid(2, 2), "faces": [0, 0, 1, 1]}),
    (lambda: Board.deal, {"rows": 2, "columns": 2, "seed": 1}),
    (lambda: Board.from_rows, {"rows": [[0, 0]]}),
    (lambda: BOARD.copies, {"seed": 1}),
    (lambda: Record, {"board": BOARD}),
    (lambda: Record.from_text, {"text": under_way().to_text()}),
    (lambda: under_way().apply, {"action": Action.pick(3)}),
    (lambda: under_way().can_apply, {"action": Action.pick(3)}),
    (lambda: under_way().advance, {"now": 5}),
    (lambda: under_way().pickable, {}),
    (lambda: lambda bot: under_way().autoplay(bot, bot), {"bot": libmatch.make_bot("easy", 0)}),
    (lambda: Knowledge, {}),
    (lambda: Knowledge().face_at, {"slot": 0}),
    (lambda: Knowledge().sure_match, {"view": VIEW}),
    (lambda: Scoring.points, {}),
    (lambda: Scoring.points().standings, {"players": VIEW.players}),
    (lambda: lambda score: Scoring(lambda _: score).standings(VIEW.players), {"score": 1}),
    (lambda: lambda bot: libmatch.simulate(bot, games=1, seed=0), {"bot": "easy"}),
    (lambda: functools.partial(libmatch.simulate, "perfect"), {"games": 1, "seed": 0}),
    (lambda: MemoryEnv, {}),
    (lambda: MemoryVectorEnv, {"num_envs": 2}),
    (lambda: memory_v0.MemoryAECEnv, {}),
    (lambda: started(MemoryEnv()).step, {"action": 0}),
    (lambda: started(memory_v0.env()).step, {"action": 0}),
    (lambda: started(MemoryVectorEnv(2)).step, {"actions": [0, 0]}),
    (lambda: lambda faces: MemoryEnv(rows=1).reset(options={"faces": faces}), {"faces": None}),
]


def parameters(function):
    named = inspect.signature(function).parameters.values()
    return [each.name for each in named if each.kind is not each.VAR_POSITIONAL]


def test_each_odd_value_in_each_place_is_taken_or_refused():
    refused = 0
    for get, arguments in CALLS:
        get()(**arguments)
        for name, value in itertools.product(parameters(get()), ODDITIES):
            try:
                get()(**{**arguments, name: value})
            except REFUSALS:
                refused += 1
    assert refused > len(CALLS) * len(NUMBERS)


def altered(value, values):
    """Copies of a dataclass with up to three fields replaced, unchecked."""
    names = st.sampled_from([field.name for field in dataclasses.fields(value)])
    changes = st.dictionaries(names, values, max_size=3)
    return changes.map(lambda changes: dataclasses.replace(value, **changes))


@settings(max_examples=300)
@given(st.sampled_from(CALLS), st.data())
def test_several_odd_arguments_at_once_leave_the_call_working(call, data):
    get, arguments = call
    odd = data.draw(st.dictionaries(st.sampled_from(parameters(get())), anything, min_size=1))
    with contextlib.suppress(*REFUSALS):
        get()(**{**arguments, **odd})
    get()(**arguments)


@settings(max_examples=300)
@given(altered(Action.pick(3), anything), st.floats(max_value=0))
def test_a_forged_action_is_played_or_changes_nothing(action, now):
    record = under_way()
    try:
        record.apply(action, now)
    except REFUSALS:
        assert record == under_way()
    else:
        assert len(record.moves()) == 4


cards = st.lists(st.builds(Card, st.integers(-1, 7), st.sampled_from([0, 1, 2, 255])), max_size=4)
views = st.builds(
    dataclasses.replace,
    st.just(VIEW),
    faces=st.lists(st.sampled_from([None, None, 0, 1, 255]), min_size=6, max_size=6),
    states=st.lists(st.sampled_from(["face-down", "turned", "matched"]), min_size=6, max_size=6),
    turned=cards,
    remaining=st.lists(st.sampled_from([0, 2, 2, 2**64 - 1]), max_size=4),
    groups_left=st.sampled_from([0, 1, 3, 256, 2**64 - 1]),
    group_size=st.sampled_from([2, 2, 3, 4]),
    rules=st.sampled_from([VIEW.rules, Rules(players=2, picking="together")]),
)
events = st.builds(Event, st.sampled_from(["shown", "matched", "previewed"]), cards=cards)


@settings(max_examples=300)
@given(st.sampled_from(libmatch.LEVELS), st.lists(events, max_size=6), views)
def test_bots_and_hints_answer_even_for_a_game_that_cannot_be(level, events, view):
    bot = libmatch.make_bot(level, 0)
    for event in events:
        bot.observe(event)
    assert all(slot < 6 for slot in bot.choose(view).slots)
    assert len(Knowledge(events).sure_match(view)) <= view.group_size


@pytest.mark.parametrize("change", [{"group_size": 6}, {"faces": ()}, {"turned": [Card(0, 0)] * 5}])
def test_a_view_that_would_overrun_the_library_is_refused(change):
    with pytest.raises(ValueError, match=r"a view|turned"):
        Knowledge().sure_match(dataclasses.replace(VIEW, **change))


@given(st.data())
def test_a_damaged_save_is_refused_or_is_a_game_that_can_be_reviewed(data):
    words = under_way().to_text().split(" ")
    words[data.draw(st.integers(0, len(words) - 1))] = str(data.draw(st.sampled_from(NUMBERS)))
    with contextlib.suppress(libmatch.MatchError):
        record = Record.from_text(" ".join(words))
        assert len(record.review_turns()) == record.view().turns
