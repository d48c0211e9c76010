"""Every command, from every seat, in every phase: only the permitted ones change anything."""

import random
from typing import get_args
from unittest.mock import Mock

import pytest
from msgspec import to_builtins

from companion.model import commands as do
from companion.model.codec import decoder, encode
from companion.model.options import Mode, Options
from companion.model.scene import Scene
from companion.session.context import Equipment
from companion.storage.database import Database, StorageError
from engine import HOLD, PUBLIC, UMPIRE, Aerodromes, Kind, Move, Reveal, Side
from engine.deployment import shuffled_army
from tests.games import at, played, position, unnamed
from tests.rig import Rig

RED, BLUE = Side
PIECES = "RS d5, RG3 c5, R4 b2, RO g4, B9 d7, BG3 c9, B2 f9, B1 a9"
SCENES = decoder(Scene)


def every_command(side):
    """Each as it would make sense from that side. Game 1 and formation 1 are in the archive."""
    own, other, gun, step = ("b3", "g4", "c5", "b3-b4") if side is RED else ("a8", "f9", "c9", "a8-a7")
    first, second = (at("a1"), at("h5")) if side is RED else (at("a12"), at("h8"))
    terms = (do.Draw(), do.TakeBack(0, 2), do.MendCards())
    return [
        do.NewGame(Options()),
        do.Resume(1),
        do.Leave(),
        do.Rematch(),
        do.SkipShow(),
        do.CallKind(1),
        do.SaveAgain(True),
        do.DeleteFormation(1),
        do.ForgetFormation(1),
        do.FindRange(),
        do.GoOn(),
        do.Pause(),
        do.Display("memory_aid", True),
        do.SeatComputer(),
        do.OpenLook(),
        do.CloseLook(),
        do.Glance("cards"),
        do.SetPin("1"),
        do.Deal("shuffled"),
        do.Register("enter"),
        do.UseFormation(1),
        do.SaveFormation("New"),
        do.NameCard(first, Kind.SCOUT),
        do.Rearrange(first, second),
        do.CallAgain(),
        do.NotMine(),
        do.StopGuiding(True),
        do.StartAgain(),
        do.Ready(),
        do.Touch(at(own)),
        do.Drag(*Move.parse(step)[:2]),
        do.Declare(Move.parse("d5-d6!")),
        do.CancelStep(),
        do.Play(Move.parse(step)),
        do.SetOrders(at(gun), HOLD),
        do.AskHint(),
        do.CallCards(),
        do.ConfirmCards(),
        do.Swap(at(own), at(other)),
        do.Resign(),
        do.AnswerFlag(True),
        *map(do.Offer, terms),
        *map(do.Accept, terms),
        do.Decline(),
        do.OfferUnmasking(1),
        do.AcceptUnmasking(1),
        do.DeclineUnmasking(),
        do.SetTerms(Reveal.SEALED, 15),
        do.Start(),
        do.UndoFight(),
        do.GiveCard(Kind.SEARCHLIGHT),
        do.Challenge(),
        do.Fire(),
        do.Hold(),
        do.PointAt(at(gun)),
        do.Withdraw(),
        do.Rename(at("d5"), Kind.SCOUT),
        do.AtHome(True),
        do.InRange(Kind.GUN_3),
        do.EndTurn(),
        do.Land(),
        do.Invite(),
        do.Uninvite(),
        do.DropPhone(RED),
        do.Join("ACDEFH"),
        do.Host(Options()),
        do.SetAway(True),
        do.ListFormations(),
        do.Pencil(at("d7" if side is RED else "d5"), Kind.SCOUT),
    ]


def name(command):
    terms = getattr(command, "terms", None)
    return type(command).__name__ + (f":{type(terms).__name__}" if terms else "")


def setting_out(*labels, options=None):
    def reach(rig):
        rig.new_game(options)
        for label in labels:
            rig.choose(label)

    return reach


