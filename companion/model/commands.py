"""What a seat can ask of the session. Each command names what it answers, so a late one changes nothing."""

from typing import Annotated, Literal

from msgspec import Meta, MsgspecError, Struct

from companion.model.codec import decoder, encode
from companion.model.errors import UserError
from companion.model.options import Options
from companion.model.state import MAX_FORMATION_NAME
from engine import ROSTER, Kind, Move, Order, Reveal, Side, Square

PIN_LENGTH = 8
Pin = Annotated[str, Meta(pattern=rf"\A[0-9]{{0,{PIN_LENGTH}}}\Z")]
Number = Annotated[int, Meta(ge=0, le=2**62)]


class _Data(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


# From the table: anyone at the shared screen.


class NewGame(_Data, frozen=True):
    options: Options


class Resume(_Data, frozen=True):
    game: Number


class Leave(_Data, frozen=True):
    """Put the game down. It is offered again at the next start, unless it is abandoned."""

    abandon: bool = False


class Rematch(_Data, frozen=True):
    """Another game on the terms of the one that has just ended."""


class SkipShow(_Data, frozen=True):
    """End the fight or the landing that the screen and the lights are playing out."""


class SaveAgain(_Data, frozen=True):
    or_go_on: bool = False


class DeleteFormation(_Data, frozen=True):
    formation: Number
    pin: Pin = ""


class ForgetFormation(_Data, frozen=True):
    """Its PIN is forgotten: take it off the list, without opening or destroying it."""

    formation: Number


class FindRange(_Data, frozen=True):
    square: Square | None = None
    miles: Literal[3, 4, 5] = 3


class GoOn(_Data, frozen=True):
    """Put away the range finder, or the instruction that is on show."""


class Pause(_Data, frozen=True):
    paused: bool = True


class Display(_Data, frozen=True):
    aid: Literal["memory_aid", "light_shown_guns"]
    on: bool


class SeatComputer(_Data, frozen=True):
    """The computer's cards are standing."""


class SetTerms(_Data, frozen=True):
    """Before the first move, in a game that was begun with one tap."""

    reveal: Reveal
    clock_minutes: Annotated[int, Meta(ge=0, le=1000)]
    short: bool = False


class Start(_Data, frozen=True):
    """Both armies are standing, unnamed."""


class UndoFight(_Data, frozen=True):
    """Forget the cards that are being given, or else the ending, or else the last fight."""


# Privacy.


class OpenLook(_Data, frozen=True):
    """Go behind the curtain: the shared screen shows this side's scene until the look is closed."""

    pin: Pin = ""


class CloseLook(_Data, frozen=True):
    pass


class Glance(_Data, frozen=True):
    """A look with no curtain, for something that a hand can cover. The reply holds the secrets."""

    at: Literal["slip", "cards"]


class SetPin(_Data, frozen=True):
    pin: Pin


# Setting out.


class Deal(_Data, frozen=True):
    way: Literal["suggested", "shuffled"]


class Register(_Data, frozen=True):
    """Begin to tell the referee which card is which, or go back to doing so."""

    way: Literal["enter", "roll-call", "scan", "teach"]


class UseFormation(_Data, frozen=True):
    formation: Number
    pin: Pin = ""


class SaveFormation(_Data, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=MAX_FORMATION_NAME)]
    pin: Pin = ""


class NameCard(_Data, frozen=True):
    square: Square
    kind: Kind


class Rearrange(_Data, frozen=True):
    one: Square
    other: Square


class CallKind(_Data, frozen=True):
    """With no sensors, show where one kind of the army goes. Kinds are counted from 1."""

    number: Annotated[int, Meta(ge=1, le=len(ROSTER))]


class CallAgain(_Data, frozen=True):
    pass


class NotMine(_Data, frozen=True):
    """The pieces in the other half are no concern of this side's."""


class StopGuiding(_Data, frozen=True):
    all_in_place: bool


class StartAgain(_Data, frozen=True):
    pass


class Ready(_Data, frozen=True):
    pass


# Playing.


class Touch(_Data, frozen=True):
    square: Square


class Drag(_Data, frozen=True):
    origin: Square
    target: Square


class Declare(_Data, frozen=True):
    """ATTACK, NO ATTACK or a landing, for the step that waits."""

    move: Move


class CancelStep(_Data, frozen=True):
    pass


class Play(_Data, frozen=True):
    """A whole move at once."""

    move: Move


class SetOrders(_Data, frozen=True):
    gun: Square
    order: Order

    def __post_init__(self) -> None:
        Order.parse(str(self.order))


