"""The saved games, a page at a time."""

from functools import partial
from math import isqrt
from pathlib import Path

from companion.model.words import dated
from companion.storage.exchange import export_game
from companion.storage.files import printable
from companion.storage.games import Status, Summary
from companion.ui import theme
from companion.ui.archive.importing import ImportPage
from companion.ui.archive.unmasking import UnmaskDialog
from companion.ui.dialogs import Answer, Dialog
from companion.ui.game.start import resume_game
from companion.ui.illustrated import add_empty_notice
from companion.ui.page import Page
from companion.ui.widgets import Button, Key, Panel, Text
from engine import Side

PER_PAGE = 5


def _standing(game: Summary) -> str:
    if game.result:
        told = {"red": f"{game.red} won", "blue": f"{game.blue} won"}.get(game.result, "drawn")
    else:
        told = "unfinished" if game.moves else "not begun"
    moves = [game.length] if game.moves else []
    return ", ".join(
        [*moves, told, *([game.status] if game.status in (Status.UNMASKED, Status.DAMAGED) else [])]
    )


class ArchivePage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._page, self._pages = 0, 0
        self._games: list[Summary] | None = None

    def opened(self) -> None:
        self._turn_to(self._page)

    def build(self) -> None:
        self.header("Archive")
        self.add(Button("Import", self._import), 692, 8, 100, theme.TOUCH)
        if self._games == []:
            hint = (
                "No games yet. Every game that you start is kept here.\nTouch Import to add one from a file."
            )
            add_empty_notice(self, hint, 130)
        for row, game in enumerate(self._games or ()):
            self._add_row(game, 66 + row * 71)
        self.pager(self._page, self._pages, self._turn_to)
        if self._pages > 2:
            self._add_jumps()

    def _add_row(self, game: Summary, y: int) -> None:
        self.add(Panel(theme.CARD), 8, y, 784, 65)
        winner = next((side for side in Side if side == game.result), None)
        badge = theme.SIDE_STYLE[winner] if winner else theme.QUIET if game.result else theme.PRIMARY
        self.add(Panel(badge.fill, radius=6), 15, y + 8, 52, 49)
        self.add(Text(str(game.id), 18, badge.text, bold=True), 17, y + 8, 48, 49)
        self.add(
            Text(f"{game.red} against {game.blue}", 19, theme.INK, bold=True, align="left"),
            78,
            y + 7,
            344,
            28,
        )
        details = f"{dated(game.started, '%d %b %Y, %H:%M').lstrip('0')} · {_standing(game)}"
        self.add(Text(details, 14, theme.FADED, align="left"), 78, y + 35, 344, 24)
        offers = (
            (
                Button("Resume", partial(resume_game, self.shell, game.id), theme.PRIMARY, size=16),
                game.status.resumable,
            ),
            (Button("Review", partial(self._review, game), size=16), game.moves and not game.fights_only),
            (Button("Export", partial(self._ask_to_export, game), size=16), game.moves),
            (Button("Delete", partial(self._delete, game), size=16), True),
        )
        for column, (button, offered) in enumerate(offers):
            if offered:
                self.add(button, 429 + column * 90, y + 8, 86, 49)

    def _add_jumps(self) -> None:
        def jump(label: str, size: int, pages: int) -> Button:
            to = min(max(self._page + pages, 0), self._pages - 1)
            return Key(label, partial(self._turn_to, to), size=size, enabled=to != self._page)

        leap = max(2, isqrt(self._pages))  # which reaches any page in the fewest taps
        self.add(jump("Newest", 17, -self._pages), 8, 428, 110, theme.TOUCH)
        self.add(jump("«", 26, -leap), 202, 428, 70, theme.TOUCH)
        self.add(jump("»", 26, leap), 528, 428, 70, theme.TOUCH)
        self.add(jump("Oldest", 17, self._pages), 682, 428, 110, theme.TOUCH)

    def _turn_to(self, wanted: int) -> None:
        games = self.shell.runtime.games

        def fetch() -> tuple[int, int, list[Summary]]:
            pages = -(-games.count() // PER_PAGE)
            page = max(0, min(wanted, pages - 1))
            return page, pages, games.summaries(page * PER_PAGE, PER_PAGE)

        self.shell.fetch(fetch, self._listed)

    def _listed(self, listing: tuple[int, int, list[Summary]]) -> None:
        if listing != (self._page, self._pages, self._games):
            self._page, self._pages, self._games = listing
            self.refresh()

    def _review(self, game: Summary) -> None:
        from companion.ui.archive.review import open_review

        open_review(self.shell, game.id)

    def _import(self) -> None:
        self._page = 0  # where an imported game will be
        self.shell.open(ImportPage())

    def _ask_to_export(self, game: Summary) -> None:
        export = partial(self._export, game.id)

        def unmask() -> None:
            load = partial(self.shell.runtime.games.load, game.id)
            self.shell.background(load, lambda saved: self.shell.open(UnmaskDialog(saved, export)))

        if game.status is Status.FINISHED and not game.fights_only:
            answers = [
                Answer("Cancel"),
                Answer("Public account", export),
                Answer("Whole game", unmask, theme.PRIMARY),
            ]
            text = "The whole game shows both armies, so it takes both players."
            self.shell.open(Dialog(f"Export game {game.id}", text, answers))
        else:
            export()

    def _export(self, game_id: int) -> None:
        def tell(path: Path) -> None:
            why = (
                "\nThe game is not unmasked, so the file tells only what is public."
                if path.suffix == ".txt"
                else ""
            )
            self.shell.tell(f"Exported as {path.name}", f"It is in {printable(path.parent)}{why}")

        self.shell.background(partial(export_game, self.shell.runtime.games, game_id), tell)

    def _delete(self, game: Summary) -> None:
        delete = partial(self.shell.runtime.games.delete, game.id)
        answers = [
            Answer("Keep it"),
            Answer(
                "Delete",
                partial(self.shell.background, delete, lambda _: self._turn_to(self._page)),
                theme.DANGER,
            ),
        ]
        loss = "It is thrown away for both players, and" if game.status.resumable else "It"
        text = f"{game.red} against {game.blue}: {_standing(game)}.\n{loss} cannot be brought back."
        self.shell.open(Dialog(f"Delete game {game.id}?", text, answers))
