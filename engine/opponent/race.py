"""The last few steps to an aerodrome, searched move by move: can the carrier be blocked or turned back?"""

from functools import cache

from engine.board import DIAGONAL, SQUARES, STRAIGHT, Aerodromes, Square
from engine.moves import WITHOUT_ATTACK, Move, Moves, attacks_on, blocked_by
from engine.opponent.beliefs import CERTAIN, Odds
from engine.opponent.situation import Situation
from engine.opponent.worth import CARRIERS_PREY, STOPPERS
from engine.pieces import Kind, Side

_WIN = 500.0
_DELAY = 0.5  # what is left of a landing's worth for each move that it is away
_AROUND = [square.neighbours(STRAIGHT + DIAGONAL) for square in SQUARES]
_PREY = frozenset((*CARRIERS_PREY, Kind.UNKNOWN))
_CARRIER = CERTAIN[Kind.CARRIER]


@cache
def steps_to_land(side: Side, aerodromes: Aerodromes) -> list[int]:
    """A carrier's steps from each square, on an empty board."""
    goals = aerodromes.of(side.enemy)
    return [min(max(abs(s.file - goal.file), abs(s.rank - goal.rank)) for goal in goals) for s in SQUARES]


class Race:
    def __init__(self, situation: Situation) -> None:
        self._situation, self._position = situation, situation.position
        self._steps = {side: steps_to_land(side, situation.aerodromes) for side in Side}
        self.positions = 0  # searched so far
        self._moves_onto = blocked_by(situation.aerodromes)

    def value(self, horizon: int, *stepped_to: Square) -> float:
        """What the landings within so many moves are worth to the computer, just after its own move."""
        situation = self._situation
        mine, my_moves = self._best(situation.me, horizon, stepped_to)
        theirs, their_moves = self._best(situation.enemy, horizon, stepped_to)
        if my_moves < their_moves:
            theirs *= 1 - mine
        else:
            mine *= 1 - theirs
        return _WIN * (mine * _DELAY**my_moves - theirs * _DELAY ** (their_moves - 1))

    def within_reach(self, moves: int, *sides: Side) -> bool:
        """Whether a carrier, of these sides or else of either, is no more than so many steps from landing."""
        carriers = self._situation.carriers
        return any(self._steps[side][square] <= moves for side in sides or Side for square in carriers[side])

    def _best(self, side: Side, horizon: int, stepped_to: tuple[Square, ...]) -> tuple[float, int]:
        """The chance of that side's most telling landing, and the moves that it takes."""
        cards, steps = self._position.cards, self._steps[side]
        best, worth = (0.0, horizon + 1), 0.0
        for square in (*self._situation.carriers[side], *stepped_to):
            if (card := cards[square]) and card.kind is Kind.CARRIER and card.side is side:
                for moves in range(steps[square], horizon + 1):
                    floor = worth / _DELAY**moves
                    search = self._defend if side is self._situation.me else self._run
                    if floor < 1 and (chance := search(side, square, moves, floor)) > floor:
                        best, worth = (chance, moves), chance * _DELAY**moves
        return best

    def _run(self, side: Side, square: Square, moves: int, floor: float) -> float:
        """The chance that this carrier, to move, lands in time. It is exact only above `floor`."""
        position, steps = self._position, self._steps[side]
        self.positions += 1
        if steps[square] == 1:
            return 1
        best = floor
        for step in _AROUND[square]:
            if steps[step] >= moves or position.cards[step]:
                continue
            for safe, victim in self._ways_to(side, square, step):
                if safe > best:
                    position.put(step, position.take(square))
                    fallen = position.take(victim) if victim else None
                    best = max(best, safe * self._defend(side, step, moves - 1, best / safe))
                    if victim and fallen:
                        position.put(victim, fallen)
                    position.put(square, position.take(step))
        return best

    def _defend(self, side: Side, square: Square, moves: int, floor: float) -> float:
        """The same, with the defender to move."""
        position = self._position
        if not (lanes := self._lanes(side, square, moves)):
            return 0
        least = unopposed = self._run(side, square, moves, floor)
        legal = position.legal(side.enemy)
        for move in Moves(legal & attacks_on(side)[square]):
            unopposed *= 1 - self._stopping(side, move.origin, square)
            least = unopposed
        for move in self._defences(side, lanes, legal & WITHOUT_ATTACK):
            if least <= floor:
                break
            position.put(move.target, position.take(move.origin))
            least = min(least, self._run(side, square, moves, floor))
            position.put(move.origin, position.take(move.target))
        return least

    def _lanes(self, side: Side, square: Square, moves: int) -> set[Square]:
        """The squares on the carrier's open ways to the aerodrome, its own included."""
        cards, steps = self._position.cards, self._steps[side]
        lanes: set[Square] = set()
        known: dict[tuple[Square, int], bool] = {}

        def leads_there(here: Square, left: int) -> bool:
            if (here, left) not in known:
                ahead = here.ahead(side) if left < moves else None
                onward = [
                    leads_there(step, left - 1)
                    for step in (_AROUND[here] if steps[here] > 1 else ())
                    if steps[step] < left
                    if not (card := cards[step])
                    or (step == ahead and card.side is not side and card.kind in _PREY)
                ]
                known[here, left] = steps[here] == 1 or any(onward)
                if known[here, left]:
                    lanes.add(here)
            return known[here, left]

        leads_there(square, moves)
        return lanes

    def _defences(self, side: Side, lanes: set[Square], quiet: int) -> list[Move]:
        """Steps that block a lane, then steps that bring a strong piece to bear on one."""
        blocks = covers = 0
        for lane in lanes:
            blocks |= self._moves_onto[lane]
            if front := lane.ahead(side):
                for post in front.neighbours():
                    covers |= self._moves_onto[post]
        cards = self._position.cards
        strong = [
            move
            for move in Moves(quiet & covers & ~blocks)
            if (card := cards[move.origin]) and (card.kind in STOPPERS or card.kind is Kind.UNKNOWN)
        ]
        return [*Moves(quiet & blocks), *strong]

    def _ways_to(self, side: Side, carrier: Square, step: Square) -> list[tuple[float, Square | None]]:
        """For a step with and without an attack, the chance that it goes well, and what it brings down."""
        if not (faced := self._position.faced(side, step)):
            return [(1, None)]
        bold, meek = (
            self._situation.fight(side, _CARRIER, self._odds(faced), faced, attack, carrier)
            for attack in (True, False)
        )
        return [(bold.kill, faced), (1 - meek.mover_gone, None)]

    def _stopping(self, side: Side, defender: Square, carrier: Square) -> float:
        fight = self._situation.fight(side.enemy, self._odds(defender), _CARRIER, carrier, True, defender)
        return fight.standing_gone

    def _odds(self, square: Square) -> Odds:
        card = self._position.cards[square]
        assert card
        return self._situation.odds[card.start]
