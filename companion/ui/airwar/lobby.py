"""The way in: a scenario, forces of your own, or a saved battle."""

from collections.abc import Callable
from functools import partial

from kivy.graphics import Color, Rectangle

from companion.art import posters
from companion.art.plotting import playbill
from companion.model.words import dated
from companion.storage.battles import Battles, BattleSummary, SavedBattle
from companion.ui import theme
from companion.ui.airwar.battle import BattlePage
from companion.ui.airwar.briefing import BriefingPage
from companion.ui.airwar.controls import hint, page_of
from companion.ui.airwar.muster import MusterPage
from companion.ui.airwar.open_battle import OpenBattle
from companion.ui.airwar.tables import TablesPage
from companion.ui.cards import poster_texture
from companion.ui.dialogs import confirmation
from companion.ui.illustrated import add_empty_notice, add_scenery
from companion.ui.page import Page
from companion.ui.theme import px
from companion.ui.widgets import Button
from engine import Kind
from engine.airwar.battle import Battle
from engine.airwar.forces import Setup
from engine.airwar.house import HouseRules
from engine.airwar.scenarios import SCENARIOS


class _Playbill(Button):
    """A small poster over a title."""

    def __init__(self, title: str, action: Callable[[], object], number: int) -> None:
        super().__init__(title, action, theme.PLAIN)
        self._number = number

    def paint(self) -> None:
        _, ink = self.paint_plate()
        texture = poster_texture(playbill, int(self.width - px(12)), self._number)
        bottom = self.top - px(6) - texture.height
        Color(1, 1, 1)
        Rectangle(texture=texture, pos=(self.x + px(6), bottom), size=texture.size)
        box = (self.x + px(6), self.y + px(3), self.width - px(12), bottom - self.y - px(5))
        self.write(self.text, 20, ink, box, bold=True)


class AirWarPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._saved: list[BattleSummary] = []
        self._page = 0
        self._muster = MusterPage(Setup(), self._brief)

    @property
    def _battles(self) -> Battles:
        return Battles(self.shell.runtime.database)

    def opened(self) -> None:
        self.shell.fetch(self._battles.summaries, self._list)

    def build(self) -> None:
        add_scenery(self, posters.raid)
        self.header("Air war")
        hint(self, "With your own models, or on the plotting table. Choose a battle, or resume one.")
        self.add(
            Button("The tables", lambda: self.shell.open(TablesPage(HouseRules())), size=15), 684, 8, 108, 44
        )
        ways: dict[str, Callable[[], object]] = {
            setup.title: partial(self._brief, setup) for setup in SCENARIOS
        }
        ways["Buy forces"] = lambda: self.shell.open(self._muster)
        self.row([_Playbill(*way, number) for number, way in enumerate(ways.items())], 8, 88, 784, 158)
        shown, self._page, pages = page_of(self._saved, self._page, 3)
        if not shown:
            add_empty_notice(self, "Battles are saved here as you play.", 262, Kind.THREE_BATTLE_PLANES)
        for place, summary in enumerate(shown):
            state = "Finished" if summary.finished else "In progress"
            note = f"{state}, begun {dated(summary.started, '%d %b %Y, %H:%M')}"
            y = 256 + 56 * place
            self.add(Button(summary.title, partial(self._load, summary), note=note), 8, y, 508, 50)
            self.add(Button("Same forces", partial(self._again, summary)), 524, y, 150, 50)
            self.add(Button("Delete", partial(self._ask_to_delete, summary)), 682, y, 110, 50)
        self.pager(self._page, pages, self._turn_to)

    def _list(self, saved: list[BattleSummary]) -> None:
        if saved != self._saved:
            self._saved = saved
            self.refresh()

    def _brief(self, setup: Setup) -> None:
        self.shell.open(BriefingPage(setup, setup.house, self._start))

    def _start(self, setup: Setup, own_dice: bool) -> None:
        new = SavedBattle(None, Battle(setup, self.shell.runtime.chance().getrandbits(128)), own_dice)
        self.shell.background(partial(self._battles.save, new), partial(self._enter, self.shell.page))

    def _load(self, summary: BattleSummary) -> None:
        self.shell.background(partial(self._battles.load, summary.id), partial(self._enter, self))

    def _enter(self, asker: Page | None, saved: SavedBattle) -> None:
        if self.shell.page is asker:
            self.shell.home(self)
            self.shell.open(BattlePage(OpenBattle(self.shell, saved)))

    def _again(self, summary: BattleSummary) -> None:
        """Buy forces, starting from that battle's forces and house rules."""

        def muster(saved: SavedBattle) -> None:
            if self.is_top:
                setup, house = saved.battle.setup, HouseRules(saved.battle.roster.house.changes)
                self._muster = MusterPage(Setup(setup.red, setup.blue, setup.limit, house), self._brief)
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
