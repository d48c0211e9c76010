"""The ready-made scenario, from the home screen to its end, by touch alone."""

from unittest.mock import Mock

from companion.storage.battles import Battles

RESULT = "Red wins: 185 points to 70."  # with the dice of seed 3


def play_out_reports(app):
    app.tap(*(["Return fire", "Fire"] if app.says("Return fire") else []), "Carry on")


def flying(app, flight):
    roster = app.page.roster
    return [plane.name for plane in roster.flying(roster.flight(flight))]


def test_the_raid_is_played_to_its_end(start_app):
    app = start_app(chance=lambda: Mock(getrandbits=lambda _: 3))
    app.tap("Air war", "Start the raid")
    assert app.says("three bombs on the railway yards")
    app.tap("To the battle", "Red’s orders", "Only Red", "E", "Seal", "Seal")
    app.tap("Blue’s orders", "Only Blue", "W", "Seal", "++", "Seal")
    assert not app.says(" ft")

    app.tap("Able", "Radar")
    assert app.says("Able is on radar at 10,000 ft, heading east.")
    app.tap("Baker", "Radar", "End turn")
    app.tap("King", "Sighted from the air", "Love", "Sighted from the air", "Able", "Move")
    assert app.says('Able moves 250" at 250 mph.')

    app.tap("Love 1", "Able 1", "Stern, not evading")
    assert app.says("Needs 7 on two dice: 21 in 36 (58.3%)")
    assert app.says("A free pass from above")
    app.tap("Carry on", "Love 2", "Able 2", "Able climbs to meet it", "Front")
    assert app.says("11: frontal attack; 2 easier: bomber; 1 easier: altitude advantage")
    play_out_reports(app)
    app.tap("Baker 1", "King 1", "Dogfight", "End turn", "Fight this turn", "Carry on")

    last_bomber = flying(app, "Able")[-1]
    app.tap("Able", "Begin bomb run", "Blue flak 2", last_bomber)
    assert app.says("low altitude only")
    app.tap("OK", "Blue flak 1", last_bomber, "In range: fire")
    assert app.says("2 easier: bomber on its bomb run")
    app.tap("Carry on")
    for bomber in flying(app, "Able"):
        if app.page.roster.site("Blue objective").left:
            app.tap(bomber, "Blue objective", "Drop 4 bombs")
            assert app.says("Measure from the aiming point")
            app.tap("Carry on")

    app.tap("Able", "Go home")
    while not app.says("Victory goes by points (house rule)."):
        app.tap(*(["Fight this turn", "Carry on"] if app.says("Fight this turn") else ["End turn"]))
    assert app.says(RESULT)
    app.tap("OK", "Leave")
    assert app.says("Finished")
    (summary,) = Battles(app.database).summaries()
    assert str(Battles(app.database).load(summary.id).battle.roster.result) == RESULT
