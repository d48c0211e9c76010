"""The tutorial's script. The learner is Red; what each move does is left to the engine."""

from typing import NamedTuple

from engine import Kind, Rule, Side

_RED_HOME, _BLUE_HOME = "RT d1, RT e1", "BT d12, BT e12"
_HOMES = f"{_RED_HOME}, {_BLUE_HOME}"


class Task(NamedTuple):
    ask: str
    answers: str  # the moves that do it, separated by spaces; one of Blue's is watched, not played
    note: str
    reply: str = ""  # Blue's quiet answer
    pieces: str = ""  # a fresh position, if the last one does not go on
    first: Side = Side.RED
    show_reach: bool = False
    puzzle: bool = False  # the arrow appears only after a wrong try


class Lesson(NamedTuple):
    title: str
    emblem: Kind
    tasks: tuple[Task, ...]


LESSONS = (
    Lesson(
        "Moving and contact",
        Kind.BATTLE_PLANE,
        (
            Task(
                "Touch your 7 on d4, then the square ahead of it, d5.",
                "d4-d5",
                "You are Red, flying from left to right. You see only the backs of Blue's cards, and Blue "
                "sees only the backs of yours.",
                reply="d8-d7",
                pieces=f"{_HOMES}, R7 d4, R3 g5, R6 b5, B4 d8, B9 g7, B6 b7, B1 f10",
            ),
            Task(
                "Move your 7 on to d6, and ATTACK.",
                "d5-d6!",
                "When your move leaves an enemy straight ahead, you are back to back: a contact. Attack, "
                "and both cards are shown.",
                reply="f10-f9",
            ),
            Task(
                "Move your 3 to g6, but choose NO ATTACK.",
                "g5-g6",
                f"{Rule.NO_ATTACK.value} A 3 is weak, so keep it secret. Blue cannot attack it without "
                "moving up to it afresh.",
                reply="f9-f8",
            ),
            Task(
                "Now attack the card on b7 with your 6.",
                "b5-b6!",
                "Every attack is a gamble. The numbers run from 1 to 10, and the attacker has no advantage.",
            ),
        ),
    ),
    Lesson(
        "Troop Carriers",
        Kind.CARRIER,
        (
            Task(
                "Fly the carrier on d1 diagonally to c2.",
                "d1-c2",
                f"{Rule.LANDING.value} Each end has one, tinted. Only carriers may step diagonally.",
                pieces=f"{_HOMES}, B3 d9, B8 e9",
            ),
            Task(
                "Step diagonally to d6, and ATTACK.",
                "c5-d6!",
                f"Some moves later. A carrier fights as a {Kind.CARRIER.mark}, and both players always know "
                "where it is.",
                pieces=f"RT c5, RT e1, {_BLUE_HOME}, B3 d7, B8 e7",
            ),
            Task(
                "Blue has a stronger card near by: watch its move.",
                "e7-d7!",
                "A carrier that loses on numbers is not lost, but it must begin its journey again. Give "
                "it an escort.",
            ),
        ),
    ),
    Lesson(
        "Searchlight and gun",
        Kind.SEARCHLIGHT,
        (
            Task(
                "Attack the card on b7 with your searchlight, S.",
                "b5-b6!",
                "A searchlight has no number. Its attack tells you what a card is, even when no gun is near.",
                reply="c10-c9",
                pieces=f"{_HOMES}, RS b5, RS g5, RG4 f3, B9 b7, B10 g7, B1 c10",
            ),
            Task(
                "Move your gun, G4, one square, so that it reaches g7.",
                "f3-f4 f3-g3",
                "Orange squares are in range: four steps for a 4-mile gun, bends allowed. Shells pass over "
                "your own searchlights.",
                reply="c9-c8",
                puzzle=True,
                show_reach=True,
            ),
            Task(
                "Now light up g7: attack it with the searchlight on g5.",
                "g5-g6!",
                f"{Rule.SEARCHLIGHT_FINDS.value} Even a 10 falls, but the enemy sees your gun.",
                show_reach=True,
            ),
        ),
    ),
    Lesson(
        "Balloons",
        Kind.BALLOON,
        (
            Task(
                "Blue is flying towards your balloon, O: watch its move.",
                "d8-d7",
                f"{Rule.BALLOON_OBSERVES.value} It never moves, so stand it near a gun.",
                pieces=f"{_HOMES}, RO d6, RG3 c5, R1 g5, R9 f6, B8 d8, BO g7, BG3 g9",
                first=Side.BLUE,
                show_reach=True,
            ),
            Task(
                "You suspect a balloon on g7: attack it with the right piece.",
                "g5-g6!",
                f"{Rule.BALLOON_PASSED.value} Other aircraft may be shot, however high its number.",
                puzzle=True,
            ),
        ),
    ),
    Lesson(
        "Bomber against gun",
        Kind.BOMBER,
        (
            Task(
                "Move your 8 to c6, and declare whichever you like.",
                "c5-c6 c5-c6!",
                "A card that never crosses the middle line may be a gun. Find out the hard way.",
                reply="f9-f8",
                pieces=f"{_HOMES}, R8 c5, R2 b6, R7 d6, BG4 c7, B3 f9",
            ),
            Task(
                "Now put that gun out of action with the right piece.",
                "b6-c6!",
                f"{Rule.GUN_BOMBED.value} It is only a 2, so guard it from fighters.",
                puzzle=True,
            ),
        ),
    ),
    Lesson(
        "Scout against searchlight",
        Kind.SCOUT,
        (
            Task(
                "Attack the card on e7 with your 9.",
                "e5-e6!",
                "A high number does not beat everything. Cards without a number have rules of their own.",
                reply="e7-d7",
                pieces=f"{_HOMES}, R9 e5, R1 d5, R4 c6, BS e7, B2 g9",
            ),
            Task(
                "The searchlight has moved to d7: put it out with the right piece.",
                "d5-d6!",
                f"{Rule.SCOUT_DOUSES.value} The Scout is your 1.",
                puzzle=True,
            ),
        ),
    ),
    Lesson(
        "Airships",
        Kind.AIRSHIP,
        (
            Task(
                "Attack Blue's carrier on c7 with the Airship on c5.",
                "c5-c6!",
                "In the open sky an Airship is an ordinary 5, just enough to turn a carrier back.",
                reply="g9-g8",
                pieces=f"{_RED_HOME}, R5 c5, R5 d10, R9 c11, BT c7, BT e12, B3 g9",
            ),
            Task(
                "The carrier is home on d12: destroy it with the right piece.",
                "d10-d11!",
                f"{Rule.CARRIER_BOMBED.value} A side that has lost both cannot win.",
                puzzle=True,
            ),
        ),
    ),
    Lesson(
        "Landing",
        Kind.CARRIER,
        (
            Task(
                "Bring your carrier to c11, a diagonal step from Blue's aerodrome.",
                "b10-c11",
                "Your fighters have cleared the way, and Blue's defenders are too far off.",
                reply="g10-f10",
                pieces=f"RT b10, RT e1, R8 c9, R6 d10, {_BLUE_HOME}, B7 g10, B2 f7",
            ),
            Task(
                "Land on d12 and win the game.",
                "c11-d12",
                f"{Rule.LANDING.value} It does not matter that Blue's carrier stands there.",
            ),
        ),
    ),
)
