"""One aircraft's bombs or strafing."""

from functools import partial

from companion.airwar.wording import fall_facts
from companion.ui import theme
from companion.ui.airwar.controls import stepper
from companion.ui.airwar.open_battle import OpenBattle, OpenBattlePage
from companion.ui.airwar.plot import FallPlot
from companion.ui.widgets import Button, Text
from engine.airwar.actions import BeginRun, Bomb, Strafe
from engine.airwar.actions.ground import aim_at, drops_part_loads
from engine.airwar.bombsight import GroundTarget, strafing_score
from engine.airwar.roster import Aircraft, Flight
from engine.airwar.umpire import counted


class GroundPage(OpenBattlePage):
    """For a flight whose orders are disclosed. With no `site`, the players choose an aiming point."""

    def __init__(self, open_battle: OpenBattle, plane: str, site: str | None) -> None:
        super().__init__(open_battle)
        self._plane, self._site = plane, site
        self._count = self.roster.plane(plane).bombs

    def build(self) -> None:
        plane = self.roster.plane(self._plane)
        flight = self.roster.flight_of(plane)
        self.header(f"{plane.name} attacks {self._site or 'the ground'}")
        if plane.bombs:
            fall = aim_at(self.roster, flight, self.roster.site(self._site) if self._site else None)
            self.add(FallPlot(fall), 8, 64, 408, 408)
            self.add(Text(fall_facts(fall), 16, theme.MIST, align="left"), 428, 62, 364, 60)
        else:
            sentence = f"{plane.name} has no bombs. Record any strafing hits on a battery from the roster."
            self.add(Text(sentence, 18, theme.MIST), 28, 64, 368, 408)
        if not flight.on_run:
            run = self.offer(
                "Begin the run", "Flak fires, then the attack", BeginRun(flight.name), theme.PRIMARY
            )
            self.add(run, 424, 372, 368, 100)
            return
        if plane.bombs:
            self._build_bombs(plane, flight)
        if pairs := self.roster.house.figure(flight.plan.kind, "strafing") // 2:
            self.add(
                Text(f"{2 * pairs} guns (house rule), and one die for each pair", 14, theme.MIST),
                424,
                262,
                368,
                24,
            )
            self.grid([self._strafing(target) for target in GroundTarget], 1, 424, 288, 368, 56)

    def _build_bombs(self, plane: Aircraft, flight: Flight) -> None:
        if drops_part_loads(flight.plan.kind, self.roster.house):
            stepper(
                self,
                "Bombs to drop",
                range(1, plane.bombs + 1),
                self._count,
                self._choose,
                (424, 128, 368, 52),
            )
        bomb = Bomb(plane.name, self._count, self._site)
        drop = Button(
            f"Drop {counted(self._count, 'bomb')}",
            partial(self.open_battle.attempt, bomb),
            theme.PRIMARY,
            size=22,
        )
        self.add(drop, 424, 188, 368, 66)

    def _strafing(self, target: GroundTarget) -> Button:
        return self.offer(f"Strafe {target}", str(strafing_score(target)), Strafe(self._plane, target))

    def _choose(self, count: int) -> None:
        self._count = count
        self.refresh()
