"""Choosing a record to add to the archive."""

from functools import partial
from pathlib import Path

from companion.storage.exchange import exchange_folder, import_game, records_to_import
from companion.storage.files import printable
from companion.ui import theme
from companion.ui.illustrated import add_empty_notice
from companion.ui.page import Page
from companion.ui.widgets import Button, Panel, Text

_PER_PAGE = 10
_LONGEST_NAME = 44


def _label(path: Path) -> str:
    name = printable(path.name)
    return name if len(name) <= _LONGEST_NAME else f"{name[:24]}…{name[-19:]}"


class ImportPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._page = 0
        self._records: list[Path] | None = None
        self._looked = self._importing = False

    def opened(self) -> None:
        self._importing = False
        if not self._looked:
            self._looked = True
            self._look()

    def build(self) -> None:
        self.header("Touch a file to import it" if self._records else "Import a game")
        self.add(Button("Look again", self._look), 672, 8, 120, theme.TOUCH)
        records = self._records or []
        self.add(Panel(), 8, 66, 784, 72)
        how = "Copy .aviation files here, from a USB stick or the network, then touch Look again."
        self.add(Text(how, 16, theme.MIST), 18, 72, 764, 28)
        self.add(Text(printable(exchange_folder()), 19, bold=True), 18, 100, 764, 32)
        if self._records == []:
            add_empty_notice(self, "There is no .aviation file in it yet.", 190)
        files = [
            Button(_label(path), partial(self._import, path), theme.PLAIN, size=16)
            for path in records[self._page * _PER_PAGE :][:_PER_PAGE]
        ]
        self.grid(files, 2, 8, 146, 784, 49, gap=6)
        self.pager(self._page, -(-len(records) // _PER_PAGE), self._turn_to)

    def _look(self) -> None:
        self.shell.background(records_to_import, self._listed)

    def _listed(self, records: list[Path]) -> None:
        self._records = records
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()

    def _import(self, path: Path) -> None:
        def done(game_id: int) -> None:
            if self.is_top:
                self.shell.back()
            self.shell.tell("Imported", f"{_label(path)} is now game {game_id}, at the top of the archive.")

        if not self._importing:  # a second tap would add the game twice
            self._importing = True
            self.shell.background(partial(import_game, self.shell.runtime.games, path), done)
