"""The air war's part of the tour, and the touches that play a battle."""

from dataclasses import replace

from companion.airwar.offers import offers
from companion.storage.battles import Battles, SavedBattle
from engine.airwar import actions
from engine.airwar.battle import Battle
from engine.airwar.kinds import Kind
from engine.airwar.scenarios import BRIDGE, RAID, WORKS
from engine.airwar.sequence import Topic
from tests.engine.airwar.players import scripted
from tests.engine.airwar.skies import dogfight, flight, mustered, until
from tests.stops import taps


def open_battle(app, battle, own_dice=False):
    Battles(app.database).save(SavedBattle(None, battle, own_dice))
    app.shell.home()
    app.tap("Air war")
    app.tap(next(each for each in app.widgets() if getattr(each, "note", "").startswith("In progress")))


def table_of(app):
    return next(widget for widget in app.widgets() if hasattr(widget, "markers"))


def drag(app, name, to):
    table = table_of(app)
    app.drag(*(table.to_window(*table.pixels(point)) for point in (table.markers[name].at, to)))


def give(app, action):
    """Take an action by touch alone."""
    battle = app.page.battle
    if isinstance(action, actions.SealOrders):
        return _give_orders(app, action)
    if isinstance(action, actions.Move):
        while (
            not app.says(f"{'Climbs' if action.feet > 0 else 'Dives'} {abs(action.feet):,} ft")
            and action.feet
        ):
            app.tap("+" if action.feet > 0 else "−")
        if action.to:
            drag(app, action.flight, action.to)
        return app.tap("Fly")
    if isinstance(action, actions.ReturnFire):
        return app.tap("Fire")
    offer = next(offer for offer in offers(battle, battle.call) if offer.action == action)
    for opener in ("Home, or split up", f"{offer.target} ›"):
        if opener in app.texts():
            app.tap(opener)
    app.tap(next(b for b in app.widgets() if (getattr(b, "text", ""), getattr(b, "note", 0)) == offer[:2]))
    return app.tap("Give it up") if app.says("Give it up") else None


def _give_orders(app, action):
    if app.says("Orders stand") and not action.changes:
        return app.tap("Orders stand")
    app.tap("Change orders" if app.says("Change orders") else "’s orders", f"Only {action.side}")
    while True:
        app.tap(*(["Show itself"] if action.changes else []))
        if not app.says("Next flight"):
            return app.tap("Seal")
        app.tap("Next flight")


def played_to(setup, topic, seed=3, plotted=True):
    """The first battle, from that seed on, in which scripted play comes to that question."""
    for each in range(seed, seed + 50):
        battle = Battle(replace(setup, plotted=plotted), each)
        while battle.call and battle.call.topic is not topic:
            battle.act(scripted(battle))
        if battle.call:
            return battle
    raise AssertionError(f"Scripted play never comes to {topic}.")


def air_war(app):
    app.shell.home()
    yield from taps(app, "Air war", "The tables")
    app.tap("Back", "Buy forces", "Fighter", "×3", "Light flak", "Troops", "Objective", "Radar")
    yield from taps(app, "Heavy bomber")
    app.tap("Back")
    yield from taps(app, RAID.title, "House rules")
    app.tap("Back")
    yield from taps(app, "Begin")
    app.tap("Red’s orders")
    yield from taps(app, "Only Red")
    app.tap("Next flight", "Seal", "Blue’s orders", "Only Blue", "Next flight")
    yield from taps(app, "Seal")
    for part in (_on_the_table, _with_models):
        yield from part(app)


def _on_the_table(app):
    battle = played_to(RAID, Topic.ATTACK)
    battle.undo()
    open_battle(app, battle)
    yield "a move"
    yield from taps(app, "Roster")
    app.tap("Back")
    yield from taps(app, "Menu", "Briefing")
    open_battle(app, played_to(RAID, Topic.ATTACK))
    yield "an attack"
    while not app.says("fires back"):
        app.tap("Carry on") if app.says("Carry on") else give(app, scripted(app.page.battle))
    yield "passes and the answer"
    open_battle(app, played_to(BRIDGE, Topic.TROOPS))
    yield "strafing"
    open_battle(app, played_to(WORKS, Topic.BOMBING))
    yield from taps(app, "Drop")
    app.tap("Carry on", "Menu", "End the battle")
    yield from taps(app, "End it", "Log")
    open_battle(app, mustered([flight(Kind.FIGHTER)], plotted=True))
    yield "setting up"


def _with_models(app):
    open_battle(app, until(mustered([flight(Kind.FIGHTER)] * 2, radar=False), Topic.SIGHTING))
    yield "sighting"
    app.tap("Where are they?")
    yield from taps(app, "is looking")
    open_battle(app, played_to(RAID, Topic.STRAYS, plotted=False))
    yield "stray bombs"
    open_battle(app, played_to(RAID, Topic.MOVE, plotted=False))
    yield "moving models"
    open_battle(app, played_to(RAID, Topic.RETURN_FIRE, plotted=False), own_dice=True)
    yield "return fire"
    yield from taps(app, "Fire")
    open_battle(app, dogfight(Kind.FIGHTER, Kind.TWIN, 4))
    app.tap("Fight on")
    yield "a dogfight"
    yield from taps(app, "Fight on")
