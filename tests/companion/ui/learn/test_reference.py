from companion.learn.chapters import CHAPTERS
from companion.learn.positions import small_game
from companion.settings import Settings
from engine import Rule, Square


def why(app, pieces, move):
    from companion.ui.learn.why import WhyPage

    game = small_game(f"RT d1, {pieces}")
    game.play(move)
    app.open(WhyPage(game.last_outcome()))


def test_why_opens_from_the_game_and_leads_to_the_look_up(start_app):
    from companion.ui.game.start import resume_game

    app = start_app()
    record = small_game("RT d1, BT d12, R7 d5, B4 d7, B1 a9").to_record()
    resume_game(app.shell, app.runtime.games.import_record(record))
    app.wait(1000)
    app.tap(Square.parse("d5"), Square.parse("d6"))
    app.wait(1000)
    app.tap("ATTACK!", "Why?")
    assert app.says("7 beats 4")
    assert app.says("removed from d7")
    app.tap("Who beats whom")
    assert app.says("Blue loses the Battle Plane.")
    app.tap("Back", "I see")
    assert app.says("Range finder")


def test_why_shows_the_gun_and_its_shell(start_app):
    app = start_app()
    why(app, "RS d5, RG3 d4, B9 d7", "d5-d6!")
    assert app.says(Rule.SEARCHLIGHT_FINDS.value)
    assert app.says("d4 › d5 › d6 › d7")


def test_why_speaks_in_general_of_hidden_cards(start_app):
    app = start_app()
    why(app, "R7 d5, B4 d7", "d5-d6")
    assert app.texts().count("A hidden card") == 2
    assert app.says(Rule.NO_ATTACK.value)
    assert app.says(Rule.BALLOON_PASSED.value)


def test_why_explains_moves_without_a_contact(start_app):
    app = start_app()
    why(app, "RT c11", "c11-d12")
    assert app.says(Rule.LANDING.value)
    why(app, "R3 c5", "c5-c6")
    assert app.says(Rule.STEP.value)


def test_every_chapter_opens_and_leaves_the_buttons_within_reach(start_app):
    app = start_app()
    app.tap("Rules")
    for chapter in CHAPTERS:
        app.tap(chapter.title)
        assert all(map(app.says, chapter.points or ["Observation Balloon"]))
        app.tap("Who beats whom")
        assert app.says("Touch the card that moves")
        app.tap("Back")


def test_the_look_up_knows_the_aerodrome_and_the_house_rule(start_app):
    app = start_app(Settings().changed("game", shoot_bombers=True))
    app.tap("Rules", "Who beats whom", "R5", "BT")
    assert app.says("is driven home")
    app.tap("On its aerodrome")
    assert app.says("Blue loses the Troop Carrier.")
    app.tap("RS", "B2")
    assert app.says("Blue loses the Bomber if a gun is in range.")
    assert not app.says("On its aerodrome")
