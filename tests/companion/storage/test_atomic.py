import os

import pytest

from companion.settings import Settings, save_settings
from companion.storage.atomic import write_atomically


@pytest.fixture
def synced(monkeypatch):
    """For each folder that has been synced, the names that a power cut would leave in it."""
    names, real_sync = {}, os.fsync

    def sync(descriptor):
        real_sync(descriptor)
        if os.path.isdir(descriptor):  # noqa: PTH112 - a Path cannot be a descriptor
            names[os.fstat(descriptor).st_ino] = os.listdir(descriptor)  # noqa: PTH208

    monkeypatch.setattr(os, "fsync", sync)
    return lambda folder: names.get(folder.stat().st_ino)


def test_the_first_settings_and_their_new_folders_outlast_a_power_cut(tmp_path, synced):
    save_settings(Settings().changed("setup", done=True), tmp_path / "config/aviation/settings.toml")
    assert synced(tmp_path) == ["config"]
    assert synced(tmp_path / "config") == ["aviation"]
    assert synced(tmp_path / "config/aviation") == ["settings.toml"]


def test_a_folder_that_cannot_be_synced_still_takes_the_file(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "open", refuse)
    write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"
