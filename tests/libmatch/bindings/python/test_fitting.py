import math
import pickle

import pandas
import pytest

import libmatch
from libmatch import Action, Board, Grid, MatchError, Memory, Record, Rules, make_bot


def played(memory, seed):
    record = Record(Board.deal(4, 6, seed))
    record.autoplay(make_bot(memory, seed))
    return record


def test_the_estimate_takes_tests_or_a_tables_rows():
    tests = [t for seed in range(100) for t in played(Memory(half_life=9), seed).recall_tests()]
    estimate = libmatch.estimate_memory(tests)
    assert estimate.low < 9 < estimate.high < 12
    assert (estimate.memory.half_life, estimate.tests) == (estimate.half_life, len(tests))
    assert 0.7 < estimate.memory.spread < 0.75
    assert libmatch.estimate_memory([], expected=3).half_life == 3
    assert libmatch.estimate_memory(pandas.DataFrame(tests).itertuples()) == estimate
    assert pickle.loads(pickle.dumps((tests, estimate))) == (tests, estimate)


@pytest.mark.parametrize("half_life", [0, -1, math.nan])
def test_a_half_life_must_be_over_0(half_life):
    with pytest.raises(ValueError, match=r"half.life"):
        make_bot(Memory(half_life=half_life), 1)


def test_a_bad_test_is_named():
    good = libmatch.RecallTest(0, age=3, choices=4, recalled=True)
    with pytest.raises(MatchError, match=r"\b1\b"):
        libmatch.estimate_memory([good, libmatch.RecallTest(0, age=0, choices=4, recalled=True)])


def test_a_fading_bot_survives_pickling():
    record = Record(Board.deal(4, 6, 1), Rules(turn_limit=8, help_allowed=True))
    bot = make_bot(Memory(half_life=3), 1)
    record.autoplay(bot)
    record.apply(Action.grant(turns=1000))
    other, twin = pickle.loads(pickle.dumps((record, bot)))
    record.autoplay(bot)
    other.autoplay(twin)
    assert other.moves() == record.moves()
    assert record.view().ending == "won"


def test_fair_lives_give_the_chance_asked_for():
    memory = Memory(half_life=6)
    lives = libmatch.fair_limits(memory, 16, Rules(life_lost_on="slip"), 0.75).lives

    def wins(lives):
        rules = Rules(life_lost_on="slip", lives=lives)
        return libmatch.simulate(memory, games=4000, seed=5, rules=rules).cleared.mean()

    assert wins(lives - 1) < 0.75 < wins(lives)


def test_a_glimpse_on_a_ring_shows_its_cards_and_is_saved():
    ring = Grid.from_text("###\n#.#\n###")
    record = Record(Board.deal_on(ring, 1), Rules(help_allowed=True))
    events = record.apply(Action.glimpse(2, [5, 0]))
    assert [event.kind for event in events] == ["glimpse-began", "glimpsed", "glimpsed"]
    assert [slot for slot, face in enumerate(record.view().faces) if face is not None] == [0, 5]
    loaded = Record.from_text(record.to_text())
    assert (loaded.view().grid, loaded.moves()) == (ring, record.moves())
    with pytest.raises(MatchError) as caught:
        ring.slot_at(1, 1)
    assert caught.value.code == "off-board"
