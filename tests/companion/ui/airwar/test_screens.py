from dataclasses import replace

import pytest

from companion.airwar.shopping import made_of
from companion.storage.battles import Battles
from engine.airwar.actions import BeginRun, Challenge
from engine.airwar.battle import Battle
from engine.airwar.flak import Mount, Weapon
from engine.airwar.forces import Arm, BatteryPlan, ColumnPlan, Force, Load, Side
from engine.airwar.geometry import Heading, Point
from engine.airwar.kinds import Kind
from engine.airwar.scenarios import RAID
from engine.airwar.sequence import Topic
from tests.air_tour import drag, played_to, table_of
from tests.engine.airwar.skies import duel, flight, misses, mustered, plotted, seal, sighted, until
from tests.released.files import install_database

FIGHTER = [flight(Kind.FIGHTER)]


def step(app, label, sign, times=1):
    for _ in range(times):
        app.tap(*[w for w in app.widgets() if label in getattr(w, "label", "") and w.text == sign])


def stored(app):
    battles = Battles(app.database)
    return battles.load(battles.summaries()[0].id).battle


def written(app):
    return [writing.text for widget in app.widgets() for writing in getattr(widget, "writings", ())]


@pytest.mark.parametrize("on_the_table", [True, False])
def test_four_bombers_bomb_in_three_taps(resume, on_the_table):
    bombers = [flight(Kind.MEDIUM_BOMBER, 4)]
    places = {"places": {"Able": (60, 24, 9000, Heading.E)}, "sites": {"Blue objective": (60, 24)}}
    app = resume(until(plotted(bombers, **places) if on_the_table else sighted(bombers), Topic.RUN))
    app.tap("Begin the run", "Drop 24 bombs")
    assert app.says("Able drops 24 bombs on Blue objective")
    app.tap("Carry on")
    assert not any(plane.bombs for plane in stored(app).roster.planes.values())


def test_two_forces_of_eleven_aircraft_and_four_guns_are_bought_in_twenty_taps(start_app):
    app = start_app()
    app.tap("Air war", "Buy forces")
    red = ["Medium bomber", "×4", "2/3 load", "Fighter", "×2", "Belly tanks", "2/3 time"]
    aircraft = ["Blue", "Fighter", "×3", "Twin fighter", "×2"]
    ground = ["Heavy flak", "×2", "Light flak", "×2", "Multiple", "Radar", "Objective"]
    taps = [*red, *aircraft, *ground, "To the briefing"]
    assert len(taps) == 20
    app.tap(*taps, "Begin")
    setup = stored(app).setup
    assert [(plan.kind, plan.count, plan.load, plan.thirds(setup.house)) for plan in setup.red.flights] == [
        (Kind.MEDIUM_BOMBER, 4, Load.BOMBS, 2),
        (Kind.FIGHTER, 2, Load.TANKS, 2),
    ]
    assert [str(plan) for plan in setup.blue.flights] == ["3 × fighter", "2 × twin-engined fighter"]
    guns = (BatteryPlan(Weapon.HEAVY, weapons=2), BatteryPlan(Weapon.LIGHT, Mount.MULTIPLE, 2))
    assert (setup.blue.batteries, setup.blue.radar, setup.blue.objective) == (guns, True, 3)


def test_forces_are_bought_to_the_limit(start_app):
    app = start_app()
    app.tap("Air war", "Buy forces", "Biplane", "Remove", "Heavy bomber", "×3")
    step(app, "Flexible guns", "−")
    assert app.says("Red is 60 points over the limit of 300.")
    assert not app.button("To the briefing").enabled
    step(app, "Points limit", "+", 2)
    app.tap("Blue", "Vehicles", "×7", "House rules")
    step(app, "usually together", "+")
    app.tap("Back", "Back", "Buy forces", "To the briefing", "Our own dice", "Begin")
    setup = stored(app).setup
    assert setup.red.flights == (flight(Kind.HEAVY_BOMBER, 3, miles=200, extra_flexible=-1),)
    assert (setup.blue.columns, setup.house["turn order"]) == ((ColumnPlan(Arm.VEHICLES, 7),), "Red first")
    drag(app, "Blue vehicles", Point(0, 30))
    assert stored(app).roster.site("Blue vehicles").at == pytest.approx((42, 30), abs=0.2)


