import re
from pathlib import Path

import pytest

from companion.model.errors import UserError
from companion.settings import (
    ScreenSettings,
    Settings,
    load_settings,
    salvage_settings,
    save_settings,
    settings_path,
)
from companion.settings.validate import KEYS
from hardware.config import wiring_rows

MANUAL = Path(__file__).parents[3] / "docs/settings.md"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def test_no_file_means_the_defaults_unless_it_was_named(path):
    assert load_settings() == Settings()
    with pytest.raises(UserError, match="no such settings file"):
        load_settings(path)


def test_a_file_as_people_type_and_save_it(path):
    text = '[grid]\nkind = "GPIO"\nset_aside = ["D6"]\n[lights]\nbrightness = 1\ncolour_order = "rgb"'
    path.write_text(text, "utf-8-sig", newline="\r\n")
    settings = load_settings(path)
    assert (settings.grid.kind, settings.grid.set_aside_cells) == ("gpio", {43})
    assert (settings.lights.brightness, settings.lights.colour_order) == (1, "RGB")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[lights]\nbrightness = 50", "lights.brightness cannot be 50. Use a number from 0 to 1"),
        ("[lights]\nbrightness = nan", "lights.brightness cannot be nan"),
        ("[lights]\ncolor_order = 'RGB'", "Did you mean lights.colour_order?"),
        ("[light]\nlayout = 'mat'", "Did you mean lights?"),
        ("volume = 1", "Put it under [sound]."),
        ("[sound]\nmute = 'yes'", "Use true or false."),
        ("[grid]\nkind = 'usb'", 'Use one of "none", "gpio", "serial".'),
        ("[grid]\nkind = gpio", "line 2"),
        ("[grid]\nfile_pins = [4, 5]", "grid.file_pins cannot be [4, 5]. Use 8 BCM pin numbers"),
        ("[grid]\nfile_pins = [4,5,6,7,8,9,12,13]", "13 is used twice, in grid.file_pins and grid.rank_pins"),
        ("[grid]\nfile_pins = [4,5,6,7,8,9,12,10]", "pin 10, which carries the LED data"),
        ("[grid]\nkind='gpio'\nfile_pins=[4,5,6,7,8,9,12,15]\n[tags]\nkind='barcode'", "15 is used twice"),
        ("[grid]\nkind='serial'\nport='/dev/serial0'\n[tags]\nkind='barcode'", "its own port"),
        ("[grid]\nset_aside = ['j4']", "grid.set_aside has 'j4', which is not a square"),
        ("[grid]\nwiring = ['a1 a1']", "has a1 2 times"),
        ("[game]\naerodrome_files = 'df'", "game.aerodrome_files cannot be 'df'"),
        pytest.param("#" * 200_000, "too long", id="long"),
        pytest.param("a = " + "[" * 5000, "not valid TOML", id="deep"),
    ],
)
def test_an_error_names_the_key_and_the_cure(path, text, message):
    path.write_text(text)
    with pytest.raises(UserError, match=re.escape(message)):
        load_settings(path)


@pytest.mark.parametrize("key", KEYS)
def test_every_key_has_a_cure_and_a_place_in_the_manual(path, key):
    path.write_text(f"{key} = 1979-05-27")
    with pytest.raises(UserError, match=rf"{key} cannot be .*\. Use \w"):
        load_settings(path)
    assert f"`{key}`" in MANUAL.read_text()


def test_the_manuals_example_loads(path):
    path.write_text(re.search(r"```toml\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1])
    assert load_settings(path).grid.kind == "gpio"


def test_another_encoding_is_named(path):
    path.write_text("[sound]", "utf-16")
    with pytest.raises(UserError, match="UTF-8"):
        load_settings(path)


@pytest.mark.parametrize(
    "text",
    [
        "# Mine\n[sound]\nvolume = 0.2  # The baby sleeps\n",
        "# Mine\nsound.volume = 0.2  # The baby sleeps\ngrid.kind = 'gpio'",
        "# Mine\nsound = {volume = 0.2}  # The baby sleeps\ngrid = {kind = 'gpio'}\n",
    ],
)
def test_saving_keeps_comments(path, text):
    path.write_text(text)
    settings = load_settings(path).changed("sound", volume=0.4, mute=True).changed("screen", rotation=180)
    settings = settings.changed("grid", wiring=wiring_rows(range(95, -1, -1)))
    save_settings(settings, path)
    assert load_settings(path) == settings
    assert re.findall("#.*", path.read_text()) == ["# Mine", "# The baby sleeps"]


def test_the_first_save_writes_only_what_differs():
    save_settings(Settings().changed("sound", mute=True))
    assert settings_path().read_text().split() == ["[sound]", "mute", "=", "true"]


@pytest.mark.parametrize(
    "fault",
    [
        "volume = 70",
        "volum = 0.5",
        "volume = loud",
        "volume = “0.5”",
        "mute = true",
        "[light]\nx = 1",
        "x = [",
    ],
)
def test_a_fault_costs_only_its_own_setting_and_its_file_is_kept(path, fault):
    path.write_text(text := f"[grid]\nkind = 'gpio'\n[sound]\nmute = true\n{fault}\n")
    settings, faults = salvage_settings(path)
    assert (settings, len(faults)) == (Settings().changed("grid", kind="gpio").changed("sound", mute=True), 1)
    save_settings(settings, path)
    assert load_settings(path) == settings
    assert path.with_name("settings-faulty.toml").read_text() == text


@pytest.mark.parametrize(
    ("size", "rotation", "turned"),
    [
        ((800, 480), 0, 0),
        ((800, 480), 180, 180),
        ((720, 1280), 0, 90),
        ((720, 1280), 180, 270),
        ((720, 1280), 270, 270),
    ],
)
def test_both_displays_end_up_wide(size, rotation, turned):
    assert ScreenSettings(rotation).rotation_for(*size) == turned
