"""The air war's part of the tour."""

from tests.stops import taps


def air_war(app):
    app.shell.home()
    app.tap("Air war", "Buy forces")
    yield from taps(app, "+ Flight")
    app.shell.home()
    yield from taps(app, "Air war", "Start the raid", "House rules")
    app.tap("Back")
    yield from taps(app, "To the battle")
    app.tap("Red’s orders")
    yield from taps(app, "Only Red")
    app.tap("Seal", "Seal", "Blue’s orders", "Only Blue", "Seal", "++", "Seal")
    yield from taps(app, "Able")
    app.tap("Radar", "Baker", "Radar", "End turn")
    app.tap("King", "Sighted from the air", "Love", "Sighted from the air", "Love 1")
    yield from taps(app, "Able 1", "Stern, not evading")
    app.tap("Carry on", "End turn", "Able", "Begin bomb run", "Able 3")
    yield from taps(app, "Blue objective", "Drop 4 bombs")
