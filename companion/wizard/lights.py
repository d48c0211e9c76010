"""The stage that learns the LEDs' colour order and their path over the board."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import get_args

from msgspec.structs import replace

from companion.settings import LightSettings
from companion.wizard.prompt import Choice, Mark, Prompt, Simulator, Viewport
from hardware.cells import CELL_NAMED, FILES, NAMES, RANKS
from hardware.config import Corner, Layout
from hardware.lights.layout import Colour, chain

LAYOUTS: dict[Layout, str] = {
    "overlay": "In a clear overlay",
    "mat": "Under a mat",
    "frame": "In an edge frame",
    "none": "No lights",
}
CHANNELS = {"R": "Red", "G": "Green", "B": "Blue"}
FIRST_BYTE, SECOND_BYTE, WHITE = (255, 0, 0), (0, 255, 0), (255, 255, 255)
RED = FIRST_BYTE


class LightStage(Viewport):
    def __init__(self, bench: Simulator, finish: Callable[[], None]) -> None:
        super().__init__(bench, finish)
        self.prompt = self._ask_layout
        self._before = bench.settings.lights
        self._order = ""

    @property
    def _lights(self) -> LightSettings:
        return self.bench.settings.lights

    def _ask_layout(self) -> Prompt:
        choices = tuple(Choice(label, partial(self._use, layout)) for layout, label in LAYOUTS.items())
        return Prompt("Lights", "Where are the board’s LEDs?", choices)

    def _use(self, layout: Layout) -> None:
        if layout == "none":
            self.bench.change("lights", layout=layout, colour_order=self._before.colour_order)
            self._leave()
            return
        self._order = ""
        brightness = self._lights.brightness or LightSettings().brightness
        self.bench.change("lights", layout=layout, colour_order="RGB", brightness=brightness)
        self._light(range(FILES), FIRST_BYTE, self._ask_colour)

    def _ask_colour(self) -> Prompt:
        if problem := self.bench.devices.problem("lights"):
            return self._advise(f"{problem} Run `aviation doctor` to learn why.")
        choices = [
            Choice(label, partial(self._saw, channel))
            for channel, label in CHANNELS.items()
            if channel not in self._order
        ]
        question = "What colour are they now?" if self._order else "Eight LEDs are lit. What colour are they?"
        return Prompt("Lights", question, (*choices, self.go_to("Nothing is lit", self._advise)))

    def _advise(
        self, advice: str = "Check the 5 V supply, the common ground, and that the data wire goes to DIN."
    ) -> Prompt:
        again = Choice("Try again", partial(self._use, self._lights.layout))
        return Prompt("Lights", advice, (again, Choice("Go on without lights", partial(self._use, "none"))))

    def _saw(self, channel: str) -> None:
        self._order += channel
        if len(self._order) == 1:
            self._light(range(FILES), SECOND_BYTE, self._ask_colour)
        else:
            (last,) = set(CHANNELS) - set(self._order)
            self.bench.change("lights", colour_order=self._order + last)
            self._light([0], WHITE, self._ask_corner)

    def _ask_corner(self) -> Prompt:
        corners = get_args(Corner)
        choices = tuple(Choice(corner, partial(self._start_at, corner)) for corner in corners)
        return Prompt(
            "Lights",
            "One LED is lit. Which corner is it nearest? Rank 1 is Red’s end.",
            choices,
            _targets(corners),
        )

    def _start_at(self, corner: Corner) -> None:
        self.bench.change("lights", corner=corner)
        self._light(range(FILES), WHITE, self._ask_direction)

    def _ask_direction(self) -> Prompt:
        choices = (
            Choice("The short side", partial(self._run_along, "rank", FILES)),
            Choice("The long side", partial(self._run_along, "file", RANKS)),
        )
        return Prompt("Lights", "Along which side of the board do the lit LEDs run?", choices)

    def _run_along(self, along: str, run_length: int) -> None:
        self.bench.change("lights", along=along)
        if self._lights.layout == "frame":
            self._prove()
        else:
            self._light([run_length], WHITE, partial(self._ask_turn, run_length))

    def _ask_turn(self, led: int) -> Prompt:
        squares = {
            NAMES[chain(replace(self._lights, serpentine=serpentine))[led][0]]: serpentine
            for serpentine in (True, False)
        }
        choices = tuple(Choice(name, partial(self._turn, serpentine)) for name, serpentine in squares.items())
        return Prompt("Lights", "Which square is lit?", choices, _targets(squares))

    def _turn(self, serpentine: bool) -> None:
        self.bench.change("lights", serpentine=serpentine)
        self._prove()

    def _prove(self) -> None:
        # In the chain's second run, where any wrong answer would light another square.
        (cell,) = chain(replace(self._lights, layout="overlay"))[RANKS + 1]
        leds = [led for led, cells in enumerate(chain(self._lights)) if cell in cells]
        self._light(leds, RED, partial(self._ask_if_right, NAMES[cell]))

    def _ask_if_right(self, square: str) -> Prompt:
        choices = (Choice("Yes", self._leave), self.go_to("No, start again", self._ask_layout))
        return Prompt("Lights", f"Do the lights mark {square} in red?", choices, _targets([square]))

    def _light(self, leds: Iterable[int], colour: Colour, then: Callable[[], Prompt]) -> None:
        self.bench.devices.show_test_pattern(dict.fromkeys(leds, colour))
        self.prompt = then

    def _leave(self) -> None:
        self.bench.devices.show_test_pattern(None)
        self.finish()


def _targets(names: Iterable[str]) -> dict[int, Mark]:
    return {CELL_NAMED[name]: "target" for name in names}
