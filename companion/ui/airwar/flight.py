"""One flight: its move, and whatever else it can do as a unit."""

from functools import partial

from companion.airwar.offers import flight_offers, height_changes
from companion.airwar.wording import flight_facts
from companion.ui import theme
from companion.ui.airwar.controls import fact_card, stepper
from companion.ui.airwar.open_battle import OpenBattle, OpenBattlePage
from companion.ui.airwar.orders import write_orders
from companion.ui.widgets import Button, Selector
from engine.airwar.actions import Move
from engine.airwar.performance import speed
from engine.airwar.roster import Flight


class FlightPage(OpenBattlePage):
    def __init__(self, open_battle: OpenBattle, name: str) -> None:
        super().__init__(open_battle)
        self._name, self._fast, self._feet = name, False, 0

    def build(self) -> None:
        flight = self.roster.flight(self._name)
        self.header(f"{flight.side}’s {flight.name}")
        title = f"{len(self.roster.flying(flight))} × {flight.plan.kind}"
        fact_card(self, title, flight_facts(self.roster, flight), (8, 64, 388, 196))
        self._build_move(flight)
        offers = [self.offer(*offer) for offer in flight_offers(self.roster, flight)]
        self.grid(offers, 3, 8, 276, 784, 94)

    def _build_move(self, flight: Flight) -> None:
        speeds = {
            fast: f"{name}, {speed(self.roster, flight, fast=fast)} mph"
            for fast, name in ((False, "Cruising"), (True, "Maximum"))
        }
        self.add(Selector(speeds, self._fast, self._set_speed), 404, 64, 388, 52)
        if flight.disclosed:
            changes = height_changes(self.roster, flight)
            stepper(
                self, "Height", changes, self._feet, self._set_height, (404, 124, 388, 56), _spell, leap=9
            )
        else:
            orders = Button(
                "Read or change its orders",
                partial(write_orders, self.open_battle, [flight]),
                note="In private",
            )
            self.add(orders, 404, 124, 388, 56)
        move = Move(flight.name, self._fast, self._feet)
        note = self.battle.preview(move).headline or ""
        self.add(self.offer("Move", note, move, theme.PRIMARY), 404, 188, 388, 72)

    def _set_speed(self, fast: bool) -> None:
        self._fast = fast
        self.refresh()

    def _set_height(self, feet: int) -> None:
        self._feet = feet
        self.refresh()


def _spell(feet: int) -> str:
    return f"{'Climb' if feet > 0 else 'Dive'} {abs(feet):,} ft" if feet else "Level"
