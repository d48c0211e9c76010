import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

# These take root and many minutes, so they are collected only under `make boot-test`.
if "AVIATION_BOOT_CACHE" not in os.environ:
    collect_ignore_glob = ["*"]


@pytest.fixture(scope="session")
def disk():
    from tests.boot.disk import build_disk

    return build_disk(Path(os.environ["AVIATION_BOOT_CACHE"]).resolve())


@pytest.fixture
def album(request):
    """The folder that keeps a test's screenshots and journal."""
    folder = request.config.rootpath / "build/boot-screens" / request.node.name.removeprefix("test_")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def switch_on(disk, album, tmp_path):
    """Boots a newly installed table. Another call cuts its power and boots it again, from the same drive."""
    from tests.boot.machine import Machine, Output
    from tests.boot.visitor import Visitor

    drive = tmp_path / "drive.qcow2"
    subprocess.run(
        ["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", disk.image, drive], check=True
    )

    def boot(size=(800, 480), output=None, **options):
        power.close()
        machine = power.enter_context(Machine(disk, drive, album / "journal.log", size, **options))
        return Visitor(machine, album, turn=270 if size[1] > size[0] else 0, output=output or Output())

    with ExitStack() as power:
        yield boot
    drive.unlink()