def playing(*sent, hands="", wait=0, **options):
    def reach(rig):
        rig.load(played(position(PIECES), "b2-b3 a9-a8"), Options(**options))
        for seat, command in sent:
            assert not rig.ask(seat, command).refusal
        rig.hands(hands, pause=1100)
        rig.wait(wait)

    return reach


def at_once(*sent):
    def reach(rig):
        rig.load(unnamed(position(PIECES)))
        for seat, command in (
            (RED, do.Play(Move.parse("b2-b3"))),
            (BLUE, do.Play(Move.parse("a9-a8"))),
            *sent,
        ):
            assert not rig.ask(seat, command).refusal

    return reach


def refereeing(*cards):
    return lambda rig: rig.new_game(Options(mode=Mode.FIGHTS)).give(*cards)


def computers_cards(rig):
    setting_out("Shuffled", "Ready", "All in place", "Ready", options=Options(computer=BLUE, level="cadet"))(
        rig
    )


def without_a_grid(rig):
    rig.session.hear(Equipment(has_grid=False), rig.now)
    setting_out("Shuffled", "Only")(rig)


def refusing_disk(rig):
    playing()(rig)
    rig.session.archive.games.save = Mock(side_effect=StorageError("full"))
    rig.move_by_touch("b3-b4")


ALWAYS = "NewGame Resume Leave DeleteFormation ForgetFormation"
AIDS = "FindRange Display"
ANY_TURN = "Resign Offer:Draw Offer:TakeBack Offer:MendCards"
LOOK = "OpenLook Glance"
MOVE = "Touch Drag Play"
BEHIND = "CloseLook Glance SetPin"
NO_TAKEBACK = f"Resign Offer:Draw Offer:MendCards {LOOK}"
REFEREE = f"Resign Land Offer:Draw {LOOK}"
ATTACK = ((RED, do.Drag(at("d5"), at("d6"))), (RED, do.Declare(Move.parse("d5-d6!"))))
FOUND = (*ATTACK, (RED, do.GiveCard(Kind.SEARCHLIGHT)), (BLUE, do.GiveCard(Kind.VICE_MARSHAL)))
COMPUTER = {"computer": BLUE, "level": "cadet"}

