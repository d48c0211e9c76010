"""A saved game, move by move, from any seat that the players have agreed to."""

from functools import partial

from companion.learn.review import Replay
from companion.storage.games import SavedGame, Status
from companion.ui import theme
from companion.ui.archive.chart import MARGIN, Chart, Mark
from companion.ui.archive.unmasking import UnmaskDialog
from companion.ui.board import Board
from companion.ui.page import Page
from companion.ui.shell import Shell
from companion.ui.widgets import Button, Key, Panel, Text
from engine import PUBLIC, UMPIRE, Seat, Side
from engine.account import headline, meeting, reason, verdict_line

_SEATS: dict[Seat, str] = {PUBLIC: "Public", Side.RED: "As Red", Side.BLUE: "As Blue", UMPIRE: "Unmasked"}
_LEFT, _WIDTH = 478, 314
_CHART_X, _CHART_Y, _CHART_WIDTH, _CHART_HEIGHT = 8, 316, 784, 106


def open_review(shell: Shell, game_id: int) -> None:
    asker = shell.page

    def show(saved: SavedGame) -> None:
        if shell.page is not asker:
            return
        if saved.game and saved.game.move_count:
            shell.open(ReviewPage(saved))
        else:
            shell.tell("Nothing to review", "No move was made in that game.")

    shell.background(partial(shell.runtime.games.load, game_id), show)


class ReviewPage(Page):
    def __init__(self, saved: SavedGame) -> None:
        super().__init__()
        self._saved, self._options = saved, saved.state.options
        self._replay = Replay(saved, UMPIRE if saved.status is Status.UNMASKED else PUBLIC)
        self.moves = 0

    def build(self) -> None:
        replay = self._replay
        self._board = self.add(Board(replay.picture(self.moves)), 24, 20, 432, 288)
        self.add(Button("‹ Back", self.shell.back), 712, 8, 80, theme.TOUCH)
        players = " against ".join(map(self._options.name, Side))
        self.add(Text(players, 20, bold=True, align="left"), _LEFT + 4, 8, 224, theme.TOUCH)
        seats = [
            Button(
                label,
                partial(self._sit, seat),
                theme.PLAIN if seat is replay.view.seat else theme.QUIET,
                size=14,
            )
            for seat, label in _SEATS.items()
        ]
        self.row(seats[:-1], _LEFT, 58, 218, theme.TOUCH, gap=4)
        self.add(seats[-1], _LEFT + 222, 58, _WIDTH - 222, theme.TOUCH)
        self.add(Panel(), _LEFT, 108, _WIDTH, 200)
        self._add_chart()
        self._add_controls()
        self._words = self.layer()
        self._show_words()

    def _add_chart(self) -> None:
        balance = self._replay.balance
        self.chart = self.add(Chart(balance, self.seek), _CHART_X, _CHART_Y, _CHART_WIDTH, _CHART_HEIGHT)
        self.chart.point_at(self.moves)
        for number, moves in enumerate(balance.turning_points, 1):
            x = _CHART_X + MARGIN + (_CHART_WIDTH - 2 * MARGIN) * moves / self._replay.length
            self.add(Mark(str(number), partial(self.seek, moves)), x - 22, _CHART_Y, 44, 44)

    def _add_controls(self) -> None:
        fights, end = self._replay.fights, self._replay.length
        back = [
            Button("Start", lambda: self.seek(0)),
            Key("« Fight", lambda: self.seek(max((n for n in fights if n < self.moves), default=0))),
            Key("‹ Move", lambda: self.seek(self.moves - 1), theme.PLAIN),
        ]
        on = [
            Key("Move ›", lambda: self.seek(self.moves + 1), theme.PRIMARY),
            Key("Fight »", lambda: self.seek(min((n for n in fights if n > self.moves), default=end))),
            Button("End", lambda: self.seek(end)),
        ]
        self.row(back, 8, 428, 296, theme.TOUCH, gap=6)
        self.row(on, 496, 428, 296, theme.TOUCH, gap=6)

    def seek(self, moves: int) -> None:
        moves = min(max(moves, 0), self._replay.length)
        if moves == self.moves:
            return
        step = self._replay.outcome(moves) if moves == self.moves + 1 else None
        self.moves = moves
        self._board.show(
            self._replay.picture(moves), bool(step) and self.shell.motion, step.move[:2] if step else None
        )
        self.chart.point_at(moves)
        self._show_words()

    def _show_words(self) -> None:
        words, replay, outcome = self._words, self._replay, self._replay.outcome(self.moves)
        title, detail = self._caption()
        points = replay.balance.turning_points
        turning = f" · turning point {points.index(self.moves) + 1}" if self.moves in points else ""
        words.clear_widgets()
        count = f"Move {self.moves:,} of {replay.length:,}{turning}"
        words.add(Text(count, 14, theme.GOLD, bold=True, align="left"), _LEFT + 14, 114, _WIDTH - 28, 24)
        words.add(Text(title, 20, bold=True, align="left"), _LEFT + 14, 138, _WIDTH - 28, 52)
        width = _WIDTH - (104 if outcome and outcome.pair else 28)
        words.add(Text(detail, 15, theme.MIST, align="left", top=True), _LEFT + 14, 194, width, 108)
        if outcome and outcome.pair:
            words.add(Button("Why?", self._explain, theme.PLAIN, size=16), _LEFT + _WIDTH - 80, 256, 72, 44)
        words.add(Text(self._lead(), 14, theme.MIST), 310, 428, 180, theme.TOUCH)

    def _caption(self) -> tuple[str, str]:
        outcome, result = self._replay.outcome(self.moves), self._replay.view.result
        if not outcome:
            return (
                "The first position.",
                "Touch Move › to step, or drag along the chart. Its numbers mark the turning points.",
            )
        detail = f"{meeting(outcome)} {reason(outcome)}" if outcome.pair else ""
        if result and self.moves == self._replay.length:
            return verdict_line(result, result.winner and self._options.name(result.winner)), headline(
                outcome
            )
        return headline(outcome), detail

    def _lead(self) -> str:
        by_strength, leads, *_ = self._replay.balance
        lead = leads[self.moves]
        leader = (Side.RED if lead > 0 else Side.BLUE).label
        return f"Balance of {'strength' if by_strength else 'pieces'}\n" + (
            f"{leader} leads by {abs(lead):g}" if lead else "Level"
        )

    def _explain(self) -> None:
        from companion.ui.learn.why import WhyPage

        if outcome := self._replay.outcome(self.moves):
            self.shell.open(WhyPage(outcome))

    def _sit(self, seat: Seat) -> None:
        if seat is PUBLIC or self._saved.status is Status.UNMASKED:
            self._replay = Replay(self._saved, seat)
            self.refresh()
            return
        self.shell.open(UnmaskDialog(self._saved, partial(self._unmasked, seat)))

    def _unmasked(self, seat: Seat) -> None:
        self._saved = self._saved._replace(status=Status.UNMASKED)
        self._sit(seat)
