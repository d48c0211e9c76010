"""An offer by one side, waiting for the other's acceptance."""

from typing import Generic, NamedTuple, TypeVar

from companion.session.handlers import NotNowError
from engine import Side

Terms = TypeVar("Terms")


class StandingOffer(NamedTuple, Generic[Terms]):
    terms: Terms
    by: Side
    to: Side  # whose tap accepts it


def accepted(offer: StandingOffer[Terms] | None, side: Side, terms: Terms) -> StandingOffer[Terms]:
    """The offer, if it was made to this side on just these terms."""
    if not offer or (offer.to, offer.terms) != (side, terms):
        raise NotNowError
    return offer
