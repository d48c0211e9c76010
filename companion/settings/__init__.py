"""The settings and their file, as docs/settings.md describes them."""

from companion.settings.file import load_settings, salvage_settings, save_settings, settings_path
from companion.settings.model import ScreenSettings, Settings, SoundSettings
from hardware.config import GridSettings, LightSettings, TagSettings

__all__ = [
    "GridSettings",
    "LightSettings",
    "ScreenSettings",
    "Settings",
    "SoundSettings",
    "TagSettings",
    "load_settings",
    "salvage_settings",
    "save_settings",
    "settings_path",
]
