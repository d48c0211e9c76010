"""The open battle, and the one way that pages change it: resolve, save, and only then show."""

from collections.abc import Sequence
from functools import partial

from companion.storage.battles import Battles, SavedBattle
from companion.storage.database import StorageError
from companion.ui import theme
from companion.ui.airwar.rolls import DicePage
from companion.ui.page import Page
from companion.ui.shell import Shell
from companion.ui.widgets import Touchable
from engine.airwar.actions import Action
from engine.airwar.battle import Battle
from engine.airwar.dice import DiceNeededError
from engine.airwar.errors import RefusedError
from engine.airwar.roster import Roster
from engine.airwar.umpire import Report


class _Saving(Page):
    """An invisible sheet that takes the touches while the disk is busy."""

    floats = True

    def build(self) -> None:
        self.add(Touchable(), 0, 0, theme.WIDTH, theme.HEIGHT)


class OpenBattle:
    home: "OpenBattlePage"  # the battle screen, to which actions return

    def __init__(self, shell: Shell, saved: SavedBattle) -> None:
        self.shell, self.saved = shell, saved
        self.notice = ""  # news that is not in the log
        self._saving = False

    def attempt(self, action: Action, *, stay: bool = False) -> None:
        """Take an action, and return to the battle screen unless the page that asks is to `stay`."""
        self._attempt(self.saved.battle, action, [] if self.saved.own_dice else None, stay=stay)

    def _attempt(
        self, before: Battle, action: Action, totals: list[int] | None, *, stay: bool = False
    ) -> None:
        battle = before.copy()
        try:
            reports = battle.act(action, totals)
        except RefusedError as refusal:
            self.shell.tell("The umpire says no", str(refusal))
        except DiceNeededError as call:
            show = self.shell.replace if isinstance(self.shell.page, DicePage) else self.shell.open
            show(DicePage(call, partial(self._attempt, before, action), correcting=bool(before.rethrow)))
        else:
            self._save(
                self.saved._replace(battle=battle),
                self.shell.page if stay and battle.call else self.home,
                reports,
            )

    def undo(self) -> None:
        """The players' own totals stand until those of the same shot replace them."""
        battle = self.saved.battle.copy()
        undone = battle.undo()
        if battle.rethrow:
            self._attempt(battle, battle.rethrow, [])
        else:
            notice = f"Taken back: {undone[0].headline}" if undone else "The last choice is taken back."
            self._save(self.saved._replace(battle=battle), self.home, notice=notice)

    def use_own_dice(self, own_dice: bool) -> None:
        self._save(self.saved._replace(own_dice=own_dice), self.shell.page)

    def leave(self) -> None:
        if not self._saving:
            self._return_to(self.home)
            self.shell.back()

    def _save(
        self, saved: SavedBattle, page: Page | None, reports: Sequence[Report] | None = None, notice: str = ""
    ) -> None:
        if self._saving:
            return
        self._saving = True
        origin = self.shell.page
        self.shell.open(_Saving())

        def kept() -> None:
            self.saved, self.notice, self._saving = saved, notice, False
            self._return_to(page)
            if reports is not None and page is self.home and page.is_top:
                self.home.acted(reports)

        def failed(error: StorageError) -> None:
            self._saving = False
            self._return_to(origin)
            self.shell.tell("That was not saved, so it has not happened", str(error))

        def write() -> None:
            try:
                Battles(self.shell.runtime.database).save(saved)
            except StorageError as error:
                self.shell.later(partial(failed, error))
            else:
                self.shell.later(kept)

        self.shell.background(write)

    def _return_to(self, page: Page | None) -> None:
        while (top := self.shell.page) is not page:
            self.shell.back()
            if self.shell.page is top:
                return


class OpenBattlePage(Page):
    """A page about the open battle. It reads the public `roster`."""

    def __init__(self, open_battle: OpenBattle) -> None:
        super().__init__()
        self.open_battle = open_battle

    @property
    def battle(self) -> Battle:
        return self.open_battle.saved.battle

    @property
    def roster(self) -> Roster:
        return self.battle.roster

    def acted(self, reports: Sequence[Report]) -> None:
        """An action has been saved, and this page is on top."""
