"""Learn what a card's place and conduct say of its kind, and write engine/opponent/learned.json.

    python -m scripts.learn_tells FOLDER

The places are counted in each school's armies. The tells are a logistic regression on the records in the
folder, such as `aviation match --save` writes, added to the odds that the places and the rules give.
"""

import json
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from tqdm import tqdm

from engine import Game, Kind, Move, Rules, Side
from engine.deployment import Army
from engine.opponent import tells
from engine.opponent.beliefs import balanced
from engine.opponent.match import any_army, own_army
from engine.opponent.memory import memory_of
from engine.opponent.tells import KINDS, by_place, place_of
from scripts.released_ace import released_ace

ARMIES = 1500
DOUBT = 0.06  # the share of cards that even a school's own pupils are taken to put anywhere
EVERY = 20  # moves between the positions that are learnt from
SHRINKING, SEARCH = 40.0, {"maxiter": 40}
FEWEST_CARDS = 25  # that must have shown a tell


class Example(NamedTuple):
    card: tuple[int, int]  # its game, and where it started
    tells: tuple[str, ...]
    odds: list[float]
    kind: int
    weight: float


def school(army: Callable[[Side, Rules, Random], Army]) -> dict[str, list[float]]:
    counts: dict[str, Counter[Kind]] = defaultdict(Counter)
    for seed in range(ARMIES):
        for square, kind in army(Side.RED, Rules(), Random(seed)).items():
            counts[place_of(square, Side.RED)][kind] += 1
    return {
        place: [round((1 - DOUBT) * seen[k] / hidden + DOUBT * k.supply / 40, 4) for k in KINDS]
        for place, seen in sorted(counts.items())
        if (hidden := sum(seen[kind] for kind in KINDS))
    }


def examples(number: int, record: str) -> Iterator[Example]:
    """A card counts for more where it could be attacked, since that is where its odds are used."""
    whole = Game.from_record(record)
    game = Game(whole.start, whole.first, whole.rules)
    for action in whole.actions():
        game.act(action)
        if not isinstance(action, Move) or game.move_count % EVERY or game.move_count > 600:
            continue
        for side in Side:
            view = game.view(side.enemy)
            memory = memory_of(view, side)
            dossiers = memory.of_the_enemy
            for square, odds in balanced(dossiers, by_place(dossiers.possible, side), view.rules).items():
                card, front = dossiers.standing[square], square.ahead(side)
                if odds.kind is Kind.UNKNOWN and (piece := whole.start[card]):
                    chances = [odds.chances.get(kind, 0) for kind in KINDS]
                    weight = 1 if front and not view.pieces[front] else 0.25
                    yield Example(
                        (number, card), memory.conduct.tells(card), chances, KINDS.index(piece.kind), weight
                    )


def regression(seen: list[Example]) -> dict[str, list[float]]:
    """Every fifth game is first held out, to print what the tells are worth."""
    cards = Counter(tell for tell, _ in {(tell, each.card) for each in seen for tell in each.tells})
    names = {tell: n for n, tell in enumerate(sorted(t for t in cards if cards[t] >= FEWEST_CARDS))}
    shown = np.zeros((len(seen), len(names)), np.float32)
    for row, each in enumerate(seen):
        shown[row, [names[tell] for tell in each.tells if tell in names]] = 1
    odds, truth = np.array([each.odds for each in seen], np.float32), np.eye(len(KINDS), dtype=np.float32)
    truth, weights = truth[[each.kind for each in seen]], np.array([e.weight for e in seen], np.float32)

    def chances(table: NDArray[np.float32]) -> NDArray[np.float32]:
        raw = odds * np.exp(shown @ table)
        return np.asarray(raw / raw.sum(1, keepdims=True))

    def fitted(counted: NDArray[np.float32]) -> NDArray[np.float32]:
        def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
            table = flat.reshape(len(names), -1).astype(np.float32)
            guessed = chances(table)
            slope = shown.T @ ((guessed - truth) * counted[:, None]) + SHRINKING * table
            misfit = -np.log((guessed * truth).sum(1), dtype=float) @ counted
            return misfit + SHRINKING * (flat @ flat) / 2, slope.ravel().astype(float)

        found = minimize(loss, np.zeros(len(names) * len(KINDS)), jac=True, method="L-BFGS-B", options=SEARCH)
        return np.asarray(found.x.reshape(len(names), -1), np.float32)

    held_out = np.array([each.card[0] % 5 == 0 for each in seen]) * weights
    trial = fitted(weights - held_out)
    for name, table in (("Without", trial * 0), ("With", trial)):
        surprise = -np.log2((chances(table) * truth).sum(1))
        print(f"{name} tells, {np.average(surprise, weights=held_out):.3f} bits of a card are unknown.")
    return dict(zip(names, fitted(weights).astype(float).round(2).tolist(), strict=True))


def write(learned: tells.Learned) -> None:
    text = json.dumps(learned._asdict()).replace("], ", "],\n")
    Path(tells.__file__).with_name("learned.json").write_text(text + "\n", "utf-8")
    tells.learned.cache_clear()


def main() -> None:
    parser = ArgumentParser(description="Learn the computer's tells from records.")
    parser.add_argument("folder", type=Path)
    records = sorted(parser.parse_args().folder.glob("*.aviation"))
    armies = {"booklet": released_ace().army, "ambush": own_army, "shuffled": any_army}
    write(tells.Learned(schools := {name: school(army) for name, army in armies.items()}, {}))
    numbered = enumerate(tqdm(records, unit="game", disable=None))
    seen = [each for number, path in numbered for each in examples(number, path.read_text("utf-8"))]
    write(tells.Learned(schools, regression(seen)))


if __name__ == "__main__":
    main()
