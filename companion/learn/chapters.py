"""The rules reference. Wherever the engine has words for a rule, they are used."""

from dataclasses import replace
from typing import NamedTuple

from companion.learn.positions import small_game
from companion.model.picture import Glow, Picture, picture_after
from companion.model.words import sentence
from engine import PUBLIC, UMPIRE, Aerodromes, Ending, Move, Piece, Rule, Rules, Seat, Side, Square
from engine.deployment import ARMY_SIZE, FULL_ROWS, ODD_PIECES
from engine.moves import why_not

FIRST_FILE, FILES_SHOWN = 2, 3  # every figure fits on files c to e
_CARRIERS = "RT d1, RT e1, BT d12, BT e12"


class Figure(NamedTuple):
    caption: str
    pieces: str
    move: str = ""  # Red's, played before the picture is taken
    steps_of: str = ""  # the squares of pieces whose moves are dotted
    seat: Seat = UMPIRE

    def picture(self) -> Picture:
        game = small_game(self.pieces)
        if self.move:
            game.play(self.move)
        view, marked = game.view(self.seat), [Square.parse(name) for name in self.steps_of.split()]
        steps = {move.target: Glow.STEP for move in view.moves(Side.RED) if move.origin in marked}
        picture = picture_after(view).lit(steps)
        landed = view.result and view.result.ending is Ending.LANDING
        return replace(picture, arrows=(view.history[-1].move[:2],)) if landed else picture


class Chapter(NamedTuple):
    title: str
    figure: Figure | None  # None shows the roster instead
    points: tuple[str, ...]


def _refusal(code: str, move: str) -> str:
    return sentence(str(why_not(Piece.parse(code), Move.parse(move), Aerodromes())))


def _say(*rules: Rule) -> str:
    return " ".join(rule.value for rule in rules)


CHAPTERS = (
    Chapter(
        "The aim",
        Figure(
            "As Red sees it. The tinted squares at each end are the aerodromes.",
            f"{_CARRIERS}, R2 c2, RG3 d3, R9 e4, RS c5, R1 d5, B1 c8, B4 d8, B2 e9, B6 d10, B3 c11",
            seat=Side.RED,
        ),
        (
            _say(Rule.LANDING),
            "You see your own cards, but only the backs of the enemy's. Attacking finds them out.",
            f"Each side sets out {ARMY_SIZE} cards in secret. They fill its nearest {FULL_ROWS} ranks, "
            f"with the carriers on the aerodrome and {ODD_PIECES} cards on the next rank. "
            f"The short game, a house rule, has {Rules(short=True).army_size} cards, anywhere in your half.",
            "The first move goes by lot. Then you take turns, one move each.",
        ),
    ),
    Chapter("The forces", None, ()),
    Chapter(
        "Moving",
        Figure(
            "The dots show where a fighter, a gun and a carrier may step.",
            "RT e1, R4 d3, RG3 d6, RT d9, RO c1, BT d12, BT e12",
            steps_of="d3 d6 d9",
        ),
        (
            f"{_refusal('R4', 'd4-e5')} The square must be vacant.",
            f"{_refusal('RO', 'd4-d5')} {_refusal('RG3', 'd6-d7')}",
            f"{_refusal('R4', 'd2-d1')} Only a carrier may step diagonally.",
            "A side that has no move passes.",
        ),
    ),
    Chapter(
        "Contact",
        Figure(
            "Red steps up and attacks: 7 beats 4. Pieces side by side are not in contact.",
            f"{_CARRIERS}, R7 d5, B4 d7, R3 c9, B6 d9",
            "d5-d6!",
        ),
        (
            "Move a piece so that an enemy stands straight ahead of it, back to back. That is a contact.",
            f"Then declare ATTACK or NO ATTACK. {_say(Rule.NO_ATTACK)}",
            _say(Rule.HIGHER_WINS, Rule.EQUALS_FALL),
            "The survivor stays where it is. Only a piece that has just moved can attack.",
        ),
    ),
    Chapter(
        "Carriers",
        Figure(
            "Red's 8 attacks a carrier, which goes straight home.",
            "RT d1, RT e1, R8 d5, BT d7, BT e12",
            "d5-d6!",
        ),
        (
            f"A carrier beats lower numbers. {_say(Rule.CARRIER_DRIVEN)}",
            f"{_refusal('RT', 'd2-d1')[:-1]} by itself.",
            _say(Rule.CARRIER_BOMBED) + " Guns destroy carriers too.",
            _say(Rule.CARRIERS_MEET),
        ),
    ),
    Chapter(
        "Guns and searchlights",
        Figure(
            "The searchlight finds Blue's 10, and the 4-mile gun is four steps away.",
            f"{_CARRIERS}, RG4 c4, RS d5, B10 d7",
            "d5-d6!",
        ),
        (
            f"{_say(Rule.SEARCHLIGHT_FINDS)} A mile is one step. A shell may bend, and needs vacant squares, "
            "or its own side's searchlights and balloons. Bombers are not shot.",
            f"{_refusal('RG3', 'd5-d6!')} {_say(Rule.GUN_DEFENDS)}",
            _say(Rule.GUN_BOMBED, Rule.GUN_FOUND),
            _say(Rule.SCOUT_DOUSES),
        ),
    ),
    Chapter(
        "Balloons",
        Figure(
            "Red's 9 comes up to a balloon, and Blue's 3-mile gun fires.",
            f"{_CARRIERS}, R9 d5, BO d7, BG3 e8",
            "d5-d6",
        ),
        (
            f"{_say(Rule.BALLOON_OBSERVES)} NO ATTACK is no protection.",
            _say(Rule.BALLOON_PASSED, Rule.BALLOON_BURST),
            _say(Rule.BALLOON_LIT),
            "Guns fire by themselves. To keep one hidden, change its standing orders under Peek.",
        ),
    ),
    Chapter(
        "Shown and sealed",
        Figure(
            "A shown game as onlookers see it: only carriers and cards that have fought are known.",
            f"{_CARRIERS}, R6 d5, R1 c4, R2 e3, B3 d7, B8 c9, B2 e8",
            "d5-d6!",
            seat=PUBLIC,
        ),
        (
            "Shown: both cards are shown after an ATTACK, at any contact with a standing gun, and when a "
            "balloon brings fire down.",
            "Sealed: only the outcome is announced. A searchlight in an attack learns the other card, on "
            "a slip for its owner alone.",
            "Either way, everyone knows the carriers, and sees a gun that fires.",
        ),
    ),
    Chapter(
        "Endings",
        Figure(
            "Red lands, although Blue's carrier was on that square.",
            "RT e1, RT c11, BT d12, BT e12, B7 e10",
            "c11-d12",
        ),
        (
            f"{_say(Rule.LANDING)} The square need not be vacant.",
            f"It is a draw when {Ending.NO_CARRIERS.value}, or when {Ending.NO_MOVES.value}.",
            "A player may resign, or both may agree a draw, from the menu.",
            "House rule, off unless chosen in Settings: a draw after a set number of moves without a loss.",
        ),
    ),
)
