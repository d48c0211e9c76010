"""Behind the curtain in an unnamed game: naming cards that no fight has needed, and naming one again."""

from functools import partial

from companion.model import commands
from companion.model.picture import Glow, Picture
from companion.model.scene import Named, Scene, Secrets
from companion.model.words import counted
from companion.ui import theme
from companion.ui.board import Board
from companion.ui.dialogs import confirmation
from companion.ui.game.forces import KindKey, MarkKey
from companion.ui.game.guarded import GuardedPage
from companion.ui.widgets import Button, Text
from engine import Kind, Piece, Square


class _OpenPage(GuardedPage):
    """Both hands are needed, so the cards stay up."""

    secrets: Secrets | None = None

    def warning(self, owner: str) -> str:
        return f"{owner}'s named cards are about to be on the screen."

    def scene_changed(self, scene: Scene) -> None:
        super().scene_changed(scene)
        if (secrets := scene.secrets if scene.seat is self.side else None) != self.secrets:
            self.secrets = secrets
            self.refresh()


class NamingPage(_OpenPage):
    _touched: Square | None = None

    def build(self) -> None:
        frame, secrets = self.frame(), self.secrets
        board, keys, columns, words, done = (
            ((48, 6, 384, 576), (8, 604, 464, 132), 8, (8, 742, 330, 52), (346, 742, 126, 52))
            if frame.upright
            else ((24, 20, 552, 368), (600, 20, 192, 368), 3, (16, 400, 570, 72), (600, 400, 192, 72))
        )
        frame.add(Button("Done", self.shell.back, theme.PRIMARY, size=22), *done)
        if not secrets:
            return
        cursor = self._touched if self._touched in secrets.unnamed else next(iter(secrets.unnamed), None)
        picture = Picture(
            secrets.picture.pieces, secrets.picture.aerodromes, {cursor: Glow.LIFTED} if cursor else {}
        )
        frame.add(
            Board(picture, chair=self.side if frame.upright else None), *board
        ).on_press = self._point_at
        to_go = f"{counted(len(secrets.unnamed), 'card')} to go; touch any."
        text = f"Which card is on {cursor}? {to_go}" if cursor else "Every card of yours is named."
        frame.add(Text(text, 24, bold=True, align="left"), *words)
        marks = [
            MarkKey(Piece(self.side, kind), partial(self._name, cursor, kind), bool(cursor and left))
            for kind, left in secrets.left_to_enter.items()
        ]
        x, y, width, height = keys
        frame.grid(marks, columns, x, y, width, (height + 4) / -(-len(marks) // columns) - 4, gap=4)

    def _point_at(self, square: Square) -> None:
        self._touched = square
        self.shell.later(self.refresh)

    def _name(self, square: Square | None, kind: Kind) -> None:
        if square:
            self.shell.send(self.side, commands.NameCard(square, kind), lambda _: None)


class RenamePage(_OpenPage):
    """Once the opponent has agreed."""

    _page = 0
    _wrong: Named | None = None
    _meant: Kind | None = None  # a name that other cards have used up

    def build(self) -> None:
        frame, named = self.frame(), self.secrets.named if self.secrets else ()
        width, (columns, rows) = frame.design_width - 16, (2, 9) if frame.upright else (4, 5)
        if self._meant:
            named = tuple(each for each in named if each.kind is self._meant)
        elif wrong := self._wrong:
            self.header(f"What is it, if no {wrong.kind.label}?", partial(self._choose, None), frame)
            kinds = self.secrets.left_to_enter if self.secrets else {}
            roster = self.shell.scene.options.rules.roster
            keys = [KindKey(Piece(self.side, k), roster[k], partial(self._mean, wrong, k)) for k in kinds]
            frame.grid(keys, 4, 8, 68, width, 94)
            return
        self.header(
            "Which takes the other name?" if self._meant else "Which was named wrongly?", self._cancel, frame
        )
        if self.secrets and not named:
            frame.add(Text("You have named no card yet.", 20, theme.MIST), 8, 160, width, 60)
        cards = [
            Button(
                each.kind.label,
                partial(self._choose, each),
                theme.PLAIN,
                note=each.place,
            )
            for each in named[self._page * columns * rows :][: columns * rows]
        ]
        frame.grid(cards, columns, 8, 68, width, 62)
        frame.pager(self._page, -(-len(named) // (columns * rows)), self._turn_to, frame.design_height - 52)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()

    def _choose(self, wrong: Named | None) -> None:
        if self._wrong and self._meant and wrong:
            self._confirm(self._wrong, self._meant, wrong.card)
        else:
            self._wrong = wrong
            self.refresh()

    def _mean(self, wrong: Named, kind: Kind) -> None:
        if self.secrets and (self.secrets.left_to_enter[kind] or kind is wrong.kind):
            self._confirm(wrong, kind, None)
        else:
            self._meant = kind
            self._turn_to(0)

    def _confirm(self, wrong: Named, kind: Kind, other: Square | None) -> None:
        text = "Both players hear of it, but not which card. It is then checked against the game so far."
        rename = partial(self._finish, commands.Rename(wrong.card, kind, other))
        self.shell.open(confirmation(f"{kind.label}, not {wrong.kind.label}?", text, "Name it so", rename))

    def _cancel(self) -> None:
        self._finish(commands.Decline())

    def _finish(self, command: commands.Command) -> None:
        self.shell.send(self.side, command)
        self.shell.back()
