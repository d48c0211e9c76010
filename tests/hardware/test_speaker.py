from hardware.speaker import usb_speaker


def fit(root, card, *names):
    for name in names:
        (root / f"proc/asound/card{card}" / name).mkdir(parents=True)


def test_only_a_usb_card_that_can_play_is_a_speaker(tmp_path):
    fit(tmp_path, 0, "pcm0p")
    fit(tmp_path, 1, "usbid", "pcm0c")
    assert usb_speaker(tmp_path) is None
    fit(tmp_path, 10, "usbid", "pcm0p")
    fit(tmp_path, 2, "usbid", "pcm0p", "pcm0c")
    assert usb_speaker(tmp_path) == 2
