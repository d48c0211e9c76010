"""Positions and games for tests."""

import random
from collections import Counter
from contextlib import suppress

from engine import (
    ROSTER,
    SQUARES,
    UMPIRE,
    Aerodromes,
    Challenge,
    Fire,
    Game,
    IllegalError,
    Kind,
    NameCard,
    Piece,
    Reveal,
    Rules,
    Side,
    Square,
)
from engine.deployment import opening, shuffled_army

at = Square.parse


def position(pieces, turn="red", reveal="shown", carriers=True, **rules):
    """A game from text such as "RS d5, B9 d7". Unless told otherwise, each side has a carrier at home."""
    layout = [None] * len(SQUARES)
    for entry in ["RT e1", "BT e12"] * carriers + [entry for entry in pieces.split(",") if entry.strip()]:
        code, square = entry.split()
        layout[at(square)] = Piece.parse(code)
    return Game(layout, Side(turn), Rules(Reveal(reveal), **rules))


def played(game, moves):
    for move in moves.split():
        game.play(move)
    return game


def full_game(rng, reveal=None, short=False):
    """Both whole armies, before the first move."""
    roster = Rules(short=short).roster
    red, blue = (shuffled_army(side, Aerodromes(), rng, roster) for side in Side)
    rules = Rules(reveal or rng.choice(list(Reveal)), short=short)
    return Game(opening(red, blue, Aerodromes(), roster), rng.choice(list(Side)), rules)


def army_of(game, side):
    return {s: piece.kind for s in SQUARES if (piece := game.start[s]) and piece.side is side}


def random_position(rng, reveal=None):
    """A game that is well under way, with the two sides mingled."""
    layout, aerodromes = [None] * len(SQUARES), Aerodromes()
    for side in Side:
        kinds = [kind for kind in Counter(ROSTER).elements() if kind is not Kind.CARRIER]
        for kind in [Kind.CARRIER, Kind.CARRIER, *rng.sample(kinds, rng.randint(4, 26))]:
            free = [square for square in SQUARES if not layout[square] and not aerodromes.owner(square)]
            if kind.miles or kind is Kind.BALLOON:
                free = [square for square in free if square.half is side]
            elif kind is Kind.CARRIER and rng.random() < 0.5:
                free = [square for square in aerodromes.of(side) if not layout[square]]
            layout[rng.choice(free)] = Piece(side, kind)
    return Game(layout, rng.choice(list(Side)), Rules(reveal or rng.choice(list(Reveal))))


def play_randomly(game, rng, moves):
    while not game.result and game.move_count < moves:
        game.play(rng.choice(game.legal_moves()))
    return game


def _public_facts(game):
    told = [(o.move, o.side, o.removed, o.driven, o.shot, o.shown) for o in game.view(UMPIRE).history]
    return told, game.turn, game.result


def twin_of(game, rng, keep=None, tries=40):
    """The same moves and announcements, played with other hidden cards. `keep` spares one side's."""
    facts, start, twin = _public_facts(game), list(game.start), game
    for attempt in range(50 * tries):
        if attempt >= tries and twin.start != game.start:
            break
        side = keep.enemy if keep else rng.choice(list(Side))
        hidden = [
            s for s in SQUARES if start[s] and start[s].side is side and start[s].kind is not Kind.CARRIER
        ]
        one, other = rng.sample(hidden, 2)
        trial = start.copy()
        trial[one], trial[other] = start[other], start[one]
        with suppress(IllegalError):
            candidate = Game(trial, game.first, game.rules)
            for action in game.actions():
                candidate.act(action)
            if _public_facts(candidate) == facts and (
                not keep or _finds(candidate, keep) == _finds(game, keep)
            ):
                start, twin = trial, candidate
    assert twin.start != game.start
    return twin


def _finds(game, side):
    return [[find for find in o.found if find[1].side is not side] for o in game.view(UMPIRE).history]


def eager_game(rng, moves, reveal=None):
    """Random play that seeks out contacts, so that a short game has many."""
    game = random_position(rng, reveal)
    while not game.result and game.move_count < moves:
        legal = list(game.legal_moves())
        contacts = [move for move in legal if game.faced(move)]
        game.play(rng.choice(contacts if contacts and rng.random() < 0.6 else legal))
    return game


def lively_game(rng, reveal, short=False, length=40):
    game = full_game(rng, reveal, short)
    while not game.result and game.move_count < length:
        moves = list(game.legal_moves())
        forward = [move for move in moves if move.target.row(game.turn) > move.origin.row(game.turn) >= 5]
        game.play(rng.choice([move for move in moves if move.attack] or forward or moves))
    return game


def lot_for(first):
    return next(random.Random(n) for n in range(99) if random.Random(n).choice(list(Side)) is first)


def at_start(game):
    return Game(game.start, game.first, game.rules)


def unnamed(game):
    """The same first position, with only the carriers named."""
    start = [piece.back if piece and piece.kind is not Kind.CARRIER else piece for piece in game.start]
    return Game(start, game.first, game.rules)


def told_late(game):
    """The same game as an unnamed one, whose owners name each card truthfully, and only when they must."""
    late, early = unnamed(game), at_start(game)

    def name(*squares):
        for square in squares:
            if square in late.unnamed:
                late.act(NameCard(square, game.start[late.started_on(square)].kind))

    for outcome in game.view(UMPIRE).history:
        name(*late.needs(outcome.move))
        late.play(outcome.move)
        early.play(outcome.move)
        pair = [square for square, _ in outcome.pair]
        if outcome.shot:
            name(*pair, *outcome.shot.path)
            late.act(Fire(outcome.shot.path[0]))
        elif late.open_contact and not outcome.move.attack and outcome.pair[1][1].kind.miles:
            name(*pair)
            late.act(Challenge())
        if (late.turn, late.result) != (
            early.turn,
            early.result,
        ):  # only its owner can know that a side is stuck
            name(*late.unnamed)
    return late
