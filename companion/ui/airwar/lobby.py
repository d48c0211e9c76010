"""The way in: the ready-made raid, forces of your own, or a saved battle."""

from functools import partial

from companion.art import posters
from companion.model.words import dated
from companion.storage.battles import Battles, BattleSummary, SavedBattle
from companion.ui import theme
from companion.ui.airwar.battle import BattlePage
from companion.ui.airwar.controls import hint, page_of
from companion.ui.airwar.menu import MenuPage
from companion.ui.airwar.muster import MusterPage
from companion.ui.airwar.open_battle import OpenBattle
from companion.ui.dialogs import confirmation
from companion.ui.illustrated import PictureButton, add_empty_notice, add_scenery
from companion.ui.page import Page
from companion.ui.widgets import Button
from engine import Kind
from engine.airwar.battle import Battle
from engine.airwar.forces import Setup
from engine.airwar.scenario import RAID


class AirWarPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._saved: list[BattleSummary] = []
        self._page = 0
        self._muster = MusterPage(Setup(), self._start)

    @property
    def _battles(self) -> Battles:
        return Battles(self.shell.runtime.database)

    def opened(self) -> None:
        self.shell.fetch(self._battles.summaries, self._list)

    def build(self) -> None:
        add_scenery(self, posters.raid)
        self.header("Air war")
        hint(self, "An umpire for model aircraft, tape measures and dice. Start a battle, or resume one.")
        raid = PictureButton(
            "Start the raid", partial(self._start, RAID), theme.PRIMARY,
            "Bombers and escorts against fighters and flak", Kind.BOMBER,
        )  # fmt: skip
        own = PictureButton(
            "Buy forces", partial(self.shell.open, self._muster), theme.PLAIN,
            "A battle of your own, to a points limit", Kind.GUN_4,
        )  # fmt: skip
        self.row([raid, own], 8, 90, 784, 102)
        shown, self._page, pages = page_of(self._saved, self._page, 4)
        if not shown:
            add_empty_notice(self, "Battles are saved here as you play.", 240, Kind.THREE_BATTLE_PLANES)
        for place, summary in enumerate(shown):
            state = "Finished" if summary.finished else "In progress"
            note = f"{state}, begun {dated(summary.started, '%d %b %Y, %H:%M')}"
            y = 200 + 56 * place
            self.add(Button(summary.title, partial(self._load, summary), note=note), 8, y, 508, 50)
            self.add(Button("Same forces", partial(self._again, summary)), 524, y, 150, 50)
            self.add(Button("Delete", partial(self._ask_to_delete, summary)), 682, y, 110, 50)
        self.pager(self._page, pages, self._turn_to)

    def _list(self, saved: list[BattleSummary]) -> None:
        if saved != self._saved:
            self._saved = saved
            self.refresh()

    def _start(self, setup: Setup) -> None:
        asker = self.shell.page
        new = SavedBattle(None, Battle(setup, self.shell.runtime.chance().getrandbits(128)))
        self.shell.background(partial(self._battles.save, new), partial(self._enter, asker))

    def _load(self, summary: BattleSummary) -> None:
        self.shell.background(partial(self._battles.load, summary.id), partial(self._enter, self))

    def _enter(self, asker: Page | None, saved: SavedBattle) -> None:
        if self.shell.page is not asker:
            return
        open_battle = OpenBattle(self.shell, saved)
        (self.shell.open if asker is self else self.shell.replace)(BattlePage(open_battle))
        if not saved.battle.steps:
            self.shell.open(MenuPage(open_battle))

    def _again(self, summary: BattleSummary) -> None:
        """Buy forces, starting from that battle's forces and house rules."""

        def muster(saved: SavedBattle) -> None:
            if self.is_top:
                setup = saved.battle.setup
                self._muster = MusterPage(
                    Setup(setup.red, setup.blue, setup.limit, saved.battle.roster.house), self._start
                )
                self.shell.open(self._muster)

        self.shell.background(partial(self._battles.load, summary.id), muster)

    def _ask_to_delete(self, summary: BattleSummary) -> None:
        def delete() -> None:
            self.shell.background(partial(self._battles.delete, summary.id), lambda _: self.opened())

        self.shell.open(
            confirmation("Delete this battle?", f"{summary.title} cannot be brought back.", "Delete", delete)
        )

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()
