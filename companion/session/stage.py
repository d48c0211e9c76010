"""What the session expects of each stage of a game, and what a stage does unless it has more to do."""

from msgspec.structs import asdict, replace

from companion.model.commands import SetTerms
from companion.model.state import GameState
from companion.session.context import Context
from companion.session.events import Amended
from companion.session.handlers import require
from companion.session.looks import Looks
from companion.session.players import Players
from engine import Game, Layout, Reveal, Rules, Seat, Side


class Stage:
    game: Game | None = None

    def __init__(self, state: GameState, players: Players, looks: Looks, context: Context) -> None:
        self.state, self.players, self.looks, self.context = state, players, looks, context

    @property
    def deadline(self) -> int | None:
        """When `tick` is next due."""
        return None

    @property
    def rules(self) -> Rules:
        return self.state.options.rules

    def name(self, side: Side) -> str:
        return self.state.options.name(side)

    def as_seen_by(self, seat: Seat | None) -> "Stage":
        """What takes that seat's commands, and makes its scene."""
        return self

    def phones_changed(self) -> None:
        """One has joined, or lost its seat."""

    def tick(self) -> None:
        """Time has passed."""

    def sense(self) -> None:
        """The switches or the equipment may have changed."""

    def follow_up(self) -> None:
        """Do whatever the last command or report has made possible."""

    def hold(self) -> None:
        """Nothing may happen until the disk has taken the last action."""
        self.looks.close()

    def stop(self) -> None:
        """The game is being put down."""

    def first_position(self) -> Game | None:
        """The game, once this stage has set it out."""
        return None

    def begin(self, layout: Layout) -> Game:
        """The first move goes by lot."""
        self.state.deployments.clear()
        self.context.say(Amended())
        return Game(layout, self.context.chance().choice(list(Side)), self.rules)

    @property
    def stays_sealed(self) -> bool:
        """With phones, one player could unseal it without the other's noticing."""
        return bool(self.state.phones) and self.state.options.reveal is Reveal.SEALED

    def set_terms(self, terms: SetTerms) -> None:
        require(terms.reveal is Reveal.SEALED or not self.stays_sealed)
        self.state.options = replace(self.state.options, **asdict(terms))
        self.context.say(Amended())