def test_a_drag_is_held_to_the_allowance_and_says_what_comes_within_reach(resume):
    places = {"Able": (10, 24, 9000, Heading.N), "King": (32, 24, 9000, Heading.E)}
    app = resume(until(plotted(FIGHTER, [flight(Kind.LIGHT_BOMBER)], places=places), Topic.MOVE, "Able"))
    drag(app, "Able", Point(60, 24))
    assert app.says('17.5" of 17.5"')
    assert app.says("In reach: King from astern.")
    app.tap("−")
    assert app.says('5.8" of 5.8"')
    assert not app.says("In reach")
    app.tap("Fly")
    able = stored(app).roster.flight("Able")
    assert (able.at, able.altitude, able.heading) == (pytest.approx((15.83, 24), abs=0.05), 8500, Heading.E)


def test_a_move_says_why_a_flight_in_range_is_out_of_reach(resume):
    places = {"Able": (10, 24, 11_000, Heading.E), "King": (28, 24, 9000, Heading.E)}
    app = resume(until(plotted(FIGHTER, [flight(Kind.LIGHT_BOMBER)], places=places), Topic.MOVE, "Able"))
    assert app.says("King is at 9,000 ft, and Able is held to 11,000 ft this turn.")


def test_a_drag_paints_nothing_afresh_and_the_table_rests_when_nothing_moves(resume, monkeypatch):
    from companion.ui.widgets import Drawn

    app = resume(played_to(RAID, Topic.MOVE))
    table, painted = table_of(app), []
    finger = app.press(table)
    before = app.screenshot().tobytes()
    monkeypatch.setattr(Drawn, "repaint", painted.append)
    app.slide(finger, table.to_window(*table.pixels(Point(4, 10))))
    assert app.screenshot().tobytes() != before
    assert not painted
    app.wait(300)
    assert not app.shell.get_root_window().canvas.needs_redraw
    monkeypatch.undo()
    app.release(finger)


def test_the_umpire_asks_before_a_shot_is_given_up(resume):
    app = resume(played_to(RAID, Topic.FLAK))
    app.tap("Hold fire", "Go back")
    assert stored(app).call.topic is Topic.FLAK
    app.tap("Hold fire", "Give it up")
    assert app.says("Blue flak 1 holds its fire.")


def test_a_counter_on_the_table_narrows_the_choice_to_itself(resume):
    places = {
        "Able": (30, 24, 9000, Heading.N),
        "King": (35, 24, 9000, Heading.E),
        "Love": (25, 24, 9000, Heading.E),
    }
    app = resume(until(plotted(FIGHTER, FIGHTER * 2, places=places), Topic.ATTACK, "Able"))
    assert app.says("King from astern")
    table = table_of(app)
    app.tap(table.to_window(*table.pixels(Point(25, 24))))
    assert (app.says("Love from the front"), app.says("King from astern")) == (True, False)


def test_own_dice_can_be_corrected_before_they_count_and_after_but_only_for_that_shot(resume):
    app = resume(duel(Kind.FIGHTER, Kind.TWIN, 1), own_dice=True)
    app.tap("King from the side", "Counter-attack", "5", "Correct the last throw", "12", "4", "Carry on")
    assert [plane.hits for plane in stored(app).roster.planes.values()] == [0, 1]
    app.tap("Log", "meet head on")
    assert app.says("King 1 is damaged: 1 of 2 hits.")
    app.tap("Carry on", "Back", "Undo")
    assert app.says("Correct your dice")
    app.tap("2", "Back")
    assert stored(app).roster.plane("King 1").hits == 1
    app.tap("Menu", "The umpire rolls", "To the battle", "Undo", "2", "4", "Carry on")
    assert stored(app).roster.plane("King 1").hits == 0


def test_undo_is_out_of_use_after_the_umpires_dice(resume):
    app = resume(duel(Kind.FIGHTER, Kind.HEAVY_BOMBER))
    assert app.button("Undo").enabled
    app.tap("King from astern", "Carry on")
    assert not app.button("Undo").enabled


@pytest.mark.parametrize("flights", [1, 3])
def test_a_dogfights_results_are_on_one_page(resume, flights):
    battle = sighted([flight(Kind.BIPLANE, 4)] * flights, [flight(Kind.FIGHTER, 4)] * flights, objective=1)
    while battle.call.topic is not Topic.DOGFIGHT:
        leading = [o for o in battle.call.options if isinstance(o, Challenge) and o.enemy in ("Able", "King")]
        misses(battle, (leading or battle.call.options)[0])
    app = resume(battle)
    while not app.says("Carry on"):
        app.tap("Fight on")
    rolls = next(report.rolls for report in stored(app).log[::-1] if report.rolls)
    assert len(rolls) >= 7 * flights
    assert sum(len(widget.rolls) for widget in app.widgets() if hasattr(widget, "rolls")) == len(rolls)
    assert "›" not in app.texts()


