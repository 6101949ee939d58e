import dataclasses
import importlib.metadata
import pickle
import re
import subprocess
import sys
from importlib.resources import files
from typing import get_args, get_type_hints

import pytest

import libmatch
from libmatch import Grid, MatchError, Memory, Rules, Scoring


def test_the_version_is_the_one_in_the_header(root):
    header = (root / "libmatch/include/match/version.hpp").read_text()
    assert f'version = "{libmatch.__version__}"' in header
    assert importlib.metadata.version("libmatch") == libmatch.__version__


def test_it_is_installed_with_its_types():
    assert files("libmatch").joinpath("py.typed").is_file()
    assert "def deal_many(" in files("libmatch").joinpath("_core.pyi").read_text()


def test_it_needs_only_numpy():
    needs = [need for need in importlib.metadata.requires("libmatch") if "extra" not in need]
    assert [re.match(r"\w+", need)[0] for need in needs] == ["numpy"]
    code = "import sys; sys.modules.update(gymnasium=None, pettingzoo=None)\n"
    code += "import libmatch; print(libmatch.simulate('easy', games=1, seed=0).matches)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[[8]]\n", "")


@pytest.mark.parametrize(
    ("owner", "field", "misname"),
    [
        (Scoring, "direction", lambda: Scoring(len, "?").standings([])),
        (Grid.parse_slot, "notation", lambda: Grid(1, 1).parse_slot("1", "?")),
    ],
)
def test_the_names_that_are_in_no_struct_are_the_librarys_too(owner, field, misname):
    with pytest.raises(MatchError) as caught:
        misname()
    assert list(get_args(get_type_hints(owner)[field])) == re.findall("'(.+?)'", str(caught.value))


def without_sides(view):
    return dataclasses.replace(view, side_of=())


def without_slips(view):
    """Earlier releases counted no slips."""
    players = tuple(dataclasses.replace(player, slips=0) for player in view.players)
    return dataclasses.replace(without_sides(view), players=players)


def test_the_pickles_of_1_1_open_whole(root):
    # That file is never to change.
    old = pickle.loads((root / "tests/data/pickles-v1.pickle").read_bytes())
    record = old["record"]
    view = record.view()
    assert (record.notes, view.time_left, old["game"].view().faces[2]) == ({"name": "Zoë"}, 81, 1)
    rules = Rules(players=2, time_per_group=30, miss_reveal=1.5, preview="until-put-away")
    assert old["rules"] == view.rules == rules
    assert old["view"] == dataclasses.replace(without_slips(view), matched_by=())
    assert old["view"].to_text() == view.to_text()
    assert (old["board"], old["moves"]) == (record.board(), record.moves())
    assert old["events"] == tuple(
        dataclasses.replace(event, life_lost=False, streak=0) for event in record.events()
    )
    assert old["turns"] == tuple(dataclasses.replace(t, turn=None) for t in record.review_turns())
    assert old["review"] == record.review()
    assert old["standings"] == old["scoring"].standings(old["view"].players)
    assert (old["memory"], old["knowledge"].face_at(3)) == (Memory(cards=3), 1)


def test_the_pickles_of_1_2_open_whole(root):
    # That file is never to change.
    old = pickle.loads((root / "tests/data/pickles-v2.pickle").read_bytes())
    record = old["record"]
    view = record.view()
    assert old["view"] == without_slips(view)
    assert (old["rules"], old["board"]) == (view.rules, record.board())
    assert (old["moves"], old["review"]) == (record.moves(), record.review())
    assert [(e.kind, e.cards) for e in old["events"]] == [
        (e.kind, e.cards) for e in record.events()
    ]
    assert [turn.cards for turn in old["turns"]] == [turn.cards for turn in record.review_turns()]
    assert [pick.slot for pick in old["picks"]] == [pick.slot for pick in record.review_picks()]
    assert old["bot"].choose(view) == old["next"]
    assert old["master"].choose(view) == libmatch.make_bot("master", 1, record.events()).choose(
        view
    )
    again = libmatch.simulate("easy", "hard", seeds=range(3))
    assert old["simulation"].matches.tolist() == again.matches.tolist()
    for value in old.values():
        assert repr(value)


def test_the_pickles_of_1_3_open_whole(root):
    # That file is never to change.
    old = pickle.loads((root / "tests/data/pickles-v3.pickle").read_bytes())
    record = old["record"]
    assert (old["view"], old["events"]) == (without_sides(record.view()), record.events())
    assert (old["rules"], old["board"]) == (record.view().rules, record.board())
    assert [move.time for move in old["moves"]] == [move.time for move in record.moves()]
    assert (old["tests"], old["memory"]) == (old["played"].recall_tests(), Memory(half_life=4))
    assert old["limits"] == libmatch.fair_limits(old["memory"], 16)
    assert (old["estimate"].memory.half_life, old["estimate"].tests) == (
        old["estimate"].half_life,
        None,
    )
    assert old["bot"].choose(old["half"].view()) == old["next"]
    assert (old["turns"], old["own"]) == (Scoring.fewest_turns(), Scoring(len, "lower-wins"))
