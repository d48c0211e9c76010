"""What commit 1239745 wrote: a database, a settings file, and `contents.json`, its own reading of the first.

These files stand for what users have on their disks, so they are never made again.
"""

import json
import shutil
from pathlib import Path

from companion.storage.database import database_path

FOLDER = Path(__file__).parent
CONTENTS = json.loads((FOLDER / "contents.json").read_text())
WEDGE_PIN = "1234"


def install_database():
    database_path().parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(FOLDER / "aviation.sqlite3", database_path()))
