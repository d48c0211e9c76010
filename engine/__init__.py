"""The rules of Aviation. Standard library only: no files, clock, screen or devices."""

from engine.actions import Action, AgreeDraw, Challenge, Fire, GiveOrders, LoseOnTime, NameCard, Note, Resign
from engine.board import SQUARES, Aerodromes, Layout, Square
from engine.contact import Rule
from engine.errors import AviationError, IllegalError, RecordError, UnreadableError
from engine.game import Game
from engine.gunnery import FIRE, HOLD, Order, Shot
from engine.knowledge import PUBLIC, UMPIRE, Seat
from engine.moves import Move
from engine.outcome import Ending, Outcome, Result
from engine.pieces import ROSTER, Kind, Piece, Roster, Side
from engine.rules import Reveal, Rules
from engine.unnamed import UnnamedGame
from engine.view import View

__all__ = [
    "FIRE", "HOLD", "PUBLIC", "ROSTER", "SQUARES", "UMPIRE", "Action", "Aerodromes", "AgreeDraw",
    "AviationError", "Challenge", "Ending", "Fire", "Game", "GiveOrders", "IllegalError", "Kind", "Layout",
    "LoseOnTime", "Move", "NameCard", "Note", "Order", "Outcome", "Piece", "RecordError", "Resign", "Result",
    "Reveal", "Roster", "Rule", "Rules", "Seat", "Shot", "Side", "Square", "UnnamedGame", "UnreadableError",
    "View",
]  # fmt: skip
