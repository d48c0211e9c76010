import pytest

from companion.settings import load_settings, salvage_settings, settings_path


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[sound]\nvolume = 70", "sound.volume cannot be 70"),
        ("[sound]\nvolum = 0.5", "Did you mean sound.volume?"),
        ("\0" * 300, "zero bytes"),
    ],
)
@pytest.mark.parametrize("answer", ["Go on without", "Mend the file"])
def test_a_bad_settings_file_is_explained_and_kept(start_app, text, cause, answer):
    from companion.ui.opening import greet

    path = settings_path()
    path.parent.mkdir(parents=True)
    path.write_text(text)
    settings, faults = salvage_settings()
    app = start_app(settings, settings_faults=faults)
    greet(app.shell)
    assert app.says(cause)
    app.tap(answer, "New game")
    if answer == "Mend the file":
        assert load_settings() == app.runtime.settings
        path = path.with_stem("settings-faulty")
    assert path.read_text() == text


def test_a_page_that_cannot_read_the_database_says_so_once(start_app):
    app = start_app()
    with app.database.transaction() as sql:
        sql.executescript("DROP TABLE games; DROP TABLE battles")
    for page in ("Archive", "Air war"):
        app.tap(page)
        assert app.says("That did not work")
        app.tap("OK", "Back")
        if app.says("That did not work"):
            app.tap("OK")
        assert app.says("New game")


def test_quit_asks_first(start_app):
    app = start_app()
    app.tap("Quit")
    assert app.says("Quit?")
