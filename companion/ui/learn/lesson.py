"""One lesson, played by touch."""

from collections.abc import Callable
from functools import partial
from typing import cast

from companion.learn.coach import Coach
from companion.learn.lessons import LESSONS
from companion.model import commands
from companion.model.scene import Prompt
from companion.model.show import is_staged
from companion.model.sound import sound_of
from companion.ui import theme
from companion.ui.board import Board
from companion.ui.game.fight import FightPage
from companion.ui.game.layout import BOARD, choice_buttons, fill_bar
from companion.ui.learn.why import WhyPage
from companion.ui.page import Page
from companion.ui.widgets import Button, Panel, Text
from engine import Square
from engine.account import headline, reason

_LEFT, _WIDTH = 596, 196


class LessonPage(Page):
    def __init__(self, number: int, leave: Callable[[bool], object]) -> None:
        """`leave` hears whether the lesson was completed or skipped."""
        super().__init__()
        self._number, self._leave = number, leave
        self.coach = Coach(LESSONS[number], partial(leave, True))
        self._pressed: Square | None = None

    def build(self) -> None:
        self._board = self.add(Board(self.coach.picture()), 22, *BOARD[1:])
        self._board.on_press, self._board.on_release = self._press, self._release
        self.add(Panel(), _LEFT, 8, _WIDTH, 328)
        self.add(Text(f"Lesson {self._number + 1} of {len(LESSONS)}", 14, theme.MIST), _LEFT, 14, _WIDTH, 24)
        self.add(Text(self.coach.lesson.title, 20, bold=True), _LEFT + 8, 38, _WIDTH - 16, 52)
        buttons = [Button("Lessons", self.shell.back), Button("Skip", partial(self._leave, False))]
        self.row(buttons, _LEFT, 344, _WIDTH, theme.TOUCH)
        self._notes, self._bar = self.layer(), self.layer()
        self._show_words()

    def _press(self, square: Square) -> None:
        self._pressed = square
        self._do(commands.Touch(square))

    def _release(self, square: Square | None) -> None:
        if square and self._pressed and square != self._pressed:
            self._do(commands.Drag(self._pressed, square))

    def _do(self, command: commands.Command) -> None:
        coach = self.coach
        move, outcome = coach.last_move, coach.outcome
        coach.send(command)
        moved = coach.last_move if coach.last_move != move else None
        glide = moved[:2] if moved and not self._board.picture.pieces[moved.target] else None
        self._board.show(coach.picture(), bool(glide or coach.outcome) and self.shell.motion, glide)
        self._show_words()
        if (news := coach.outcome) and not outcome:
            if self.shell.motion and is_staged(news):
                self.shell.open(FightPage(news, Prompt(headline(news), reason(news))))
            else:
                self.shell.speaker.play(sound_of(news))

    def _show_words(self) -> None:
        coach, prompt = self.coach, self.coach.prompt()
        self._notes.clear_widgets()
        count = len(coach.lesson.tasks)
        pips = [Panel(theme.GOLD if task <= coach.number else theme.INK, radius=2) for task in range(count)]
        self._notes.row(pips, _LEFT + _WIDTH / 2 - 14 * count, 96, 28 * count, 5, gap=5)
        self._notes.add(Text(coach.task.note, 17, align="left", top=True), _LEFT + 14, 116, _WIDTH - 26, 212)
        buttons = choice_buttons(
            prompt.choices, lambda choice: self._do(cast(commands.Command, choice.action))
        )
        if (outcome := coach.outcome) and outcome.pair:
            buttons.insert(0, Button("Why?", lambda: self.shell.open(WhyPage(outcome))))
        fill_bar(self._bar, prompt, buttons)