# How to reach each phase, and then what the table, Red and Blue may each do in it.
PHASES = {
    "idle": (lambda rig: None, "", "OfferUnmasking", "OfferUnmasking"),
    "unmasking offered": (
        lambda rig: rig.send(RED, do.OfferUnmasking(1)),
        "DeclineUnmasking",
        "OfferUnmasking",
        "OfferUnmasking AcceptUnmasking",
    ),
    "choosing a way": (setting_out(), "", "Deal Register UseFormation Glance", "Glance"),
    "curtain": (setting_out("Shuffled"), "", f"{LOOK} StartAgain", "Glance"),
    "checking": (
        setting_out("Shuffled", "Only"),
        "",
        f"{BEHIND} Deal SaveFormation Rearrange StartAgain Ready",
        "",
    ),
    "entering": (setting_out("Enter", "Only"), "", f"{BEHIND} Touch NameCard StartAgain", ""),
    "roll-call": (setting_out("Roll-call", "Only"), "", f"{BEHIND} Touch CallAgain NotMine StartAgain", ""),
    "scanning": (setting_out("Scan"), "", "Glance Touch NotMine StartAgain", "Glance"),
    "teaching": (setting_out("Scan", "Teach"), "", "Glance StartAgain", "Glance"),
    "guided": (setting_out("Shuffled", "Only", "Ready"), "", f"{BEHIND} Touch StopGuiding StartAgain", ""),
    "Blue choosing": (
        setting_out("Shuffled", "Only", "Ready", "All in place", "Ready"),
        "",
        "Glance",
        "Deal Register UseFormation Glance",
    ),
    "computer's cards": (computers_cards, "SeatComputer", "Glance SetPin", ""),
    "Red to move": (playing(), AIDS, f"{ANY_TURN} {LOOK} {MOVE}", f"{ANY_TURN} {LOOK}"),
    "range finder": (
        playing((PUBLIC, do.FindRange())),
        f"{AIDS} GoOn",
        f"{ANY_TURN} {LOOK} {MOVE}",
        f"{ANY_TURN} {LOOK}",
    ),
    "contact by hand": (
        playing(hands="-d5 +d6"),
        "Display",
        f"Resign Offer:Draw Offer:TakeBack {LOOK} Declare CancelStep",
        f"Resign Offer:Draw Offer:TakeBack {LOOK}",
    ),
    "contact by touch": (
        playing((RED, do.Drag(at("d5"), at("d6")))),
        "Display",
        f"Resign Offer:Draw Offer:TakeBack {LOOK} Declare CancelStep",
        f"Resign Offer:Draw Offer:TakeBack {LOOK}",
    ),
    "Red peeking": (
        playing((RED, do.OpenLook())),
        AIDS,
        f"{ANY_TURN} {BEHIND} {MOVE} SetOrders AskHint CallCards",
        ANY_TURN,
    ),
    "Blue peeking": (
        playing((BLUE, do.OpenLook())),
        AIDS,
        f"{ANY_TURN} {MOVE}",
        f"{ANY_TURN} {BEHIND} SetOrders CallCards",
    ),
    "check owed": (
        playing(hands="-b3 -g4 +b3 +g4"),
        AIDS,
        f"{ANY_TURN} {LOOK} ConfirmCards",
        f"{ANY_TURN} {LOOK}",
    ),
    "draw offered": (
        playing((RED, do.Offer(do.Draw()))),
        AIDS,
        f"Resign Decline {LOOK} {MOVE}",
        f"Resign Decline Accept:Draw {LOOK}",
    ),
    "takeback offered": (
        playing((BLUE, do.Offer(do.TakeBack(0, 2)))),
        AIDS,
        f"Resign Decline Accept:TakeBack {LOOK} {MOVE}",
        f"Resign Decline {LOOK}",
    ),
    "swap allowed": (
        playing((BLUE, do.Offer(do.MendCards())), (RED, do.Accept(do.MendCards())), (BLUE, do.OpenLook())),
        AIDS,
        f"Resign {MOVE}",
        f"Resign Decline Swap {BEHIND} SetOrders CallCards",
    ),
    "on the clock": (
        playing(clock_minutes=1),
        f"{AIDS} Pause",
        f"{ANY_TURN} {LOOK} {MOVE}",
        f"{ANY_TURN} {LOOK}",
    ),
    "flag fallen": (
        playing(clock_minutes=1, wait=61_000),
        AIDS,
        f"Resign Offer:Draw Offer:MendCards {LOOK}",
        f"Resign Offer:Draw Offer:MendCards AnswerFlag {LOOK}",
    ),
    "against the computer": (
        playing(**COMPUTER),
        AIDS,
        f"Resign Offer:TakeBack Offer:MendCards {LOOK} {MOVE} SetPin SetOrders AskHint",
        "",
    ),
    "fight on show": (
        playing((RED, do.Play(Move.parse("d5-d6!")))),
        f"{AIDS} SkipShow",
        f"Resign Offer:Draw Offer:MendCards {LOOK}",
        f"Resign Offer:Draw Offer:MendCards {LOOK} {MOVE}",
    ),
    "checking with no grid": (
        without_a_grid,
        "",
        f"{BEHIND} Deal SaveFormation Rearrange StartAgain Ready CallKind",
        "",
    ),
    "unmasked at the table": (
        playing((RED, do.Resign()), (RED, do.OfferUnmasking(2)), (BLUE, do.AcceptUnmasking(2))),
        "Rematch",
        "OfferUnmasking",
        "OfferUnmasking",
    ),
    "over": (
        playing((RED, do.Resign())),
        f"{AIDS} Rematch",
        f"Offer:TakeBack {LOOK}",
        f"Offer:TakeBack {LOOK}",
    ),
    "standing": (setting_out(options=Options(mode=Mode.UNNAMED)), "SetTerms Touch", "Glance", "Glance"),
    "giving cards": (
        at_once(*ATTACK),
        "Display",
        f"{ANY_TURN} {LOOK} GiveCard Withdraw",
        f"{ANY_TURN} {LOOK} GiveCard",
    ),
    "fire or hold": (at_once(*FOUND), f"{AIDS} SkipShow", f"{NO_TAKEBACK} Fire Hold", NO_TAKEBACK),
    "aiming": (
        at_once(*FOUND, (RED, do.Fire())),
        f"{AIDS} SkipShow",
        f"{NO_TAKEBACK} Fire Hold PointAt Withdraw",
        NO_TAKEBACK,
    ),
    "refereeing": (refereeing(), "UndoFight SetTerms", *[f"{REFEREE} GiveCard Challenge"] * 2),
    "asked about home": (refereeing("R5", "BT"), "UndoFight SetTerms", REFEREE, f"{REFEREE} AtHome"),
    "asked about range": (refereeing("RS", "B9"), "UndoFight SkipShow", f"{REFEREE} InRange Hold", REFEREE),
    "held for the disk": (refusing_disk, "SaveAgain", "", ""),
}


