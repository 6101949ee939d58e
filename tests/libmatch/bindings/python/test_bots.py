import copy
import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from operator import methodcaller

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import libmatch
from libmatch import Action, Board, Card, Game, Knowledge, Memory, Record, Rules, make_bot, simulate


class Relay:
    """A bot in Python that asks a built-in one, and raises `error` at its nth call."""

    def __init__(self, bot, error=None, nth=0):
        self.bot, self.error, self.calls_left = bot, error, nth

    def observe(self, event):
        self.count()
        self.bot.observe(event)

    def choose(self, view):
        self.count()
        return self.bot.choose(view)

    def count(self):
        self.calls_left -= 1
        if self.calls_left == 0:
            raise self.error


class Always:
    def __init__(self, action):
        self.action = action

    def observe(self, event):
        pass

    def choose(self, view):
        return self.action


@pytest.mark.parametrize("level", libmatch.LEVELS)
@pytest.mark.parametrize("picking", ["one-at-a-time", "together"])
def test_a_bot_plays_the_same_game_through_python_views_and_events(level, picking):
    rules = Rules(picking=picking, players=2, miss_reveal=1)
    direct, relayed = (Record(Board.deal(4, 5, 9), rules) for _ in range(2))
    direct.autoplay(make_bot(level, 1), make_bot(level, 2))
    relayed.autoplay(Relay(make_bot(level, 1)), Relay(make_bot(level, 2)))
    assert direct.view().ending == "won"
    assert relayed == direct


def test_there_are_five_levels_and_a_bot_says_which_it_is(refused):
    assert libmatch.LEVELS == ("easy", "normal", "hard", "perfect", "master")
    assert repr(make_bot("hard", 3)) == "make_bot('hard', seed=3)"
    with refused("bad-text", "perfect and master"):
        make_bot("expert", 0)


def test_a_memory_of_your_own_plays_as_the_level_that_has_it():
    own = simulate(Memory(cards=4, reliability=0.5), games=50, seed=0)
    np.testing.assert_array_equal(own.turns, simulate("easy", games=50, seed=0).turns)
    with pytest.raises(ValueError, match="reliability is from 0 to 1"):
        Memory(reliability=70)


@given(
    st.sampled_from([KeyError, StopIteration, KeyboardInterrupt, SystemExit, MemoryError]),
    st.integers(1, 30),
)
def test_an_exception_in_a_bot_comes_out_as_itself_and_the_game_can_go_on(kind, nth):
    error = kind("mine")
    record = Record(Board.deal(4, 4, 0))
    with pytest.raises(kind) as in_autoplay:
        record.autoplay(Relay(make_bot("easy", 0), error, nth))
    with pytest.raises(kind) as in_simulate:
        simulate(lambda seed: Relay(make_bot("easy", seed), error, nth), games=3, seed=0)
    assert in_autoplay.value is in_simulate.value is error
    assert in_simulate.traceback[-1].name == "count"
    record.autoplay(make_bot("perfect", 0))
    assert record.view().ending == "won"


def test_a_bot_that_cannot_play_is_told_why(refused):
    game = Game(Board.deal(2, 2, 0))
    with pytest.raises(TypeError, match="observe and choose, not str"):
        game.autoplay("easy")
    with pytest.raises(TypeError, match=r"choice must be a libmatch\.Action, not int"):
        game.autoplay(Always(0))
    with refused("bad-rules"):
        game.autoplay()
    with refused("same-card"):
        game.autoplay(Always(Action.pick(0)))
    with refused("no-progress", "Seed 7: .* 5 turns"):
        simulate(lambda _: Always(Action.pass_turn()), seeds=[7], give_up_after=5)


def test_a_bot_that_ends_the_game_behind_its_back_is_refused(refused):
    game = Game(Board.deal(2, 2, 0))
    meddler = Always(Action.pick(0))
    meddler.choose = lambda view: game.apply(Action.resign()) and Action.pick(0)
    with refused("game-over"):
        game.autoplay(meddler)


def test_a_hint_is_a_sure_match_or_nothing():
    record = Record(Board.from_rows([[0, 1, 2, 0, 1, 2]]))
    assert Knowledge(record.events()).sure_match(record.view()) == ()
    for slot in (0, 1, 3):
        record.apply(Action.pick(slot))
    knowledge = pickle.loads(pickle.dumps(Knowledge(record.events())))
    assert knowledge.sure_match(record.view()) == (Card(slot=0, face=0),)
    assert repr(knowledge) == "<Knowledge of {0: 0, 1: 1, 3: 0}>"


def test_each_simulated_game_can_be_replayed_from_its_seed():
    rules = Rules(players=2, picking="together", time_limit=18)
    options = {"rows": 3, "columns": 4, "rules": rules, "time_per_move": 1.5}
    results = simulate("easy", lambda seed: make_bot("hard", seed), games=40, seed=1, **options)
    for number, seed in enumerate(results.seeds.tolist()):
        game = Game(Board.deal(3, 4, seed), rules)
        bots = make_bot("easy", 8 * seed % 2**64), make_bot("hard", (8 * seed + 1) % 2**64)
        game.autoplay(*bots, time_per_move=1.5)
        view = game.view()
        assert results.turns[number].tolist() == [stats.turns for stats in view.players]
        assert results.matches[number].tolist() == [stats.matches for stats in view.players]
        assert results.misses[number].tolist() == [stats.misses for stats in view.players]
        assert results.ending[number] == view.ending
        assert results.cleared[number] == (view.ending == "won")
    assert set(results.cleared) == {False, True}


