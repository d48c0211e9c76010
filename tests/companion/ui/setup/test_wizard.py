import pytest

from companion.settings import LightSettings, load_settings
from companion.wizard.walk import DWELL_MS, ROUTE
from engine import Square
from hardware.cells import CELLS, NAMES
from hardware.simulated import SimulatedTable

TURNED_ROUND = tuple(reversed(range(CELLS)))


@pytest.fixture
def app(start_app, monkeypatch):
    """A first run, on a table that was built the other way round."""
    from companion.ui.opening import greet

    monkeypatch.setattr("companion.ui.setup.wizard.TICK_S", 0)
    lights = LightSettings("overlay", "h12", "rank", colour_order="GRB")
    app = start_app(simulated=SimulatedTable(wiring=TURNED_ROUND, lights=lights))
    app.runtime.wired = True
    greet(app.shell)
    app.settle()
    return app


def test_the_first_run_learns_the_table_and_saves_it(app):
    app.table.kill(2)
    app.tap("The Pi’s pins", "The board is empty")
    for cell in ROUTE[:24]:
        assert app.says(NAMES[cell])
        app.table.arrange({cell})
        app.wait(DWELL_MS)
        if cell == 2:
            app.tap("Nothing happens")
    app.tap("Skip the rest")
    assert app.says("Dead: c1.")
    app.tap(
        "Continue", "In a clear overlay", "Green", "Red", "h12", "The short side", Square.parse("a11"), "Yes"
    )
    app.tap("Barcode or QR", "The Pi’s pins")
    app.table.scan_tag("anything")
    app.settle()
    assert app.says("The table is ready")
    saved = load_settings()
    assert (saved.grid.cell_of_switch, saved.grid.set_aside) == (TURNED_ROUND, ("c1",))
    assert saved.lights == LightSettings("overlay", "h12")
    assert (saved.tags.kind, saved.setup.done) == ("barcode", True)
    assert app.runtime.session.context.closed == app.table.occupied


def test_leaving_changes_nothing_and_settings_leads_back(app):
    app.tap("No sensors", "In an edge frame", "Leave", "Carry on")
    assert app.says("What colour")
    app.tap("Leave", "Leave")
    assert (load_settings().lights.layout, load_settings().setup.done) == ("none", True)
    assert not any(app.table.led_bytes)
    app.tap("Settings", "Set up the table")
    assert app.says("reed switches")
