"""Standing orders: a gun that nobody has seen is worth more than the least thing that it could shoot."""

from engine.board import Square
from engine.gunnery import FIRE, Order
from engine.opponent.beliefs import beliefs
from engine.pieces import Kind
from engine.view import View

_WORTH_WAITING_FOR = Kind.COMMODORE.strength
_LYING_LOW = Order(spare_below=int(Kind.BATTLE_PLANE.strength))  # any higher would spare a carrier


def new_orders(view: View) -> dict[Square, Order]:
    """For those of the mover's guns whose orders should change."""
    chances = (pair for odds in beliefs(view, view.turn.enemy).values() for pair in odds.chances.items())
    waiting = sum(chance for kind, chance in chances if kind.strength >= _WORTH_WAITING_FOR) > 0.5
    wanted = {gun: _LYING_LOW if waiting and gun not in view.shown else FIRE for gun in view.orders}
    return {gun: order for gun, order in wanted.items() if order != view.orders[gun]}
