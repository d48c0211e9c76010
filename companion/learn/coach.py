"""Takes a learner through one lesson, on a real game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.learn.explain import sentence
from companion.learn.lessons import Lesson, Task
from companion.learn.positions import small_game
from companion.model.picture import Glow, Picture, guns_reach, picture_after, plain_picture
from companion.model.scene import Choice, Prompt, Tone, Weight
from engine import Game, IllegalError, Move, Outcome, Side, Square
from engine.account import headline, reason, verdict_line

LEARNER = Side.RED


class Coach:
    """A wrong move is never made on the game, so there is always another try."""

    def __init__(self, lesson: Lesson, finished: Callable[[], object]) -> None:
        self.lesson, self._finished = lesson, finished
        self.outcome: Outcome | None = None  # set once the task is done
        self._game: Game
        self._chosen: Square | None = None
        self._pending: Move | None = None
        self._begin(0)

    @property
    def task(self) -> Task:
        return self.lesson.tasks[self.number]

    @property
    def last_move(self) -> Move | None:
        """The step that the picture shows as made, declared or not."""
        last = self._game.last_outcome()
        move = self._pending or (last.move if last else None)
        return move and move._replace(attack=False)

    def touch(self, square: Square) -> None:
        if self.outcome or self._pending or self._game.turn is not LEARNER:
            return
        piece = self._game.pieces(LEARNER)[square]
        if piece and piece.side is LEARNER:
            self._chosen = None if square == self._chosen else square
        elif self._chosen:
            self._step(Move(self._chosen, square))
        else:
            self._correction = "Begin by touching one of your own cards, the red ones."

    def drag(self, origin: Square, target: Square) -> None:
        piece = self._game.pieces(LEARNER)[origin]
        if piece and piece.side is LEARNER is self._game.turn and not (self.outcome or self._pending):
            self._step(Move(origin, target))

    def prompt(self) -> Prompt:
        if self.outcome:
            return self._praise(self.outcome)
        if self._pending:
            return self._question(self._pending)
        if self._game.turn is not LEARNER:
            watch = Choice("Watch", partial(self._play, self._answers[0]), Weight.PRIMARY)
            return Prompt(self.task.ask, choices=(watch,))
        if self._correction:
            return Prompt(f"Try again. {self.task.ask}", self._correction, Tone.NEWS)
        if self._chosen:
            return Prompt(self.task.ask, "Now touch its square. The dots show where it may go.")
        reply = self._game.last_outcome(LEARNER)
        return Prompt(self.task.ask, headline(reply) if reply else "")

    def picture(self) -> Picture:
        view = self._game.view(LEARNER)
        if self.outcome:
            return picture_after(view)
        picture = plain_picture(view)
        if self.task.show_reach:
            guns = [on for on in view.squares(LEARNER) if (piece := view.pieces[on]) and piece.kind.miles]
            picture = replace(picture, ranges=guns_reach(view, guns))
        if self._pending:
            return self._with_pending(picture, self._pending)
        if self._game.turn is LEARNER and (self._correction or not self.task.puzzle):
            picture = replace(picture, arrows=(self._answers[0][:2],))
        if self._chosen:
            steps = [move.target for move in view.moves() if move.origin == self._chosen]
            picture = picture.lit({self._chosen: Glow.LIFTED, **dict.fromkeys(steps, Glow.STEP)})
        return picture

    def _begin(self, number: int) -> None:
        self.number, self.outcome, self._correction = number, None, ""
        self._answers = [Move.parse(text) for text in self.task.answers.split()]
        if self.task.pieces:
            self._game = small_game(self.task.pieces, self.task.first)

    def _next(self) -> None:
        if self.task is self.lesson.tasks[-1]:
            self._finished()
            return
        if self.task.reply:
            self._game.play(self.task.reply)
        self._begin(self.number + 1)

    def _step(self, move: Move) -> None:
        self._chosen = None
        must_declare = self._game.faced(move) or self._game.view().is_landing(move)
        if must_declare and move in self._game.legal_moves():
            self._pending = move
        else:
            self._attempt(move)

    def _attempt(self, move: Move) -> None:
        self._pending = None
        if move in self._answers:
            self._play(move)
            return
        try:
            outcome = self._game.copy().play(move)
        except IllegalError as refusal:
            self._correction = f"Not quite. {sentence(str(refusal).partition(': ')[2])}"
            return
        if any(move[:2] == answer[:2] for answer in self._answers):
            wanted = "NO ATTACK" if move.attack else "ATTACK"
            self._correction = f"The right move, and the choice is always yours. This time, choose {wanted}."
        elif outcome.pair and (move.attack or outcome.removed):
            self._correction = f"What would happen: {headline(outcome)} {reason(outcome)}"
        else:
            self._correction = "That move is allowed, but this lesson needs the one with the arrow."

    def _play(self, move: Move) -> None:
        self._game.play(move)
        self.outcome = self._game.last_outcome(LEARNER)

    def _praise(self, outcome: Outcome) -> Prompt:
        result, last = self._game.result, self.task is self.lesson.tasks[-1]
        label = "Finish" if result else "Next lesson" if last else "Next"
        text = f"{verdict_line(result) if result else headline(outcome)} Touch {label}."
        return Prompt(text, reason(outcome), Tone.NEWS, (Choice(label, self._next, Weight.PRIMARY),))

    def _question(self, move: Move) -> Prompt:
        if self._game.view().is_landing(move):
            land = Choice(f"LAND on {move.target}", partial(self._attempt, move), Weight.PRIMARY)
            return Prompt("Touch LAND to win the game.", choices=(land,))
        choices = (
            Choice("ATTACK!", partial(self._attempt, move._replace(attack=True)), Weight.PRIMARY),
            Choice("NO ATTACK", partial(self._attempt, move), Weight.PLAIN),
        )
        return Prompt("You are back to back: declare.", self.task.ask, choices=choices)

    def _with_pending(self, picture: Picture, move: Move) -> Picture:
        pieces = list(picture.pieces)
        pieces[move.origin], pieces[move.target] = None, pieces[move.origin]
        touching = dict.fromkeys((move.target, self._game.faced(move) or move.target), Glow.CONTACT)
        return replace(picture.lit({move.origin: Glow.TRAIL, **touching}), pieces=tuple(pieces))
