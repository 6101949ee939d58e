"""The package against what the C++ tests record in tests/data/playthroughs/."""

import dataclasses
import json
import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

import libmatch
from libmatch import Record

FOLDER = Path(__file__).parents[3] / "data/playthroughs"


def recorded(name):
    text = (FOLDER / f"{name}.json").read_text()
    return json.loads(re.sub(r'"(-?[\d.]+)s"', r"\1", text), object_hook=in_pythons_shape)


def in_pythons_shape(fields):
    if fields.get("miss_reveal"):
        limit = fields["time_limit"]
        for name, kind in (("time_limit", "fixed"), ("time_per_group", "per-group")):
            fields[name] = limit["duration"] if limit["kind"] == kind else None
        for name in ("match_reveal", "miss_reveal", "preview"):
            kind = fields[name]["kind"]
            fields[name] = None if kind == "none" else fields[name].get("duration", kind)
    if "columns" in fields:
        fields["holes"] = [[hole["row"], hole["column"]] for hole in fields.get("holes", [])]
    if "matched_by" in str(fields.get("cards")):
        cards = fields.pop("cards")
        columns = {
            "faces": "face",
            "states": "state",
            "matched_by": "matched_by",
            "side_of": "side",
        }
        for name, key in columns.items():
            fields[name] = [card[key] for card in cards]
    return fields


def plain(value):
    if dataclasses.is_dataclass(value):
        return {
            field.name: plain(getattr(value, field.name)) for field in dataclasses.fields(value)
        }
    if isinstance(value, libmatch.Card):
        return value._asdict()
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return float(f"{value:.10g}") if isinstance(value, float) else value


@pytest.mark.parametrize("save", sorted(FOLDER.glob("*.save")), ids=lambda save: save.stem)
def test_it_gives_the_recorded_events_views_reviews_and_save(save):
    saved, expected = Record.load(save), recorded(save.stem)
    record = Record(saved.board(), saved.view().rules)
    view = expected.pop("opening")
    assert plain(record.view()) == view
    for move, step in zip((*saved.moves(), None), expected.pop("steps"), strict=True):
        events = record.apply(move.action, move.time) if move else record.advance(saved.view().now)
        view |= step["view"]
        assert plain((events, record.view())) == [step["events"], view]
    end = record.view()
    pooled = [dataclasses.replace(test, player=0) for test in record.recall_tests()]
    estimate = libmatch.estimate_memory(pooled)
    shape = {"group_size": end.group_size, "sides": end.sides}
    limits = libmatch.fair_limits(estimate.memory, end.grid.size, end.rules, 0.9, **shape)
    bots = [estimate.memory] * end.rules.players
    run = libmatch.simulate(*bots, games=5, seed=7, grid=end.grid, rules=end.rules, **shape)
    assert expected == {
        "tests": plain(record.recall_tests()),
        "estimate": plain(estimate),
        "limits": plain(limits),
        "simulated": run.turns.ravel().tolist(),
        "review": plain(record.review()),
        "turns": plain(record.review_turns()),
        "picks": plain(record.review_picks()),
        "standings": plain(libmatch.Scoring.points().standings(record.view().players)),
    }
    assert record.to_text() == save.read_text()


def strings_in(hint):
    return (
        [hint]
        if isinstance(hint, str)
        else [s for part in get_args(hint) for s in strings_in(part)]
    )


def test_the_classes_have_the_librarys_fields_and_names_and_no_others():
    types = recorded("types")
    cards, _, _ = types.pop("CardView"), types.pop("Error"), types.pop("TimeLimit")
    put_away = types.pop("Reveal")["kind"][-1:]
    types["Rules"] |= dict.fromkeys(("match_reveal", "miss_reveal", "preview"), put_away)
    types["Rules"]["time_per_group"] = None
    types["Action"] |= {"length": put_away, "every_card": None}
    types["View"] |= {
        "faces": types["View"].pop("cards"),
        "states": cards["state"],
        "matched_by": None,
        "side_of": None,
    }
    for name, fields in types.items():
        hints = get_type_hints(getattr(libmatch, name))
        assert {field: strings_in(hint) or None for field, hint in hints.items()} == fields, name
