"""Telling the referee both armies, one side after the other."""

from collections import Counter

from companion.model.errors import UserError
from companion.model.labels import COPIES, label_code, read_label
from companion.model.scene import Prompt, Tone
from companion.model.sound import Sound
from companion.model.state import Deployment, GameState, Step
from companion.model.words import sentence
from companion.session.archive import Archive
from companion.session.context import Context
from companion.session.events import Amended, Told
from companion.session.looks import Looks
from companion.session.placing import STILL_MS, Placing, RollCall, ScanAndPlace, calls
from companion.session.players import Players
from companion.session.stage import Stage
from engine import SQUARES, Game, IllegalError, Kind, Piece, Seat, Side, Square
from engine.deployment import ARMY_SIZE, Army, Ground, check_army, opening
from engine.opponent import formation


class Deploying(Stage):
    def __init__(
        self, state: GameState, players: Players, looks: Looks, context: Context, archive: Archive
    ) -> None:
        super().__init__(state, players, looks, context)
        self.archive = archive
        self.aerodromes, self.roster = self.rules.aerodromes, self.rules.roster
        self.calls = calls(self.roster)
        self.placing: Placing | None = None
        self.cursor: Square | None = None
        self.standing: list[Square] = []  # the board when it was last at rest, in order of arrival
        self._rest_at: int | None = None
        self._raw: dict[Square, None] = {}
        self._tapped: set[Square] = set()  # pieces on set-aside squares, entered by touch
        self._taught: set[str] = set()
        self._by_phone: dict[Side, Deploying] = {}
        self._had_phones = set(state.away)  # and whose armies the lights have not stood
        self._last_side: Side | None = None
        self.start_anyway = False
        self.sense()
        self._come_to_rest()
        self.phones_changed()

    @property
    def deadline(self) -> int | None:
        return self._rest_at

    @property
    def side(self) -> Side | None:
        """Who is deploying at the table: people first. None once both are ready, or have phones."""
        order = [side for side in (*self.players.people, *Side) if side not in self.state.phones]
        return next((side for side in order if self.state.deployments[side].step is not Step.READY), None)

    @property
    def owner(self) -> Side:
        return self.side or Side.RED

    @property
    def deployment(self) -> Deployment:
        return self.state.deployments[self.owner]

    @property
    def ground(self) -> Ground:
        return self.rules.ground(self.owner)

    @property
    def curtain(self) -> bool:
        """The step is private, and its owner does not yet have the screen."""
        return self.deployment.step.private and self.looks.screen_side is not self.owner

    @property
    def sensing(self) -> bool:
        return self.context.closed is not None

    @property
    def set_aside(self) -> frozenset[int]:
        return self.context.equipment.set_aside

    @property
    def has_grid(self) -> bool:
        return self.context.equipment.has_grid

    @property
    def calls_by_touch(self) -> bool:
        """Only behind the curtain, since the order of the calls gives the army away."""
        return not self.has_grid

    @property
    def unready(self) -> list[Side]:
        return [side for side in Side if self.state.deployments[side].step is not Step.READY]

    def unstood(self) -> tuple[list[Square], list[Square]]:
        """The squares to fill and to clear for armies that were set out by phone. Kinds are not called."""
        sides = self._had_phones.difference(self.unready) if self.sensing else ()
        wanted = {square for side in sides for square in self.state.deployments[side].cards}
        standing = {square for square in self.standing if square.half in sides}
        return sorted(wanted - standing - self.set_aside), sorted(standing - wanted)

    def as_seen_by(self, seat: Seat | None) -> "Deploying":
        own = self._by_phone.get(seat) if isinstance(seat, Side) else None
        return own if own and own.side else self

    def phones_changed(self) -> None:
        self._had_phones = self._had_phones.difference(self.unready).union(self.state.phones)
        parts = self.state, self.players, self.looks, self.context, self.archive
        self._by_phone = {
            side: self._by_phone.get(side) or ByPhone(side, *parts) for side in self.state.phones
        }
        if self.side is not self._last_side:
            self._take_up_step()

    def first_position(self) -> Game | None:
        if self.unready or (any(self.unstood()) and not self.start_anyway):
            return None
        red, blue = (self.state.deployments[side].cards for side in Side)
        return self.begin(opening(red, blue, self.aerodromes, self.roster))

    def tell(self, notice: Prompt | None = None, sound: Sound | None = None) -> None:
        self.context.say(Told(notice, sound, self.owner if self.deployment.step.private else None))

    # The devices.

    def sense(self) -> None:
        if self.context.closed is not None:
            closed = {SQUARES[cell] for cell in self.context.closed - self.set_aside} | self._tapped
            self._raw = dict.fromkeys([*filter(closed.__contains__, self._raw), *sorted(closed)])
            self._rest_at = self.context.now + STILL_MS

    def tick(self) -> None:
        if self._rest_at is not None and self._rest_at <= self.context.now:
            self._come_to_rest()

    def scanned(self, text: str) -> None:
        try:
            if self.deployment.step is Step.TEACH:
                self._teach(text)
            elif isinstance(self.placing, ScanAndPlace):
                self._come_to_rest()
                if isinstance(self.placing, ScanAndPlace):
                    self.placing.scan(self.archive.tags.label_of(text))
                    self.tell(sound=Sound.PROBLEM if self.placing.complaint else Sound.TAG)
        except UserError as refusal:
            self.tell(Prompt(sentence(str(refusal)), "Nothing has changed.", Tone.TROUBLE), Sound.PROBLEM)

    def follow_up(self) -> None:
        """Move on when the board shows that a step is complete."""
        if not self.side:
            return
        if self.placing and not (self.placing.unplaced or self.placing.strays):
            self.placed()
        elif self.deployment.step is Step.GUIDE and self.sensing and not self.curtain:
            self._follow_guide()
        elif not self.players[self.side].at_the_table:
            if not self.has_grid:
                self.seat_computer()
            elif self.ground.scattered and not self.deployment.army:
                self._deal_to_computer()  # or its opponent, who stands its cards, would choose its shape

    # What the owner does.

    def go_to(self, step: Step) -> None:
        if {step, self.deployment.step} != {Step.CHECK, Step.GUIDE}:  # a look at the army loses no progress
            self.deployment.guided = 0
        self.tell()
        owner, self.deployment.step = self.owner, step
        if not step.private and self.looks.looking is owner:
            self.looks.close()
        self.context.say(Amended())
        self._take_up_step()

    def start_again(self) -> None:
        owner = self.owner
        self.state.deployments[owner] = Deployment()
        self.state.unchecked = {
            cell: side for cell, side in self.state.unchecked.items() if side is not owner
        }
        self._tapped = {square for square in self._tapped if square.half is not owner}
        self.looks.guard(owner, None)
        self.go_to(Step.CHOOSE)

    def use(self, army: Army, as_dealt: bool) -> None:
        """Take a whole army to the private check."""
        self._register(army, as_dealt)
        self.deployment.on_board = False
        self.go_to(Step.CHECK)

    def rearrange(self, one: Square, other: Square) -> None:
        """Swap two cards, or move one to an empty square. Raises IllegalError."""
        army = self.deployment.cards
        if one not in army or one == other:
            return
        must_be_carried = self.deployment.on_board and other not in army
        if other in army:
            army[one], army[other] = army[other], army[one]
        elif must_be_carried and not self.ground.scattered:
            raise IllegalError(f"no piece stands on {other}")
        else:
            army[other] = army.pop(one)
        self._register(army, as_dealt=False)
        self.tell(Prompt(f"The card on {one} is now on {other}.", "Move it back to undo that.", Tone.NEWS))
        if must_be_carried and self.sensing:  # the other cards stay where they are
            self.deployment.on_board, self.deployment.guided = False, len(self.calls)
            self.go_to(Step.GUIDE)

    def placed(self) -> None:
        """The whole army stands on the board. It remains for its owner to check it."""
        self.deployment.on_board = True
        self.go_to(Step.CHECK)

    def accept(self) -> None:
        """The private check is done."""
        self.looks.acknowledge(self.owner)
        self.go_to(Step.GUIDE if self.sensing and not self.deployment.on_board else Step.READY)

    def touch(self, square: Square) -> None:
        self.tell()
        if self.deployment.step is Step.ENTER:
            self._point_at(square)
        elif square in self.set_aside:
            self._tapped ^= {square}
            self.sense()

    def left_to_enter(self) -> dict[Kind, int]:
        """The card under the cursor counts as not yet entered."""
        entered = Counter(kind for cell, kind in self.deployment.army.items() if cell != self.cursor)
        return {
            kind: count - entered[kind] for kind, count in self.roster.items() if kind is not Kind.CARRIER
        }

    def enter(self, square: Square, kind: Kind) -> None:
        self.tell()
        self.deployment.army[int(square)] = kind
        self.context.say(Amended())
        self._advance_cursor()

    # Guiding an army onto the board, and the computer's cards.

    def guided_squares(self) -> tuple[list[Square], set[Square]]:
        """The squares to fill now, and the squares to clear first. Call 0 asks for an empty half."""
        called = self.calls[: self.deployment.guided]
        wanted = {square for square, kind in self.deployment.cards.items() if kind in called}
        standing = {square for square in self.standing if square.half is self.owner} - self._tapped
        return sorted(wanted - standing - self.set_aside), standing - wanted

    @property
    def guided_to_the_wrong_end(self) -> bool:
        """The first cards called have been stood where they would be with the board turned round."""
        alone = self.state.deployments[self.owner.enemy].step is not Step.READY
        wanted = self.guided_squares()[0]
        return alone and bool(wanted) and {square.opposite for square in wanted} == {*self.standing}

    @property
    def computers_ground(self) -> Ground:
        """Once it has chosen its squares, none is left to whoever stands its cards."""
        if not (chosen := self.deployment.cards):
            return self.ground
        return Ground(tuple(sorted(chosen)), tuple(s for s in self.ground.free if s not in chosen), loose=0)

    def computers_squares(self) -> tuple[list[Square], list[Square]]:
        """Where the computer's cards are still wanted, and those that stand on its free squares."""
        ground, present = self.computers_ground, {*self.standing, *self.set_aside}
        absent = [square for square in ground.filled if square not in present]
        return absent, [square for square in ground.free if square in self.standing]

    def seat_computer(self) -> None:
        if not self.deployment.army:
            absent, loose = self.computers_squares()
            stood = self.sensing and not absent and len(loose) == self.ground.loose
            self._deal_to_computer([*self.ground.filled, *loose] if stood else None)
        self.go_to(Step.READY)

    def card_to_teach(self) -> tuple[Piece, int]:
        return [card for card in COPIES if card[0].side is self.owner][self.deployment.guided]

    def _deal_to_computer(self, squares: list[Square] | None = None) -> None:
        army = formation(self.owner, self.aerodromes, self.context.chance(), squares, roster=self.roster)
        self._register(army, as_dealt=True)

    def _register(self, army: Army, as_dealt: bool) -> None:
        check_army(self.owner, army, self.aerodromes, self.roster)
        deployment = self.deployment
        deployment.army = {int(square): kind for square, kind in army.items()}
        deployment.guided, deployment.as_dealt = 0, as_dealt
        self.context.say(Amended())

    def _notice_knocks(self) -> None:
        """Two pieces of an army that is already set out are off together: it must be checked before play."""
        for side in self.players.people if self.sensing else ():
            deployment = self.state.deployments[side]
            off = deployment.army.keys() - set(self.standing) - self.set_aside
            if deployment.on_board and len(off) > 1:
                self.state.unchecked |= dict.fromkeys(off, side)
                self.context.say(Amended())

    def _take_up_step(self) -> None:
        self.placing = self.cursor = None
        self._taught.clear()
        self._last_side, step = self.side, self.deployment.step if self.side else None
        if step in (Step.ROLL_CALL, Step.SCAN) and self.sensing:
            self._start_placing()
        elif step is Step.ENTER:
            self.deployment.army |= {int(square): Kind.CARRIER for square in self.aerodromes.of(self.owner)}
            self._advance_cursor()

    def _start_placing(self) -> None:
        self._tapped |= {SQUARES[cell] for cell in self.set_aside if cell in self.deployment.army}
        others = {*self.state.deployments[self.owner.enemy].cards}
        method = RollCall if self.deployment.step is Step.ROLL_CALL else ScanAndPlace
        self.placing = method(self.owner, self.deployment, self.rules, {*self._raw, *self._tapped}, others)

    def _come_to_rest(self) -> None:
        self._rest_at, self.standing = None, list(self._raw)
        self._notice_knocks()
        if not self.placing and self.deployment.step in (Step.ROLL_CALL, Step.SCAN) and self.sensing:
            self._start_placing()
        elif self.placing:
            if sound := self.placing.update(self.standing):
                self.tell(sound=sound)
            self.context.say(Amended())
            self.follow_up()

    def _follow_guide(self) -> None:
        while self.deployment.step is Step.GUIDE and not any(self.guided_squares()):
            self.deployment.guided += 1
            self.context.say(Amended())
            self.tell(sound=Sound.STEP)
            if self.deployment.guided > len(self.calls):
                self.deployment.guided = len(self.calls)
                self.placed()

    def _point_at(self, square: Square) -> None:
        ground, army = self.ground, self.deployment.army
        if square.half is not self.owner or square in self.aerodromes.of(self.owner):
            return
        if square in ground.free and square not in army and not ground.room(army):
            raise IllegalError("only two pieces stand on the sixth rank")
        self.cursor = square

    def _advance_cursor(self) -> None:
        """Row by row from the owner's left, then the pieces that the grid finds on the free squares."""
        army, ground = self.deployment.cards, self.ground
        found = [square for square in ground.free if square in self.standing] if ground.room(army) else []
        order = sorted([*ground.filled, *found], reverse=self.owner is Side.BLUE)
        self.cursor = next((square for square in order if square not in army), None)
        if len(army) == self.rules.army_size:
            self.deployment.on_board = self.sensing and army.keys() <= {*self.standing, *self.set_aside}
            self.go_to(Step.CHECK)

    def _teach(self, tag: str) -> None:
        if read_label(tag):
            raise UserError("that is a printed label, which needs no teaching")
        if tag in self._taught:
            raise UserError("that tag is on a card that has just been taught")
        self.archive.tags.teach(tag, label_code(*self.card_to_teach()))
        self._taught.add(tag)
        self.tell()
        self.tell(sound=Sound.TAG)
        self.deployment.guided += 1
        self.context.say(Amended())
        if self.deployment.guided == ARMY_SIZE:  # the whole box, whatever the game
            self.go_to(Step.SCAN)


class ByPhone(Deploying):
    """One side's setting out on its phone, which goes on alongside the table's and leaves the board alone."""

    curtain = sensing = has_grid = calls_by_touch = False

    def __init__(
        self, side: Side, state: GameState, players: Players, looks: Looks, context: Context, archive: Archive
    ) -> None:
        self._own = side
        if (deployment := state.deployments[side]).step in (Step.ROLL_CALL, Step.SCAN, Step.TEACH):
            deployment.step, deployment.labels = Step.ENTER, {}
        elif deployment.step is Step.GUIDE:
            deployment.step = Step.CHECK
        super().__init__(state, players, looks, context, archive)

    @property
    def side(self) -> Side | None:
        return self._own if self._own in self.unready else None

    @property
    def owner(self) -> Side:
        return self._own

    def phones_changed(self) -> None:
        self._take_up_step()

    def sense(self) -> None:
        """The board is the table's business."""

    def tell(self, notice: Prompt | None = None, sound: Sound | None = None) -> None:
        self.context.say(Told(notice, sound, self._own))
