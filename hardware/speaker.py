"""Finds a USB speaker among the kernel's sound cards."""

from pathlib import Path


def usb_speaker(root: Path = Path("/")) -> int | None:
    """The number of the first USB card that can play. A microphone or a webcam cannot."""
    cards = (usb_id.parent for usb_id in root.glob("proc/asound/card*/usbid"))
    return min(
        (int(card.name.removeprefix("card")) for card in cards if any(card.glob("pcm*p"))), default=None
    )
