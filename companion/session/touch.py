"""Making a move on a screen: choose a piece, step, and declare if the step asks for it."""

from companion.model.commands import Declare
from companion.model.scene import Choice, Prompt, Tone, Weight
from companion.model.sound import Sound
from companion.model.words import sentence
from companion.session.events import Told
from engine import Game, Move, Side, Square, View
from engine.moves import why_not


def must_be_declared(game: Game, step: Move) -> bool:
    """A contact or a landing waits for a tap."""
    rules = game.rules
    return bool(game.faced(step)) or step.target in rules.aerodromes.of(game.turn.enemy)


def declarations(view: View, step: Move) -> tuple[Choice, ...]:
    """The same for any card, though a gun's ATTACK will be refused."""
    if view.is_landing(step):
        return (Choice(f"LAND on {step.target}", Declare(step), step.target.half.enemy, Weight.PRIMARY),)
    return (
        Choice("ATTACK!", Declare(step._replace(attack=True)), view.turn, Weight.PRIMARY),
        Choice("NO ATTACK", Declare(step), view.turn, Weight.PLAIN),
    )


def discreet_refusal(game: Game, move: Move, alone: Side | None) -> Told:
    """To everyone else the piece is simply let go, as after a change of mind: it may be a balloon."""
    piece = game.view(game.turn).pieces[move.origin]
    cause = why_not(piece, move, game.rules.aerodromes) if piece else None
    notice = Prompt(f"{move} is not allowed.", sentence(cause or "that square is taken"), Tone.TROUBLE)
    return Told(notice, Sound.PROBLEM, alone) if alone else Told()


class TouchedMove:
    """`touch` and `drag` return a move once there is one to play or to refuse."""

    def __init__(self) -> None:
        self.chosen: Square | None = None
        self.step: Move | None = None  # waiting for its declaration

    def clear(self) -> None:
        self.chosen = self.step = None

    def touch(self, game: Game, square: Square) -> Move | None:
        if _movers(game, square):
            self.chosen = None if square == self.chosen else square
            return None
        return self.drag(game, self.chosen, square) if self.chosen else None

    def drag(self, game: Game, origin: Square, target: Square) -> Move | None:
        if not _movers(game, origin):
            return None
        self.chosen, move = None, Move(origin, target)
        if move in game.legal_moves() and must_be_declared(game, move):
            self.step = move
            return None
        return move


def _movers(game: Game, square: Square) -> bool:
    piece = game.pieces()[square]
    return bool(piece and piece.side is game.turn)