def started(reach):
    database = Database(in_memory=True)
    rig = Rig(database=database)
    rig.callback(database.close)
    rig.runtime.games.import_record(position("R9 a2").to_record())
    rig.session.archive.formations.save("Old", RED, shuffled_army(RED, Aerodromes(), random.Random(1)))
    rig.settle()
    reach(rig)
    return rig


def everything(rig):
    """All that a command could change, with each seat's scene after a journey through JSON."""
    scenes = [rig.session.scene(side) for side in (None, *Side)]
    assert [SCENES.decode(encode(scene)) for scene in scenes] == scenes
    with rig.database.transaction() as sql:
        changes = sql.total_changes
    stage = rig.stage
    return scenes, changes, stage and (to_builtins(stage.state), stage.game and stage.game.to_record())


def test_the_list_has_every_kind_of_command():
    assert set(map(type, every_command(RED))) == set(get_args(do.Command))


@pytest.mark.parametrize("phase", PHASES)
def test_only_the_permitted_commands_change_anything(phase):
    reach, table, red, blue = PHASES[phase]
    if phase not in ("idle", "unmasking offered", "unmasked at the table", "held for the disk"):
        red, blue = f"{red} Invite", blue and f"{blue} Invite" if "computer" in phase else f"{blue} Invite"
    for seat, permitted in ((PUBLIC, f"{ALWAYS} {table}"), (RED, red), (BLUE, blue), (UMPIRE, "")):
        commands = every_command(BLUE if seat is BLUE else RED)
        random.Random(phase).shuffle(commands)
        with started(reach) as rig:
            before = everything(rig)
            for command in (each for each in commands if name(each) not in permitted.split()):
                assert rig.ask(seat, command).refusal, (seat, command)
                assert everything(rig) == before, (seat, command)
        for command in (each for each in commands if name(each) in permitted.split()):
            with started(reach) as rig:
                assert not rig.ask(seat, command).refusal, (seat, command)
                everything(rig)


@pytest.mark.parametrize(
    "command",
    [
        do.Touch(200),
        do.Touch(None),
        do.Touch("z9"),
        do.Drag(at("b3"), -1),
        do.Play("b3-b4"),
        do.Play(Move(1, 2)),
        do.FindRange(at("a1"), 99),
        do.Offer(do.TakeBack(-1, 2)),
        do.Offer("draw"),
        do.SetPin("12 34"),
        do.Display("computer", True),
        do.Resume(2**80),
        do.NewGame(Options(aerodrome_files="xy")),
        do.NewGame(Options(clock_minutes=-1)),
        do.SaveFormation("\ud800"),
        None,
        "Resign",
        {"type": "Loop"},
        print,
    ],
    ids=range(19),
)
def test_a_malformed_command_is_refused_and_kills_nothing(command):
    with started(playing((RED, do.OpenLook()))) as rig:
        before = everything(rig)
        for seat in (PUBLIC, RED, "red", None):
            assert "not a command" in rig.ask(seat, command).refusal
        assert everything(rig) == before