def test_runs_with_different_seeds_share_no_board():
    runs = [simulate("normal", games=200, seed=seed).seeds for seed in range(5)]
    assert len(np.unique(runs)) == 1000


def test_seeds_name_the_boards_and_give_the_results_of_1_2():
    results = simulate("normal", seeds=range(1000))
    assert results.seeds.tolist() == list(range(1000))
    assert results.turns.sum() == 13893
    for both in ({"games": 1, "seeds": [1]}, {"seed": 1, "seeds": [1]}, {"games": 1}):
        with pytest.raises(TypeError, match="either games and seed, or seeds"):
            simulate("normal", **both)


def test_simulated_perfect_play_has_the_exact_distribution():
    chances = libmatch.turn_distribution(8)
    turns = simulate("perfect", games=20_000, seed=0).turns[:, 0]
    assert np.bincount(turns, minlength=len(chances)) / 20_000 == pytest.approx(chances, abs=0.01)


def test_a_simulation_needs_a_bot_for_each_player(refused):
    with refused("bad-rules", "players=1, but the bots number 2"):
        simulate("easy", "hard", games=1, seed=0, rules=Rules())


# With so long a switch interval, the other thread runs only if the simulation gives up the GIL.
INTERRUPTED = """
import os, signal, sys, threading
from libmatch import Memory, simulate

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.setswitchinterval(1e5)
begun = threading.Event()
threading.Thread(target=lambda: begun.wait() and os.kill(os.getpid(), signal.SIGINT)).start()
try:
    begun.set()
    simulate(Memory(cards=0), seed=0, rows=16, columns=32, give_up_after=2**62, {})
except KeyboardInterrupt:
    print("stopped")
"""


@pytest.mark.parametrize(
    "long_work", ["games=10**6", "games=1, group_size=4", "games=2, group_size=4, workers=2"]
)
def test_another_thread_runs_during_a_simulation_and_its_ctrl_c_stops_it(long_work):
    command = [sys.executable, "-c", INTERRUPTED.format(long_work)]
    assert subprocess.check_output(command, text=True, timeout=60) == "stopped\n"


# The object that is slow to go keeps the interpreter closing while the threads ask for the GIL.
LEFT_RUNNING = """
import threading, time
import libmatch

class Thinker:
    def observe(self, event): pass
    def choose(self, view):
        while True: time.sleep(0.001)

class SlowToGo:
    def __del__(self, sleep=time.sleep): sleep(0.2)

for bot in ("easy", lambda seed: Thinker()):
    options = {"games": 10**7, "seed": 0}
    threading.Thread(target=libmatch.simulate, args=[bot], kwargs=options, daemon=True).start()
time.slow_to_go = SlowToGo()
time.sleep(0.1)
"""


def test_a_program_can_exit_while_daemon_threads_simulate():
    done = subprocess.run([sys.executable, "-c", LEFT_RUNNING], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("level", [*libmatch.LEVELS, Memory(cards=3, reliability=0.8)])
def test_a_copy_or_a_pickle_of_a_bot_goes_on_alike_and_apart(level):
    record, bot = Record(Board.deal(4, 4, 5), Rules(players=2)), make_bot(level, 2)
    while (view := record.view()).phase != "over":
        twins = [copy.copy(bot), copy.deepcopy(bot), pickle.loads(pickle.dumps(bot))]
        twins.append(make_bot(level, 2, record.events()))
        assert [twin.choose(view) for twin in twins] == [bot.choose(view)] * 4
        for event in record.apply(bot.choose(view)):
            for each in (bot, *twins):
                each.observe(event)


def test_bots_play_in_worker_processes():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        view, bot = Record(Board.deal(4, 4, 1)).view(), make_bot("hard", 3)
        assert pool.submit(methodcaller("choose", view), bot).result() == bot.choose(view)


def test_a_simulation_clears_as_many_boards_as_the_manuals_rule_for_lives_says():
    rules = Rules(lives=5)
    cleared = simulate("perfect", games=20_000, seed=0, rules=rules).cleared.mean()
    assert cleared == pytest.approx(libmatch.turn_distribution(8)[: 8 + 5].sum(), abs=0.015)
    rules = Rules(lives=1, life_lost_on="slip")
    assert simulate("perfect", games=2000, seed=0, rules=rules).cleared.all()


@pytest.mark.parametrize("workers", [2, 7, -1])
@pytest.mark.parametrize("games", [0, 3, 2500])
def test_any_number_of_workers_gives_the_same_results(workers, games):
    alone = simulate("easy", Memory(half_life=4), games=games, seed=3)
    shared = simulate("easy", Memory(half_life=4), games=games, seed=3, workers=workers)
    for name in alone.__slots__:
        np.testing.assert_array_equal(getattr(shared, name), getattr(alone, name), strict=True)


def test_workers_report_the_first_game_that_fails(refused):
    with refused("no-progress", "Seed 5: "):
        simulate(Memory(cards=0), seeds=range(5, 99), rows=8, give_up_after=1, workers=3)
    with pytest.raises(ValueError, match="workers must be"):
        simulate("easy", games=1, seed=0, workers=0)


def test_a_new_bot_that_takes_over_a_game_is_brought_up_to_date():
    for seed in range(20):
        record = Record(Board.deal(4, 4, seed))
        for slot in range(6):
            record.apply(Action.pick(slot))
            record.apply(Action.pass_turn())
        record.autoplay(make_bot("perfect", seed))
        assert record.review()[0].slips == 0
