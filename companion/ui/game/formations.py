"""Keeping a formation under a name, and using it again."""

from functools import partial

from companion.storage.formations import Formation, Formations
from companion.ui import theme
from companion.ui.dialogs import Answer, Dialog, confirmation
from companion.ui.keyboard import Keyboard
from companion.ui.page import Page
from companion.ui.shell import Shell
from companion.ui.widgets import Button, Text
from engine import Side
from engine.deployment import Army

_PER_PAGE = 5
_PIN_LENGTH = 8


def save_formation(shell: Shell, side: Side) -> None:
    def store(name: str, pin: str) -> None:
        def write(army: Army) -> None:
            save = partial(Formations(shell.runtime.database).save, name, side, army, pin)
            shell.background(
                save, lambda _: shell.tell("Saved", f"{name} is kept{' behind its PIN' * bool(pin)}.")
            )

        shell.deploy(lambda deploying: deploying.army, write)

    def ask_pin(name: str) -> None:
        keypad = Keyboard("Choose a PIN", partial(store, name), limit=_PIN_LENGTH, pin=True)
        answers = [
            Answer("No PIN", partial(store, name, "")),
            Answer("Set a PIN", partial(shell.open, keypad), theme.PRIMARY),
        ]
        if name:
            shell.open(Dialog("Lock it?", "Without a PIN, anyone at this table can look at it.", answers))

    shell.open(Keyboard("Name this formation", ask_pin, limit=24))


class FormationsPage(Page):
    def __init__(self, side: Side) -> None:
        super().__init__()
        self._side, self._page = side, 0
        self._formations: list[Formation] | None = None

    @property
    def _store(self) -> Formations:
        return Formations(self.shell.runtime.database)

    def opened(self) -> None:
        self.shell.background(self._store.all, self._listed)

    def build(self) -> None:
        self.header("Saved formations")
        formations = self._formations or []
        if self._formations == []:
            hint = "None yet. Set out an army another way, then touch Save formation."
            self.add(Text(hint, 19, theme.MIST), 100, 160, 600, 120)
        for row, formation in enumerate(formations[self._page * _PER_PAGE :][:_PER_PAGE]):
            note = "needs its PIN" * formation.locked
            self.add(
                Button(formation.name, partial(self._pick, formation), theme.PLAIN, size=20, note=note),
                8,
                68 + row * 70,
                660,
                62,
            )
            self.add(Button("Delete", partial(self._delete, formation.name)), 676, 68 + row * 70, 116, 62)
        self.pager(self._page, -(-len(formations) // _PER_PAGE), self._turn_to)

    def _listed(self, formations: list[Formation]) -> None:
        self._formations = formations
        self._turn_to(min(self._page, max(0, len(formations) - 1) // _PER_PAGE))

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()

    def _pick(self, formation: Formation) -> None:
        load = partial(self._load, formation.name)
        if formation.locked:
            self.shell.open(Keyboard(f"PIN for {formation.name}", load, limit=_PIN_LENGTH, pin=True))
        else:
            load("")

    def _load(self, name: str, pin: str) -> None:
        aerodromes = self.shell.scene.picture.aerodromes
        self.shell.background(partial(self._store.load, name, self._side, aerodromes, pin), self._use)

    def _use(self, army: Army) -> None:
        self.shell.deploy(lambda deploying: deploying.use(army) if deploying.side is self._side else None)
        if self.is_top:
            self.shell.back()

    def _delete(self, name: str) -> None:
        delete = partial(self.shell.background, partial(self._store.delete, name), lambda _: self.opened())
        self.shell.open(confirmation(f"Delete {name}?", "It cannot be brought back.", "Delete", delete))
