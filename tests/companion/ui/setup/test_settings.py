from companion.settings import Settings, load_settings, settings_path


def open_settings(start_app, settings=None, **options):
    app = start_app(settings, **options)
    app.tap("Settings")
    return app


def test_each_touch_is_saved(start_app):
    app = open_settings(start_app)
    app.tap("2", "Turned round", "c–d", "Yes", "100")
    saved = load_settings()
    assert (saved.sound.volume, saved.sound.mute, saved.screen.rotation) == (0.3, False, 180)
    assert (saved.game.aerodrome_files, saved.game.shoot_bombers, saved.game.draw_after) == ("cd", True, 100)
    app.tap("Lying flat", "Fights play out")
    assert (load_settings().screen.layout, load_settings().screen.motion) == ("flat", True)
    app.tap("Off")
    assert load_settings().sound.mute


def test_a_new_brightness_is_shown_on_the_leds_until_the_page_closes(start_app):
    app = open_settings(start_app, simulated=True)
    before = app.table.led_bytes
    app.tap(app.button("1", nth=1))
    assert max(app.table.led_bytes) == 25
    app.tap(app.button("5", nth=1))
    assert max(app.table.led_bytes) == 255
    app.tap(app.button("3", nth=1), "Back")
    assert app.table.led_bytes == before


def test_a_limit_typed_into_the_file_is_offered(start_app):
    assert "75" in open_settings(start_app, Settings().changed("game", draw_after=75)).texts()


def test_a_failure_to_save_is_told(start_app):
    app = open_settings(start_app)
    settings_path().mkdir(parents=True)
    app.tap("Yes")
    assert app.says("Is a directory")
    assert app.runtime.settings.game.shoot_bombers


def test_only_a_real_table_offers_the_wizard(start_app):
    assert not open_settings(start_app, simulated=True).says("Set up the table")
