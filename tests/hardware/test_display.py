import pytest

from hardware.display import Display, touch_display


def connect(root, name, status="connected", number=None):
    folder = root / "sys/class/drm" / name
    folder.mkdir(parents=True)
    (folder / "status").write_text(f"{status}\n")
    (folder / "modes").write_text("800x480\n640x480\n" if status == "connected" else "")
    if number:
        (folder / "connector_id").write_text(f"{number}\n")


@pytest.mark.parametrize(("numbers", "place"), [((32, 42, 100), 1), ((32, 42, 9), 0), ((None,) * 3, 1)])
def test_its_place_counts_only_the_connected_displays_before_it(tmp_path, numbers, place):
    connect(tmp_path, "card1-HDMI-A-1", "disconnected", numbers[0])
    connect(tmp_path, "card1-HDMI-A-2", number=numbers[1])
    connect(tmp_path, "card1-DSI-1", number=numbers[2])
    assert touch_display(tmp_path) == Display(1, place, "DSI-1", "800x480")


def test_on_a_card_of_its_own_it_comes_first(tmp_path):
    connect(tmp_path, "card0-HDMI-A-1", number=32)
    connect(tmp_path, "card2-DSI-2", number=36)
    assert touch_display(tmp_path) == Display(2, 0, "DSI-2", "800x480")


def test_with_only_hdmi_connected_there_is_none(tmp_path):
    connect(tmp_path, "card1-HDMI-A-1")
    connect(tmp_path, "card1-DSI-1", "disconnected")
    assert touch_display(tmp_path) is None
