"""A gun's standing orders, as a player chooses among them."""

from engine import FIRE, HOLD, Kind, Order

LADDER = (FIRE, *(Order(spare_below=number) for number in range(2, 12)), HOLD)


def wording(order: Order) -> str:
    if order.spare_below > 1:
        carriers = "" if order.allows(Kind.CARRIER) else ", carriers too"
        return f"Spare aircraft below {order.spare_below}{carriers}"
    return "Hold fire" if order.hold else "Fire at anything"
