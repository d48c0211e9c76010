"""The stage that learns the sensor grid."""

from collections.abc import Callable, Iterable
from functools import partial

from companion.wizard.prompt import BACK, Choice, Mark, Prompt, Simulator, Viewport
from companion.wizard.walk import Survey, Walk
from hardware.cells import CELLS, NAMES, bits_set
from hardware.config import GridKind, wiring_rows
from hardware.grid.sources import Scan

KINDS: dict[GridKind, str] = {"gpio": "The Pi’s pins", "serial": "A Pico, by USB", "none": "No sensors"}
NAMES_LISTED = 5


class GridStage(Viewport):
    def __init__(self, bench: Simulator, finish: Callable[[], None]) -> None:
        super().__init__(bench, finish)
        self.prompt = self._ask_kind
        self._walk = Walk(Scan(0))

    def tick(self, now_ms: float) -> None:
        if self.prompt == self._ask_for_square:
            self._walk.see(self.bench.devices.latest_scan() or Scan(0), now_ms)

    def _ask_kind(self) -> Prompt:
        choices = tuple(Choice(label, partial(self._use, kind)) for kind, label in KINDS.items())
        return Prompt("Sensors", "What are the board’s reed switches wired to?", choices)

    def _use(self, kind: GridKind) -> None:
        self.bench.change("tags", kind="none")  # Its pins or port may clash. A later stage asks again.
        self.bench.change("grid", kind=kind)
        self.bench.devices.set_probing(kind != "none")
        self.prompt = self._ask_to_clear
        if kind == "none":
            self.finish()

    def _ask_to_clear(self) -> Prompt:
        back = self.go_to(BACK, self._ask_kind)
        scan = self.bench.devices.latest_scan()
        if scan is None:
            return Prompt("Sensors", self._absence(), (back,))
        count = len(bits_set(scan.closed | scan.backward))
        still = f" Switches still closed: {count}. If the board is empty, they are stuck." if count else ""
        choices = (
            Choice("The board is empty", self._start),
            Choice("Keep the wiring as it is", self._leave),
            back,
        )
        return Prompt("Sensors", f"Take every piece off the board.{still}", choices)

    def _start(self) -> None:
        if scan := self.bench.devices.latest_scan():
            self._walk = Walk(scan)
            self.prompt = self._ask_for_square

    def _ask_for_square(self) -> Prompt:
        walk = self._walk
        if walk.target is None:
            return self._report()
        marks: dict[int, Mark] = {
            c: "good" if v.forward and not v.backward else "bad" for c, v in walk.visits.items()
        }
        marks[walk.target] = "target"
        title = f"Square {len(walk.visits) + 1} of {CELLS}"
        back = Choice(BACK, walk.back) if walk.visits else self.go_to(BACK, self._ask_to_clear)
        if self.bench.devices.latest_scan() is None:
            return Prompt(title, self._absence(), (back,), marks)
        name = NAMES[walk.target]
        first = (
            Choice(f"It is on {name}", walk.accept)
            if walk.can_accept
            else Choice("Nothing happens", walk.skip)
        )
        early = (self.go_to("Skip the rest", self._report),) if walk.knows_every_line else ()
        return Prompt(title, self._instruction(name), (first, back, *early), marks)

    def _instruction(self, name: str) -> str:
        walk = self._walk
        if len(walk.answering) > 1:
            return f"Several switches answer. Centre one piece on {name}, or try a weaker magnet."
        if walk.answering:
            cell = walk.cell_of(min(walk.answering))
            square = "another square" if cell is None else NAMES[cell]
            return f"That seems to be {square}. Put the piece on {name}."
        if not walk.visits:
            return f"Put one piece on {name}, the corner at Red’s left hand."
        return f"Move the piece to {name}."

    def _absence(self) -> str:
        problem = self.bench.devices.problem("grid")
        return f"{problem} Check its cable." if problem else "Looking for the sensor board."

    def _report(self) -> Prompt:
        survey = self._walk.survey()
        marks: dict[int, Mark] = dict.fromkeys(self._walk.visits, "good")
        marks |= dict.fromkeys(survey.unreadable | survey.no_diode, "bad")
        choices = (
            Choice("Continue", partial(self._keep, survey)),
            self.go_to("Walk again", self._ask_to_clear),
        )
        return Prompt("Sensors checked", _verdict(survey), choices, marks)

    def _keep(self, survey: Survey) -> None:
        aside = survey.unreadable | self.bench.settings.grid.set_aside_cells & survey.unvisited
        names = tuple(NAMES[cell] for cell in sorted(aside))
        self.bench.change("grid", wiring=wiring_rows(survey.cell_of_switch), set_aside=names)
        self._leave()

    def _leave(self) -> None:
        self.bench.devices.set_probing(False)
        self.finish()


def _verdict(survey: Survey) -> str:
    faults = {
        "Dead": survey.dead,
        "Stuck": survey.stuck,
        "Diode the wrong way round": survey.reversed_diode,
        "No diode": survey.no_diode,
    }
    sentences = [f"{fault}: {_listed(cells)}." for fault, cells in faults.items() if cells]
    if survey.unreadable:
        sentences.append("Squares that cannot be read are set aside until you mend them and walk again.")
    if survey.no_diode:
        sentences.append("Fit the diodes before playing, or the board will see pieces that are not there.")
    return " ".join(sentences) or f"All {CELLS - len(survey.unvisited)} squares that you tried work."


def _listed(cells: Iterable[int]) -> str:
    names = [NAMES[cell] for cell in sorted(cells)]
    more = f" and {len(names) - NAMES_LISTED} more" if len(names) > NAMES_LISTED else ""
    return ", ".join(names[:NAMES_LISTED]) + more
