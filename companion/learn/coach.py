"""Takes a learner through one lesson, on a real game."""

from collections.abc import Callable
from dataclasses import replace

from companion.learn.lessons import Lesson, Task
from companion.learn.positions import small_game
from companion.model import commands
from companion.model.picture import Picture, guns_reach, in_hand, picture_after, plain_picture, with_step
from companion.model.scene import Choice, Prompt, Tone, Weight
from companion.model.words import sentence
from companion.session.touch import TouchedMove, declarations
from engine import Game, IllegalError, Move, Outcome, Side
from engine.account import headline, reason, verdict_line

LEARNER = Side.RED


class Coach:
    """A wrong move is never made on the game, so there is always another try."""

    def __init__(self, lesson: Lesson, finished: Callable[[], object]) -> None:
        self.lesson, self._finished = lesson, finished
        self.outcome: Outcome | None = None  # set once the task is done
        self._game: Game
        self._touched = TouchedMove()
        self._begin(0)

    @property
    def task(self) -> Task:
        return self.lesson.tasks[self.number]

    @property
    def last_move(self) -> Move | None:
        """The step that the picture shows as made, declared or not."""
        last = self._game.last_outcome()
        move = self._touched.step or (last.move if last else None)
        return move and move._replace(attack=False)

    def send(self, command: commands.Command) -> None:
        touched, game = self._touched, self._game
        free = game.turn is LEARNER and not (self.outcome or touched.step)
        move = None
        match command:
            case commands.Touch(square) if free:
                if not touched.chosen and square not in game.view().squares(LEARNER):
                    self._correction = "Begin by touching one of your own cards, the red ones."
                move = touched.touch(game, square)
            case commands.Drag(origin, target) if free:
                move = touched.drag(game, origin, target)
            case commands.Declare() if touched.step:
                move = command.move
            case commands.GoOn() if self.outcome:
                self._next()
            case commands.GoOn() if game.turn is not LEARNER:
                self._play(self._answers[0])
        if move:
            self._attempt(move)

    def prompt(self) -> Prompt:
        if self.outcome:
            return self._praise(self.outcome)
        if self._touched.step:
            return self._question(self._touched.step)
        if self._game.turn is not LEARNER:
            watch = Choice("Watch", commands.GoOn(), weight=Weight.PRIMARY)
            return Prompt(self.task.ask, choices=(watch,))
        if self._correction:
            return Prompt(f"Try again. {self.task.ask}", self._correction, Tone.NEWS)
        if self._touched.chosen:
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
        if self._touched.step:
            return with_step(picture, view, self._touched.step)
        if self._game.turn is LEARNER and (self._correction or not self.task.puzzle):
            picture = replace(picture, arrows=(self._answers[0][:2],))
        if self._touched.chosen:
            steps = [move.target for move in view.moves() if move.origin == self._touched.chosen]
            picture = in_hand(picture, self._touched.chosen, steps)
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

    def _attempt(self, move: Move) -> None:
        self._touched.clear()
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
        return Prompt(
            text, reason(outcome), Tone.NEWS, (Choice(label, commands.GoOn(), weight=Weight.PRIMARY),)
        )

    def _question(self, step: Move) -> Prompt:
        view = self._game.view()
        if view.is_landing(step):
            return Prompt("Touch LAND to win the game.", choices=declarations(view, step))
        return Prompt("You are back to back: declare.", self.task.ask, choices=declarations(view, step))
