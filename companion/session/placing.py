"""Learning an army from where its pieces land: by roll-call, or by scanning each one first."""

from collections import Counter

from companion.model.labels import read_label
from companion.model.sound import Sound
from companion.model.state import Deployment
from companion.model.words import sentence
from engine import ROSTER, SQUARES, Kind, Roster, Rules, Side, Square
from engine.account import NUMBERS
from engine.deployment import misplacement

STILL_MS = 400  # outlasts a weak magnet, and a piece slid from one square to the next
CALL_ORDER = (Kind.CARRIER, *(kind for kind in ROSTER if kind is not Kind.CARRIER))


def calls(roster: Roster) -> list[Kind]:
    return [kind for kind in CALL_ORDER if kind in roster]


def called_for(kind: Kind, count: int) -> str:
    """`Air Marshal`, `eight Bombers`."""
    if kind is Kind.UNKNOWN:
        return "unnamed cards"
    return kind.label if count == 1 else f"{NUMBERS[count]} {kind.label}s"


def wrong_way_round(side: Side) -> str:
    return f"The board is the wrong way round: that is {side.enemy.label}'s end."


class Placing:
    """A piece counts only if it is put down while it is wanted. Anything else is a stray, to be lifted."""

    def __init__(
        self,
        side: Side,
        deployment: Deployment,
        rules: Rules,
        standing: set[Square],
        others: set[Square],
    ) -> None:
        self.side, self.deployment, self._rules = side, deployment, rules
        self.standing = set(standing)
        self.complaint = ""
        self._others = others  # the other army, if it is already set out
        self._bystanders = {square for square in standing if square.half is not side}
        self.update(list(standing))

    @property
    def strays(self) -> set[Square]:
        return {square for square in self.standing - self._bystanders if square not in self.deployment.army}

    @property
    def unplaced(self) -> Counter[Kind]:
        return Counter(self._rules.roster) - Counter(self.deployment.army.values())

    def overlook_other_half(self) -> None:
        self._bystanders |= {square for square in self.standing if square.half is not self.side}

    def update(self, standing: list[Square]) -> Sound | None:
        """The board has come to rest with these squares occupied, in the order in which they closed."""
        arrived = [square for square in standing if square not in self.standing]
        self.standing = set(standing)
        self._bystanders = self._bystanders & self.standing | self._others
        if not self.strays - set(arrived):
            self.complaint = ""
        lifted = [SQUARES[cell] for cell in self.deployment.army if cell not in self.standing]
        self._lifted(lifted)
        self._arrived(arrived)
        if self.strays.intersection(arrived) or (lifted and self.complaint):
            return Sound.PROBLEM
        return Sound.STEP if self.deployment.army.keys() & arrived else None

    def _lifted(self, squares: list[Square]) -> None:
        for square in squares:
            del self.deployment.army[square]
            self.deployment.labels.pop(square, None)

    def _arrived(self, squares: list[Square]) -> None:
        raise NotImplementedError

    def _record(self, square: Square, kind: Kind) -> bool:
        ground = self._rules.ground(self.side)
        cause = misplacement(self.side, square, kind, self._rules.aerodromes)
        if not cause and square in ground.free and not ground.room(self.deployment.army):
            cause = "only two pieces stand on the sixth rank"
        if cause and square.half is not self.side and not (self.deployment.army or self._others):
            self.complaint = wrong_way_round(self.side)
        elif cause:
            self.complaint = sentence(cause)
        else:
            self.deployment.army[int(square)] = kind
        return not cause


class RollCall(Placing):
    """The screen calls one kind after another. A piece that is lifted is simply called again."""

    @property
    def call(self) -> tuple[Kind, int] | None:
        """The kind that is wanted, and how many more of it."""
        unplaced = self.unplaced
        return next(((kind, unplaced[kind]) for kind in CALL_ORDER if unplaced[kind]), None)

    def call_again(self) -> None:
        """Forget the kind placed last; its pieces become strays."""
        if kind := next(
            (kind for kind in reversed(CALL_ORDER) if kind in self.deployment.army.values()), None
        ):
            self._lifted([SQUARES[cell] for cell, placed in self.deployment.army.items() if placed is kind])

    def _lifted(self, squares: list[Square]) -> None:
        if len({self.deployment.army[square] for square in squares}) > 1:
            self.complaint = "Several pieces were lifted. Place them again only as they are called."
        super()._lifted(squares)

    def _arrived(self, squares: list[Square]) -> None:
        kind, wanted = self.call or (Kind.UNKNOWN, 0)
        for square in squares:
            if wanted:
                wanted -= self._record(square, kind)
            else:
                self.complaint = "That is more than were called for."


class ScanAndPlace(Placing):
    """Nothing that it says depends on which of the army's cards was scanned, carriers apart."""

    in_hand: str | None = None

    def scan(self, label: str | None) -> None:
        card = read_label(label or "")
        self.in_hand = None
        if not card:
            self.complaint = "That tag is not known. Teach the tags first."
        elif card[0].side is not self.side:
            self.complaint = f"That is one of {self.side.enemy.label}'s cards."
        elif label in self.deployment.labels.values():
            self.complaint = "That card is already on the board."
        elif not self.unplaced[card[0].kind]:  # one wording, whether the army has none or has enough
            self.complaint = "This army has no place for that card. Put it back in the box."
        else:
            self.in_hand, self.complaint = label, ""

    def _lifted(self, squares: list[Square]) -> None:
        if squares:  # one lifted piece is still known; with two in the air, neither is
            alone = len(squares) == 1 and not self.in_hand
            self.in_hand = self.deployment.labels.get(squares[0]) if alone else None
        super()._lifted(squares)

    def _arrived(self, squares: list[Square]) -> None:
        card = read_label(self.in_hand or "")
        if squares and not (card and len(squares) == 1):
            self.complaint = "Scan each piece, then place it."
        elif squares and card and self.in_hand and self._record(squares[0], card[0].kind):
            self.deployment.labels[int(squares[0])], self.in_hand = self.in_hand, None
