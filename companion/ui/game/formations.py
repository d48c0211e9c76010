"""Keeping a formation under a name, and using it again."""

from collections.abc import Callable
from functools import partial

from companion.model import commands
from companion.model.state import MAX_FORMATION_NAME, Formation
from companion.storage.formations import Formations
from companion.ui import theme
from companion.ui.dialogs import Answer, Dialog, confirmation
from companion.ui.illustrated import add_empty_notice
from companion.ui.keyboard import Keyboard, Keypad, choose_pin
from companion.ui.page import Page
from companion.ui.shell import Shell
from companion.ui.widgets import Button
from engine import Kind, Side

_PER_PAGE = 5


def save_formation(shell: Shell, side: Side) -> None:
    def store(name: str, pin: str) -> None:
        told = f"{name} is kept behind its PIN, which guards this game too." if pin else f"{name} is kept."
        shell.send(side, commands.SaveFormation(name, pin), lambda _: shell.tell("Saved", told))

    def ask_pin(name: str) -> None:
        answers = [
            Answer("No PIN", partial(store, name, "")),
            Answer(
                "Set a PIN", partial(choose_pin, shell, "Choose a PIN", partial(store, name)), theme.PRIMARY
            ),
        ]
        if name:
            shell.open(Dialog("Lock it?", "Without a PIN, anyone at this table can look at it.", answers))

    shell.open(Keyboard("Name this formation", ask_pin, MAX_FORMATION_NAME))


class FormationsPage(Page):
    def __init__(self, side: Side) -> None:
        super().__init__()
        self._side, self._page, self._put_away = side, 0, False
        self._formations: list[Formation] | None = None

    def opened(self) -> None:
        formations, roster = Formations(self.shell.runtime.database), self.shell.scene.options.rules.roster
        self.shell.fetch(partial(formations.all, roster), self._listed)

    def build(self) -> None:
        frame = self.frame()
        width = frame.design_width
        self.header("Formations put away" if self._put_away else "Saved formations", frame=frame)
        everything = self._formations or []
        formations = [formation for formation in everything if formation.put_away == self._put_away]
        if self._put_away or len(formations) < len(everything):
            switch = Button("Saved" if self._put_away else "Put away", self._switch_list)
            frame.add(switch, width - 124, 428, 116, theme.TOUCH)
        if self._formations is not None and not (formations or self._put_away):
            hint = "None yet. Set out an army another way, then touch Save formation."
            add_empty_notice(frame, hint, 140, Kind.CARRIER)
        pages = -(-len(formations) // _PER_PAGE)
        self._page = max(0, min(self._page, pages - 1))
        for row, formation in enumerate(formations[self._page * _PER_PAGE :][:_PER_PAGE]):
            note, y = "needs its PIN" if formation.locked else "", 68 + row * 70
            use = partial(self._with_pin, formation, partial(self._use, formation))
            frame.add(Button(formation.name, use, theme.PLAIN, size=20, note=note), 8, y, width - 140, 62)
            frame.add(Button("Delete", partial(self._ask_to_delete, formation)), width - 124, y, 116, 62)
        frame.pager(self._page, pages, self._turn_to, y=484 if frame.upright else 428)

    def _listed(self, formations: list[Formation]) -> None:
        if formations != self._formations:
            self._formations = formations
            self.refresh()

    def _switch_list(self) -> None:
        self._put_away = not self._put_away
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()

    def _with_pin(self, formation: Formation, then: Callable[[str], None]) -> None:
        if formation.locked:
            forgotten = Answer("Forgotten it?", partial(self._ask_to_put_away, formation))
            self.shell.open(
                Keypad(f"PIN for {formation.name}", then, None if formation.put_away else forgotten)
            )
        else:
            then("")

    def _use(self, formation: Formation, pin: str) -> None:
        self.shell.send(
            self._side, commands.UseFormation(formation.id, pin), lambda _: self.shell.close_from(self)
        )

    def _change(self, command: commands.Command) -> None:
        self.shell.send(None, command, lambda _: self.opened())

    def _ask_to_delete(self, formation: Formation) -> None:
        delete = partial(
            self._with_pin, formation, lambda pin: self._change(commands.DeleteFormation(formation.id, pin))
        )
        self.shell.open(
            confirmation(f"Delete {formation.name}?", "It cannot be brought back.", "Delete", delete)
        )

    def _ask_to_put_away(self, formation: Formation) -> None:
        text = "It leaves this list unseen, and its name is free again. Its PIN can still bring it back."
        put_away = partial(self._change, commands.ForgetFormation(formation.id))
        self.shell.open(confirmation(f"Put {formation.name} away?", text, "Put it away", put_away))
