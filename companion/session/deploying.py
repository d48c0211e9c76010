"""Telling the referee both armies, one side after the other."""

from collections import Counter
from random import Random

import msgspec

from companion.art.sounds import Sound
from companion.model.labels import COPIES, label_code, read_label
from companion.model.scene import Cue, Prompt, Tone
from companion.model.state import Deployment, GameState, Step
from companion.session.context import Context
from companion.session.placing import CALL_ORDER, STILL_MS, Placing, RollCall, ScanAndPlace
from companion.storage.tags import Tags
from engine import ROSTER, SQUARES, Game, IllegalError, Kind, Piece, Side, Square
from engine.deployment import (
    ARMY_SIZE,
    ODD_PIECES,
    Army,
    check_army,
    front_row,
    full_rows,
    opening,
    shuffled_army,
)
from engine.opponent import formation

_PRIVATE_STEPS = (Step.ROLL_CALL, Step.ENTER, Step.CHECK, Step.GUIDE)


class Deploying:
    def __init__(self, state: GameState, context: Context, tags: Tags) -> None:
        self.state, self.context = state, context
        self.aerodromes = state.options.rules.aerodromes
        self.cue = Cue()
        self.notice: Prompt | None = None
        self.placing: Placing | None = None
        self.cursor: Square | None = None
        self.standing: list[Square] = []  # the board when it was last at rest, in order of arrival
        self._tags = tags
        self._rng = Random(state.seed)
        self._looked_away = False
        self._raw: dict[Square, None] = {}
        self._tapped: set[Square] = set()  # pieces on set-aside squares, entered by touch
        self._taught: set[str] = set()
        self._rests_at: int | None = None
        self.sense()
        self._come_to_rest()
        self._take_up_step()

    @property
    def side(self) -> Side | None:
        """Who is deploying: people first. None once both are ready."""
        order = [*self.state.options.people, *Side]
        return next((side for side in order if self.state.deployments[side].step is not Step.READY), None)

    @property
    def owner(self) -> Side:
        return self.side or Side.RED

    @property
    def deployment(self) -> Deployment:
        return self.state.deployments[self.owner]

    @property
    def army(self) -> dict[Square, Kind]:
        """Private to its owner."""
        return {SQUARES[cell]: kind for cell, kind in self.deployment.army.items()}

    @property
    def curtain(self) -> bool:
        return self.deployment.step in _PRIVATE_STEPS and not (
            self._looked_away or self.state.options.computer
        )

    @property
    def sensing(self) -> bool:
        return self.context.closed is not None

    @property
    def deadline(self) -> int | None:
        return self._rests_at

    def fingerprint(self) -> object:
        return msgspec.json.encode(self.state)

    def first_position(self) -> Game | None:
        """The game, once both armies are ready. The first move goes by lot."""
        if self.side:
            return None
        red, blue = ({SQUARES[c]: kind for c, kind in self.state.deployments[s].army.items()} for s in Side)
        first = Random(f"lot {self.state.seed}").choice(list(Side))
        return Game(opening(red, blue, self.aerodromes), first, self.state.options.rules)

    def stop(self) -> None:
        """Nothing is running."""

    # The devices.

    def sense(self) -> None:
        if self.context.closed is not None:
            closed = {SQUARES[cell] for cell in self.context.closed - self.context.set_aside} | self._tapped
            self._raw = dict.fromkeys([*filter(closed.__contains__, self._raw), *sorted(closed)])
            self._rests_at = self.context.now + STILL_MS

    def tick(self) -> None:
        if self._rests_at is not None and self._rests_at <= self.context.now:
            self._come_to_rest()

    def scanned(self, text: str) -> None:
        if self.deployment.step is Step.TEACH:
            self._teach(text)
        elif isinstance(self.placing, ScanAndPlace):
            self._come_to_rest()
            if isinstance(self.placing, ScanAndPlace):
                self.placing.scan(self._tags.label_of(text))
                self._sound(Sound.PROBLEM if self.placing.complaint else Sound.TAG)

    def take_stock(self) -> None:
        """Move on when the board shows that a step is complete."""
        deployment = self.deployment
        if self.side and self.side is self.state.options.computer and not self.context.has_grid:
            self.seat_computer()
        elif self.placing and len(deployment.army) == ARMY_SIZE and not self.placing.strays:
            self.placed()
        elif deployment.step is Step.GUIDE and self.sensing and not self.curtain:
            self._follow_guide()

    # What the owner does.

    def go_to(self, step: Step) -> None:
        if {step, self.deployment.step} != {Step.CHECK, Step.GUIDE}:  # a look at the army loses no progress
            self.deployment.guided = 0
        self.deployment.step = step
        self._looked_away &= step in _PRIVATE_STEPS
        self._take_up_step()

    def start_again(self) -> None:
        self.state.deployments[self.owner] = Deployment()
        self.state.unchecked = {
            cell: side for cell, side in self.state.unchecked.items() if side is not self.owner
        }
        self._tapped = {square for square in self._tapped if square.half is not self.owner}
        self.go_to(Step.CHOOSE)

    def lift_curtain(self) -> None:
        self._looked_away = True

    def use(self, army: Army) -> None:
        """Take a whole army, such as a saved formation, to the private check."""
        if self.deployment.step in (Step.CHOOSE, Step.CHECK):
            check_army(self.owner, army, self.aerodromes)
            self._register(army)
            self.deployment.on_board = False
            self.go_to(Step.CHECK)

    def shuffle(self) -> None:
        self.use(shuffled_army(self.owner, self.aerodromes, self._rng))

    def suggest(self) -> None:
        self.use(formation(self.owner, self.aerodromes, self._rng))

    def rearrange(self, one: Square, other: Square) -> None:
        """Swap two cards, or move one along the sixth rank. Raises IllegalError."""
        self.notice = None
        army = self.army
        if self.deployment.step is not Step.CHECK or one not in army or one == other:
            return
        if other in army:
            army[one], army[other] = army[other], army[one]
        elif self.deployment.on_board:
            raise IllegalError(f"no piece stands on {other}")
        else:
            army[other] = army.pop(one)
        check_army(self.owner, army, self.aerodromes)
        self._register(army)
        self.notice = Prompt(f"The card on {one} is now on {other}.", "Drag it back to undo that.", Tone.NEWS)

    def placed(self) -> None:
        """The whole army stands on the board. It remains for its owner to check it."""
        self.deployment.on_board = True
        self.go_to(Step.CHECK)

    def accept(self) -> None:
        """The private check is done."""
        self.go_to(Step.GUIDE if self.sensing and not self.deployment.on_board else Step.READY)

    def touch(self, square: Square) -> None:
        self.notice = None
        if self.deployment.step is Step.ENTER:
            self._point_at(square)
        elif square in self.context.set_aside:
            self._tapped ^= {square}
            self.sense()

    def left_to_enter(self) -> dict[Kind, int]:
        """Private to its owner. The card under the cursor counts as not yet entered."""
        entered = Counter(kind for square, kind in self.army.items() if square != self.cursor)
        return {kind: count - entered[kind] for kind, count in ROSTER.items() if kind is not Kind.CARRIER}

    def enter(self, kind: Kind) -> None:
        self.notice = None
        if self.deployment.step is Step.ENTER and self.cursor and self.left_to_enter().get(kind):
            self.deployment.army[int(self.cursor)] = kind
            self._advance_cursor()

    # Guiding an army onto the board, and the computer's cards.

    def guided_squares(self) -> tuple[list[Square], set[Square]]:
        """The squares to fill now, and the squares to clear first. Call 0 asks for an empty half."""
        called = CALL_ORDER[: self.deployment.guided]
        wanted = {square for square, kind in self.army.items() if kind in called}
        standing = {square for square in self.standing if square.half is self.owner} - self._tapped
        return sorted(wanted - standing - self.context.set_aside), standing - wanted

    def computers_squares(self) -> tuple[list[Square], list[Square]]:
        """Where the computer's cards are still wanted in its full ranks, and those on its sixth."""
        present = {*self.standing, *self.context.set_aside}
        absent = [square for square in full_rows(self.owner) if square not in present]
        return absent, [square for square in front_row(self.owner) if square in self.standing]

    def seat_computer(self) -> None:
        absent, front = self.computers_squares()
        stood = self.sensing and not absent and len(front) == ODD_PIECES
        squares = [*full_rows(self.owner), *front] if stood else None
        army = formation(self.owner, self.aerodromes, Random(f"computer {self.state.seed}"), squares)
        self._register(army)
        self.go_to(Step.READY)

    def card_to_teach(self) -> tuple[Piece, int]:
        return [card for card in COPIES if card[0].side is self.owner][self.deployment.guided]

    def _register(self, army: Army) -> None:
        self.deployment.army, self.deployment.guided = {int(square): kind for square, kind in army.items()}, 0

    def _notice_knocks(self) -> None:
        """Two pieces of an army that is already set out are off together: it must be checked before play."""
        for side in self.state.options.people if self.sensing else ():
            deployment = self.state.deployments[side]
            off = deployment.army.keys() - set(self.standing) - self.context.set_aside
            if deployment.on_board and len(off) > 1:
                self.state.unchecked |= dict.fromkeys(off, side)

    def _sound(self, sound: Sound) -> None:
        self.cue = self.cue.then(self.context.now, sound)

    def _take_up_step(self) -> None:
        self.notice = self.placing = self.cursor = None
        self._taught.clear()
        step = self.deployment.step
        if step in (Step.ROLL_CALL, Step.SCAN) and self.sensing:
            self._start_placing()
        elif step is Step.ENTER:
            self.deployment.army |= {int(square): Kind.CARRIER for square in self.aerodromes.of(self.owner)}
            self._advance_cursor()

    def _start_placing(self) -> None:
        self._tapped |= {SQUARES[cell] for cell in self.context.set_aside if cell in self.deployment.army}
        others = {SQUARES[cell] for cell in self.state.deployments[self.owner.enemy].army}
        method = RollCall if self.deployment.step is Step.ROLL_CALL else ScanAndPlace
        self.placing = method(
            self.owner, self.deployment, self.aerodromes, {*self._raw, *self._tapped}, others
        )

    def _come_to_rest(self) -> None:
        self._rests_at, self.standing = None, list(self._raw)
        self._notice_knocks()
        if not self.placing and self.deployment.step in (Step.ROLL_CALL, Step.SCAN) and self.sensing:
            self._start_placing()
        elif self.placing:
            before = len(self.deployment.army), self.placing.strays
            self.placing.update(self.standing)
            if self.placing.strays - before[1] or (
                self.placing.complaint and len(self.deployment.army) < before[0]
            ):
                self._sound(Sound.PROBLEM)
            elif len(self.deployment.army) > before[0]:
                self._sound(Sound.STEP)
            self.take_stock()

    def _follow_guide(self) -> None:
        while self.deployment.step is Step.GUIDE and not any(self.guided_squares()):
            self.deployment.guided += 1
            self._sound(Sound.STEP)
            if self.deployment.guided > len(CALL_ORDER):
                self.placed()

    def _point_at(self, square: Square) -> None:
        front = front_row(self.owner)
        if square.half is not self.owner or square in self.aerodromes.of(self.owner):
            return
        if square in front and square not in self.army and sum(s in self.army for s in front) == ODD_PIECES:
            raise IllegalError("only two pieces stand on the sixth rank")
        self.cursor = square

    def _advance_cursor(self) -> None:
        """Row by row from the owner's left, then the pieces that the grid finds on the sixth rank."""
        army, front = self.army, front_row(self.owner)
        order = sorted(full_rows(self.owner), reverse=self.owner is Side.BLUE)
        if sum(square in army for square in front) < ODD_PIECES:
            order += [square for square in front if square in self.standing]
        self.cursor = next((square for square in order if square not in army), None)
        if len(army) == ARMY_SIZE:
            self.deployment.on_board = self.sensing and army.keys() <= {
                *self.standing,
                *self.context.set_aside,
            }
            self.go_to(Step.CHECK)

    def _teach(self, tag: str) -> None:
        if read_label(tag):
            raise IllegalError("that is a printed label, which needs no teaching")
        if tag in self._taught:
            raise IllegalError("that tag is on a card that has just been taught")
        self._tags.teach(tag, label_code(*self.card_to_teach()))
        self._taught.add(tag)
        self._sound(Sound.TAG)
        self.notice = None
        self.deployment.guided += 1
        if self.deployment.guided == ARMY_SIZE:
            self.go_to(Step.SCAN)