class AskHint(_Data, frozen=True):
    pass


class CallCards(_Data, frozen=True):
    """Have the lights call this side's missing cards onto the board, kind by kind."""


class ConfirmCards(_Data, frozen=True):
    pass


class Swap(_Data, frozen=True):
    one: Square
    other: Square


class Resign(_Data, frozen=True):
    pass


class AnswerFlag(_Data, frozen=True):
    claim_win: bool


# Telling the referee a card when it is needed.


class GiveCard(_Data, frozen=True):
    """The one that this side is being asked for."""

    kind: Kind


class Challenge(_Data, frozen=True):
    pass


class Fire(_Data, frozen=True):
    pass


class Hold(_Data, frozen=True):
    pass


class PointAt(_Data, frozen=True):
    """The gun that is to fire, and then any card that its shell must pass."""

    square: Square


class Withdraw(_Data, frozen=True):
    """Give up an attack, a challenge or a shot whose cards are still being given."""


class Rename(_Data, frozen=True):
    card: Square  # on which it started
    kind: Kind
    other: Square | None = None  # a card that has that name, and takes this one's in exchange


# With no board to see.


class AtHome(_Data, frozen=True):
    answer: bool


class InRange(_Data, frozen=True):
    gun: Kind


class EndTurn(_Data, frozen=True):
    pass


class Land(_Data, frozen=True):
    pass


# Phones.


class Invite(_Data, frozen=True):
    """At the table: show a code by which a phone may take this side's seat."""

    pin: Pin = ""


class Uninvite(_Data, frozen=True):
    pass


class DropPhone(_Data, frozen=True):
    """At the table, from each player in turn: that side's phone loses its seat."""

    of: Side


class Join(_Data, frozen=True):
    code: Annotated[str, Meta(max_length=40)]
    pin: Pin = ""  # where no table has asked for it


class Host(_Data, frozen=True):
    """Where there is no table: begin a game, and take its first seat."""

    options: Options


class SetAway(_Data, frozen=True):
    away: bool


class ListFormations(_Data, frozen=True):
    """The reply holds them."""


class Pencil(_Data, frozen=True):
    """A private guess at an enemy card."""

    square: Square
    kind: Kind | None


# Consent: an offer by one side, and an acceptance by the other.


class Draw(_Data, frozen=True):
    pass


class TakeBack(_Data, frozen=True):
    keep: Number
    of: Number  # how many moves have been made


class MendCards(_Data, frozen=True):
    """Leave to swap two wrongly registered cards, or to name a card again."""


Terms = Draw | TakeBack | MendCards


class Offer(_Data, frozen=True):
    terms: Terms


class Accept(_Data, frozen=True):
    terms: Terms


class Decline(_Data, frozen=True):
    """Refuse an offer, or withdraw one."""


class OfferUnmasking(_Data, frozen=True):
    game: Number
    pin: Pin = ""


class AcceptUnmasking(_Data, frozen=True):
    game: Number
    pin: Pin = ""


class DeclineUnmasking(_Data, frozen=True):
    pass


Command = (
    NewGame | Resume | Leave | SaveAgain | DeleteFormation | ForgetFormation | FindRange | GoOn | Pause
    | Display | SeatComputer | OpenLook | CloseLook | Glance | SetPin | Deal | Register | UseFormation
    | SaveFormation | NameCard | Rearrange | CallAgain | NotMine | StopGuiding | StartAgain | Ready | Touch
    | Drag | Declare | CancelStep | Play | SetOrders | AskHint | CallCards | ConfirmCards | Swap | Resign
    | AnswerFlag | Offer | Accept | Decline | OfferUnmasking | AcceptUnmasking | DeclineUnmasking
    | Rematch | SkipShow | CallKind | SetTerms | Start | UndoFight | GiveCard | Challenge | Fire | Hold
    | PointAt | Withdraw | Rename | AtHome | InRange | EndTurn | Land | Invite | Uninvite
    | DropPhone | Join | Host | SetAway | ListFormations | Pencil
)  # fmt: skip


class Phone(Struct, frozen=True):
    """A sender that is known by the hash of its secret."""

    digest: str


_DECODER = decoder(Command)


def well_formed(command: object) -> Command:
    """A copy with every field checked against its type. Raises UserError."""
    try:
        checked: Command = _DECODER.decode(encode(command))
    except (MsgspecError, TypeError, ValueError) as error:
        raise UserError(f"that is not a command: {error}") from None
    return checked