def test_what_cannot_be_saved_has_not_happened(resume):
    app = resume(duel(Kind.FIGHTER, Kind.HEAVY_BOMBER))
    with app.database.transaction() as sql:
        sql.execute("PRAGMA query_only = ON")
    app.tap("King from the side")
    assert app.says("was not saved")
    assert app.says("read-only")
    with app.database.transaction() as sql:
        sql.execute("PRAGMA query_only = OFF")
    app.tap("OK", "King from the side")
    assert len(stored(app).log[-1].rolls) == 1


def test_nothing_is_shown_or_accepted_until_the_save_is_done(resume, monkeypatch):
    app = resume(duel(Kind.FIGHTER, Kind.HEAVY_BOMBER))
    side, front, waiting = app.button("from the side"), app.button("from the front"), []
    monkeypatch.setattr(app.shell, "background", waiting.append)
    app.tap(side, front)
    assert not app.texts()
    (write,) = waiting
    write()
    app.settle()
    assert app.says("11: side attack")


def test_public_screens_are_the_same_wherever_a_hidden_flight_is(resume):
    def pictures(*secret):
        places = {"Able": secret, "King": (60, 40, 9000, Heading.S)}
        battle = plotted(FIGHTER, FIGHTER, places=places, hidden=["Able"], sites={"Blue objective": (65, 5)})
        seen = []
        with resume(battle) as app:
            for label in ("−", "Fly", "Change orders", "Cancel", "Roster", "Able", "OK", "Back", "Log"):
                app.tap(label)
                seen.append(app.screenshot().tobytes())
        return seen

    assert pictures(5, 5, 500, Heading.N) == pictures(30, 44, 4500, Heading.SW)


def test_orders_are_read_and_changed_behind_the_curtain(resume):
    app = resume(Battle(replace(RAID, plotted=True), 1))
    app.tap("Red’s orders")
    assert app.says("Blue, please look away")
    app.tap("Only Red", "−−", "−−", "NE")
    drag(app, "Able", Point(30, 10))
    app.tap("Next flight", "Seal")
    orders = [stored(app).sealed_orders(name) for name in ("Able", "Baker")]
    assert [each[:2] for each in orders] == [(4000, Heading.NE), (4000, Heading.E)]
    assert orders[0].at == pytest.approx((3, 10), abs=0.2)
    app.tap("Blue’s orders", "Only Blue")
    assert not {"Able", "Baker"} & set(table_of(app).markers)
    app.tap("Next flight", "Seal")
    assert not {"Able", "Baker", "King", "Love"} & set(table_of(app).markers)


def test_the_fall_of_bombs_is_drawn_to_scale(resume):
    battle = until(
        sighted(
            [flight(Kind.DIVE_BOMBER)],
            feet=2000,
            objective=0,
            columns=[ColumnPlan(Arm.TROOPS)],
            house={"medium burst": 3},
        ),
        Topic.RUN,
    )
    battle.act(BeginRun("Able"))
    app = resume(battle, own_dice=True)
    app.tap("Another model", "Drop 1 bomb", "6", "2")
    assert app.says('2.5" right, 1.5" short')
    (plot,) = [widget for widget in app.widgets() if hasattr(widget, "fall")]
    picture = app.screenshot()

    def in_burst(right, over):
        x, y = plot.to_window(*plot.at(right, over))
        red, _, blue = picture.getpixel((round(x), picture.height - round(y)))
        return red - blue > 50

    assert [in_burst(2.5 + inches, -1.5) for inches in (-3.2, -2.8, 2.8, 3.2)] == [False, True, True, False]
    assert [in_burst(2.5, -1.5 + inches) for inches in (-3.2, -2.8, 2.8, 3.2)] == [False, True, True, False]


