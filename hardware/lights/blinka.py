"""The neopixel library, kept clear of two faults in the Pi's back ends."""

import sys
from typing import Any

from hardware.cells import CELLS

WS281X_BACK_END = "adafruit_blinka.microcontroller.bcm283x.neopixel"


def claim_strip(pin: Any) -> Any:
    """Call this once for a pin, and keep the result for good.

    Making a strip takes the pin back from the PIO block of a Pi 5, whose library hands it over only once.
    """
    import neopixel

    return neopixel.NeoPixel(pin, CELLS, auto_write=False, pixel_order=neopixel.RGB)


def send(strip: Any) -> None:
    try:
        strip.show()
    except RuntimeError as error:
        if "ws2811_render" not in str(error):
            _forget_failed_start()
        raise


def _forget_failed_start() -> None:
    """On a Pi 3 or 4, Blinka keeps a driver that failed to start, and using it again kills the process."""
    back_end: Any = sys.modules.get(WS281X_BACK_END)
    if back_end and back_end._led_strip is not None:
        back_end.ws.delete_ws2811_t(back_end._led_strip)
        back_end._led_strip = None
