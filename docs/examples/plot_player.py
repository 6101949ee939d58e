"""Plots one player's saved games: the last against perfect play, and all against the fitted curve.

Usage: python plot_player.py SAVE... PICTURE. It also lists the last game's turns. It reads the
first player of each game, and needs pandas and Matplotlib.
"""

import sys

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

import libmatch


def plot_turns(axes: Axes, record: libmatch.Record) -> None:
    review = record.review()[0]
    if review.par is None or record.view().ending != "won":
        axes.set_title("Only a game that was won alone has a par to meet")
        axes.set_axis_off()
        return
    chances = record.par_distribution()
    likely = np.flatnonzero(chances > 1e-4)
    axes.bar(likely, chances[likely], color="lightsteelblue", label="Perfect play")
    axes.axvline(review.par, color="navy", linestyle=":", label=f"Par: {review.par:.1f}")
    axes.axvline(review.turns, color="crimson", label=f"This player: {review.turns}")
    axes.set_title(f"Slips: {review.slips}, lucky matches: {review.lucky_matches}")
    axes.set(xlabel="Turns to clear the board", ylabel="Share of games")
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.15), ncols=3, frameon=False)


def plot_memory(axes: Axes, tests: list[libmatch.RecallTest]) -> None:
    if not tests:
        axes.set_title("These games hold no test of recall")
        axes.set_axis_off()
        return
    fit = libmatch.estimate_memory(tests)
    table = pd.DataFrame(tests)
    ages = np.linspace(1, table.age.max() + 1)
    choices = 1 / (1 / table.choices).mean()  # so that the curve has the tests' share of luck
    low, median, high = (
        [libmatch.recall_chance(half_life, age, choices) for age in ages]
        for half_life in (fit.low, fit.half_life, fit.high)
    )
    axes.fill_between(ages, low, high, color="lightsteelblue", label="90% interval")
    axes.plot(ages, median, color="navy", label="Fitted")
    bins = table.groupby(np.ceil(np.log2(table.age)))
    sizes = 400 * bins.size() / len(table)
    axes.scatter(bins.age.mean(), bins.recalled.mean(), sizes, "crimson", label="This player")
    interval = f"{fit.low:.1f} to {fit.high:.1f}"
    axes.set_title(f"Half-life {fit.half_life:.1f} ({interval}), from {len(tests)} tests")
    axes.set(xlabel="Cards turned since the partner", ylabel="Partner found", ylim=(-0.05, 1.05))
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.15), ncols=3, frameon=False)


def main(saves: list[str], picture: str) -> None:
    records = [libmatch.Record.load(save) for save in saves]
    print(pd.DataFrame(records[-1].review_turns()).to_string())

    figure, (left, right) = plt.subplots(1, 2, figsize=(11, 4.5), layout="constrained")
    plot_turns(left, records[-1])
    plot_memory(right, [test for r in records for test in r.recall_tests() if test.player == 0])
    for axes in (left, right):
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.savefig(picture)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    if sys.argv[-1].rpartition(".")[2].lower() not in ("png", "svg", "pdf"):
        sys.exit("The last argument is the picture to write: a .png, .svg or .pdf file.")
    try:
        main(sys.argv[1:-1], sys.argv[-1])
    except (OSError, libmatch.MatchError) as error:
        sys.exit(str(error))
