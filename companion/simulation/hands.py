"""Hands on the simulated table: they move its magnets, on time."""

from collections.abc import Container, Iterable
from heapq import heappop, heappush
from itertools import count
from random import Random

from companion.board.trace import Event
from companion.model.labels import COPIES, label_code
from companion.model.picture import Glow
from companion.model.scene import Phase, Scene
from companion.model.state import Step
from engine import SQUARES, Kind, Layout, Roster, Side, Square
from hardware.simulated import SimulatedTable

PIECE_MS = 60  # between one piece and the next of a handful
LOOK_MS = 500  # for the referee to answer before the hands look at the lights again


class Hands:
    """Like a player's, they know only what the screen and the lights say."""

    def __init__(self, table: SimulatedTable, rng: Random) -> None:
        self.table = table
        self.sides: dict[Square, Side] = {}  # the colour of the card last stood on each square
        self._rng = rng
        self._plan: list[tuple[int, int, Event, Side | None]] = []
        self._order = count()
        self._unscanned: dict[Side, list[tuple[Kind, str]]] = {}
        self._scanned: Kind | None = None
        self.free_at = 0

    @property
    def deadline(self) -> int | None:
        return self._plan[0][0] if self._plan else None

    def lay_out(self, layout: Layout, now: int) -> None:
        """Have just these pieces on the table, at once."""
        sides = {square: piece.side for square, piece in zip(SQUARES, layout, strict=True) if piece}
        # A board that empties in an instant is taken for a pulled cable, so the last few go one by one.
        last_few = [] if sides else [SQUARES[cell] for cell in sorted(self.table.occupied)[:4]]
        self._plan.clear()
        self._unscanned.clear()
        self.sides |= sides
        self.table.arrange([*sides, *last_few])
        self.perform((Event(100 * (n + 1), "-", square) for n, square in enumerate(last_few)), now)

    def perform(self, events: Iterable[Event], now: int, side: Side | None = None) -> None:
        """Carry out the switch events among these, timed from now. `side` is the card's colour, if known."""
        for event in events:
            if event.kind in "+-":
                heappush(self._plan, (now + event.at_ms, next(self._order), event, side))
                self.free_at = max(self.free_at, now + event.at_ms + LOOK_MS)

    def tick(self, now: int, scene: Scene) -> None:
        while self._plan and self._plan[0][0] <= now:
            _, _, (_, kind, square), side = heappop(self._plan)
            assert isinstance(square, Square)
            if kind == "-":
                self.table.lift(square)
            else:
                self.sides[square] = side or self._side_for(square, scene)
                self.table.put(square)

    def follow_lights(
        self, scene: Scene, now: int, piece_ms: int = PIECE_MS, leaving: Container[Square] = ()
    ) -> bool:
        """Do the next thing that is asked for, on any square but those. False if nothing is."""
        if scene.curtain:
            return False
        glows = {square: glow for square, glow in scene.picture.glows.items() if square not in leaving}
        lift = [s for s, glow in glows.items() if glow in (Glow.LIFT, Glow.LOST) and s in self.table.occupied]
        put = [s for s, glow in glows.items() if glow is Glow.PLACE and s not in self.table.occupied]
        if scene.phase is Phase.DEPLOYING and scene.side and not lift and not put:
            put = self._free_choice(scene, scene.side)
        chores = [("-", square) for square in lift] + [("+", square) for square in put]
        self.perform((Event(n * piece_ms + 50, kind, square) for n, (kind, square) in enumerate(chores)), now)
        return bool(chores) and scene.phase is not Phase.OVER

    def scan_next(self, side: Side, roster: Roster) -> None:
        """Hold a card from the box to the scanner."""
        box = self._unscanned.get(side)
        if not box:
            box = self._unscanned[side] = [
                (p.kind, label_code(p, copy))
                for p, copy in COPIES
                if p.side is side and copy <= roster.get(p.kind, 0)
            ]
            self._rng.shuffle(box)
        self._scanned, code = box.pop()
        self.table.scan_tag(code)

    def _side_for(self, square: Square, scene: Scene) -> Side:
        if piece := scene.picture.pieces[square]:
            return piece.side
        return square.half if scene.phase is Phase.DEPLOYING else scene.side or square.half

    def _free_choice(self, scene: Scene, side: Side) -> list[Square]:
        """Where a piece goes when the lights leave that to the player."""
        rules = scene.options.rules
        homes, ground = rules.aerodromes.of(side), rules.ground(side)
        free = [square for square in ground.free if square not in self.table.occupied]
        spare = self._rng.sample(free, max(0, ground.room(self.table.occupied)))
        if side is scene.options.computer:
            return spare
        if scene.step is Step.SCAN:
            self.scan_next(side, rules.roster)
        elif scene.step is not Step.ROLL_CALL:
            return []
        allowed = (
            homes
            if scene.step is Step.SCAN and self._scanned is Kind.CARRIER
            else {*ground.filled, *spare} - {*homes}
        )
        vacant = sorted(set(allowed) - self.table.occupied)
        return [self._rng.choice(vacant)] if vacant else []
