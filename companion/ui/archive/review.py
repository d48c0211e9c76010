"""A saved game, move by move, from any seat that the players have agreed to."""

from collections.abc import Callable
from functools import partial

from companion.learn.review import Replay
from companion.model.picture import Picture
from companion.storage.games import SavedGame, Status
from companion.ui import theme
from companion.ui.archive.chart import Chart
from companion.ui.archive.review_layout import ACROSS, DOWN
from companion.ui.archive.unmasking import UnmaskDialog
from companion.ui.board import Board
from companion.ui.page import Page
from companion.ui.shell import Shell
from companion.ui.widgets import Button, Drawn, Key, Panel, Text
from engine import PUBLIC, UMPIRE, Seat, Side
from engine.account import headline, meeting, reason, verdict_line

_SEATS: dict[Seat, str] = {PUBLIC: "Public", Side.RED: "As Red", Side.BLUE: "As Blue", UMPIRE: "Unmasked"}


def open_review(shell: Shell, game_id: int, reader: Side | None = None) -> None:
    asker = shell.page

    def show(saved: SavedGame) -> None:
        if shell.page is not asker:
            return
        if saved.game and saved.game.move_count:
            shell.open(ReviewPage(saved).read_by(reader))
        else:
            shell.tell("Nothing to review", "No move was made in that game.")

    shell.background(partial(shell.runtime.games.load, game_id), show)


class ReviewPage(Page):
    MARKED = "turning point"

    def __init__(self, saved: SavedGame) -> None:
        super().__init__()
        self._saved, self._options = saved, saved.state.options
        self._replay = Replay(saved, UMPIRE if saved.status is Status.UNMASKED else PUBLIC)
        self.moves = 0

    def build(self) -> None:
        replay = self._replay
        self._frame = frame = self.frame()
        self._places = places = DOWN if frame.upright else ACROSS
        chair = self.reader if frame.upright else None
        self._board = frame.add(Board(self._picture(), chair=chair), *places.board)
        frame.add(Button("‹ Back", self.shell.back), *places.back)
        players = " against ".join(map(self._options.name, Side))
        frame.add(Text(players, 20, bold=True, align="left"), *places.players)
        for button, box in zip(self._seat_buttons(), places.seats, strict=False):
            frame.add(button, *box)
        frame.add(Panel(), *places.panel)
        self.chart = frame.add(Chart(replay.balance, self.seek), *places.chart)
        self.chart.point_at(self.moves)
        self._add_controls()
        self._words = frame.layer()
        self._show_words()

    def _picture(self) -> Picture:
        return self._replay.picture(self.moves)

    def _seat_buttons(self) -> list[Button]:
        taken = self._replay.view.seat
        return [
            Button(label, partial(self._sit, seat), theme.PLAIN if seat is taken else theme.QUIET, size=14)
            for seat, label in _SEATS.items()
        ]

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
        self._frame.row(back, *self._places.backwards, gap=6)
        self._frame.row(on, *self._places.onwards, gap=6)

    def seek(self, moves: int) -> None:
        moves = min(max(moves, 0), self._replay.length)
        if moves == self.moves:
            return
        step = self._replay.outcome(moves) if moves == self.moves + 1 else None
        self.moves = moves
        self._board.show(self._picture(), bool(step) and self.shell.motion, step.move[:2] if step else None)
        self.chart.point_at(moves)
        self._show_words()

    def _show_words(self) -> None:
        words, replay = self._words, self._replay
        places, (title, detail) = self._places, self._caption()
        points = replay.balance.turning_points
        turning = f" · {self.MARKED} {points.index(self.moves) + 1}" if self.moves in points else ""
        words.clear_widgets()
        count = f"Move {self.moves:,} of {replay.length:,}{turning}"
        words.add(Text(count, 14, theme.GOLD, bold=True, align="left"), *places.progress)
        words.add(Text(title, 20, bold=True, align="left"), *places.title)
        explicable = self._explicable()
        room = places.beside_why if explicable else places.detail
        words.add(Text(detail, 15, theme.MIST, align="left", top=True), *room)
        if explicable:
            words.add(Button("Why?", self._explain, theme.PLAIN, size=16), *places.why)
        words.add(self._standing(), *places.lead)

    def _explicable(self) -> bool:
        return bool((outcome := self._replay.outcome(self.moves)) and outcome.pair)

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

    def _standing(self) -> Drawn:
        by_strength, leads, *_ = self._replay.balance
        lead = leads[self.moves]
        leader = (Side.RED if lead > 0 else Side.BLUE).label
        note = f"{leader} leads by {abs(lead):g}" if lead else "Level"
        return Button(
            "Chances", self._study, size=14, note=f"{note} in {'strength' if by_strength else 'pieces'}"
        )

    def _study(self) -> None:
        from companion.ui.archive.study import StudyPage

        seat = self._replay.view.seat
        side = seat if isinstance(seat, Side) else self.reader or self._options.people[0]
        if self._saved.game and self._saved.game.view(side).unnamed:  # unmasking would end the chance
            text = f"All {self._options.name(side)}'s cards must be named first, before they are turned over."
            self.shell.tell("No chances to show", text)
        else:
            self._once_unmasked(lambda: self.shell.open(StudyPage(self._saved, side)))

    def _explain(self) -> None:
        from companion.ui.learn.why import WhyPage

        if outcome := self._replay.outcome(self.moves):
            self.shell.open(WhyPage(outcome, self._saved.state.options.rules.roster))

    def _sit(self, seat: Seat) -> None:
        def sit() -> None:
            self._replay = Replay(self._saved, seat)
            self.refresh()

        if seat is PUBLIC:
            sit()
        else:
            self._once_unmasked(sit)

    def _once_unmasked(self, then: Callable[[], object]) -> None:
        def unmasked() -> None:
            self._saved = self._saved._replace(status=Status.UNMASKED)
            then()

        if self._saved.status is Status.UNMASKED:
            then()
        else:
            self.shell.open(UnmaskDialog(self._saved, unmasked))