def test_with_models_a_stray_bomb_is_recorded_once_it_has_fallen(resume):
    app = resume(until(sighted([flight(Kind.LIGHT_BOMBER)]), Topic.RUN))
    app.tap("Blue objective")
    assert not app.says("Record a hit")
    app.tap("OK", "Begin the run")
    app.tap(app.button("Drop 3 bombs", 1), "Carry on")
    app.tap(app.button("Blue objective", 1))
    assert app.says("1 of 4 hits")
    app.tap("Nothing else is hit")
    assert stored(app).roster.turn == 2


def many_hidden(y=4):
    """Red is asked whether any of eight low flights is seen."""
    battle = mustered(FIGHTER * 8, FIGHTER)
    names = [each.name for each in battle.roster.airborne(Side.RED)]
    orders = {name: (1000, Heading.E, Point(2, y + 5 * place)) for place, name in enumerate(names)}
    return seal(battle, **orders, King=(9000, Heading.W, Point(70, 24), False, True))


def test_with_models_an_owner_reads_its_places_in_private_and_has_the_usual_answer_in_view(resume):
    app = resume(many_hidden())
    app.tap("More: 1 of 3", "Nothing is seen", "Fly", "Where are they?")
    assert app.says("Blue, please look away")
    app.tap("Only Red")
    assert app.says('Able: 16" east, 4" north')
    app.tap("Done")
    assert not app.says("north")
    app.tap("Able ›", "Able is sighted")
    assert stored(app).roster.flight("Able").disclosed


def test_with_models_the_look_out_is_the_same_wherever_the_hidden_flights_are(resume):
    def picture(y):
        with resume(many_hidden(y)) as app:
            return app.screenshot().tobytes()

    assert picture(4) == picture(9)


def test_every_purchase_fits_its_button(start_app):
    from companion.ui.airwar.muster import MusterPage

    app = start_app()
    plans = [flight(kind, 4) for kind in Kind] + [BatteryPlan(w, mount, 4) for w in Weapon for mount in Mount]
    for first in range(0, len(plans), 6):
        app.shell.open(MusterPage(replace(RAID, red=made_of(Force(()), plans[first : first + 6])), print))
        app.settle()
        app.tap("Radar")  # the driver looks for clipped text after every touch


def test_a_house_rule_changes_during_a_battle_and_the_tables_follow(resume):
    app = resume(duel(Kind.FIGHTER, Kind.FIGHTER))
    app.tap("Menu", "House rules", "Bombs and flak")
    step(app, "usually overall", "+")
    app.tap("Back", "The tables")
    assert {'30"×42"', "Dogfight shot", "Tail pass"} <= set(written(app))


@pytest.mark.parametrize("on_the_table", [True, False])
def test_the_largest_forces_fit(resume, on_the_table):
    forces = [flight(Kind.TWIN, 4)] * 8, [flight(Kind.HEAVY_BOMBER, 4)] * 8
    ground = {"batteries": [BatteryPlan(Weapon.LIGHT)] * 6, "columns": [ColumnPlan(Arm.TROOPS)] * 4}
    names = mustered(*forces).roster.flights
    places = dict.fromkeys(names, (36, 24, 9000, Heading.N))
    battle = plotted(*forces, places=places, **ground) if on_the_table else sighted(*forces, **ground)
    app = resume(until(battle, Topic.ATTACK))
    app.tap(app.button("More: 1 of 2", -1))
    app.tap(*([] if on_the_table else ["Roger ›"]), "Roger from astern")
    assert app.says("attacks Roger from astern")
    app.tap("Carry on", *([] if on_the_table else ["Fire", "Carry on"]), "Menu", "End the battle", "End it")
    assert app.says("of 32 aircraft")


def test_a_battle_of_the_first_release_goes_on_and_its_forces_start_afresh_under_todays_rules(start_app):
    install_database()
    app = start_app()
    app.tap("Air war")
    app.tap(app.button(RAID.title, 1))
    assert app.says("Able’s patrol orders are sealed.")
    app.tap("Carry on", "Red’s orders", "Only Red")
    assert app.says("Baker")
    app.tap("Seal")
    assert stored(app).sealed_orders("Able")[:2] == (12_500, Heading.NE)
    app.tap("Menu", "Leave", "Same forces", "To the briefing", "Begin")
    assert stored(app).roster.house["objective radius"] == 1


def test_deleting_asks_first(resume):
    app = resume(duel(Kind.FIGHTER, Kind.FIGHTER))
    app.tap("Menu", "Leave", "Delete", "Cancel")
    assert app.says("In progress")
    app.tap("Delete", "Delete")
    assert not app.says("In progress")
