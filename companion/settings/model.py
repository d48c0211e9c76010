"""Every setting, with its default. The device sections are in `hardware.config`."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.model.options import HouseRules
from hardware.config import Fraction, GridSettings, LightSettings, Switch, TagSettings
from hardware.pins import UART_PINS

HEADER_UARTS = ("/dev/serial0", "/dev/ttyAMA0", "/dev/ttyS0")
PUBLIC_ADDRESS = (
    r"\A(https?://[A-Za-z0-9.-]{1,100}(:[0-9]{1,4}|:[1-5][0-9]{4})?(/[A-Za-z0-9._~-]{1,30}){0,3}/?)?\Z"
)


class SoundSettings(Struct, frozen=True):
    volume: Fraction = 0.7
    mute: Switch = False


class ScreenSettings(Struct, frozen=True):
    rotation: Literal[0, 90, 180, 270] = 0
    layout: Literal["upright", "flat"] = "upright"
    motion: Switch = True

    def rotation_for(self, width: int, height: int) -> int:
        """The rotation for a panel of this size, with a quarter turn more if it would be left upright."""
        upright = (height > width) != (self.rotation in (90, 270))
        return (self.rotation + 90 * upright) % 360


class PhoneSettings(Struct, frozen=True):
    public_address: Annotated[
        str, Meta(pattern=PUBLIC_ADDRESS, description='an address such as "https://table.example.org/"')
    ] = ""


class SetupSettings(Struct, frozen=True):
    done: Switch = False


class Settings(Struct, frozen=True):
    grid: GridSettings = GridSettings()
    tags: TagSettings = TagSettings()
    lights: LightSettings = LightSettings()
    sound: SoundSettings = SoundSettings()
    screen: ScreenSettings = ScreenSettings()
    game: HouseRules = HouseRules()
    phones: PhoneSettings = PhoneSettings()
    setup: SetupSettings = SetupSettings()

    def __post_init__(self) -> None:
        if self.tags.kind == "none":
            return
        if self.grid.kind == "serial" and self.grid.port == self.tags.port:
            raise ValueError("grid.port and tags.port are the same. Give each device its own port.")
        taken = UART_PINS.intersection(self.grid.file_pins + self.grid.rank_pins)
        if self.grid.kind == "gpio" and self.tags.port in HEADER_UARTS and taken:
            raise ValueError(
                f"Pin {min(taken)} is used twice, by the grid and by tags.port. Give the grid another pin."
            )

    def changed(self, section: str, **values: object) -> Self:
        """A copy with new values in one section: `settings.changed("sound", mute=True)`."""
        return replace(self, **{section: replace(getattr(self, section), **values)})
