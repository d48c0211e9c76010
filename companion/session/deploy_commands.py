"""Who may do what while the armies are set out."""

from collections.abc import Callable

from companion.model import commands
from companion.model.scene import Prompt, Tone
from companion.model.state import Step
from companion.session.deploying import Deploying
from companion.session.events import Amended
from companion.session.handlers import Handlers, require
from companion.session.placing import RollCall
from engine import Side
from engine.deployment import shuffled_army
from engine.opponent import formation

DEPLOY_COMMANDS = Handlers[Deploying]()
_from_side = DEPLOY_COMMANDS.from_side


def _at(*steps: Step) -> Callable[[Deploying, Side], bool]:
    """The side that is deploying, at one of these steps, and behind the curtain if it has one."""
    return lambda deploying, side: (
        side is deploying.side and deploying.deployment.step in steps and not deploying.curtain
    )


@_from_side(commands.OpenLook, when=lambda deploying, side: side is deploying.side and deploying.curtain)
def _open_look(deploying: Deploying, side: Side, command: commands.OpenLook) -> None:
    deploying.looks.open(side, command.pin)


@_from_side(commands.StartAgain, when=lambda deploying, side: side is deploying.side)
def _start_again(deploying: Deploying, side: Side, command: commands.StartAgain) -> None:
    """Also from in front of the curtain, as the way out for a forgotten PIN."""
    require(deploying.deployment.step is not Step.CHOOSE)
    deploying.start_again()


@_from_side(commands.Deal, when=_at(Step.CHOOSE, Step.CHECK))
def _deal(deploying: Deploying, side: Side, command: commands.Deal) -> None:
    require(not deploying.deployment.on_board)
    deal = formation if command.way == "suggested" else shuffled_army
    army = deal(side, deploying.aerodromes, deploying.context.chance(), roster=deploying.roster)
    deploying.use(army, as_dealt=True)


@_from_side(commands.Register, when=_at(Step.CHOOSE, Step.SCAN, Step.TEACH))
def _register(deploying: Deploying, side: Side, command: commands.Register) -> None:
    step, has_tags = Step(command.way), deploying.context.equipment.has_tags
    ways = {Step.ENTER: True, Step.ROLL_CALL: deploying.sensing, Step.SCAN: deploying.sensing and has_tags}
    scanning = {step, deploying.deployment.step} == {Step.SCAN, Step.TEACH}
    require(scanning or (deploying.deployment.step is Step.CHOOSE and ways.get(step)))
    deploying.go_to(step)


@_from_side(commands.UseFormation, when=_at(Step.CHOOSE))
def _use_formation(deploying: Deploying, side: Side, command: commands.UseFormation) -> None:
    """Its PIN goes on guarding the army, or resuming the game would show the formation to anyone."""
    formations = deploying.archive.formations
    if lock := formations.lock(command.formation):
        deploying.looks.prove(lock, command.pin)
    army = formations.load(command.formation, side, deploying.aerodromes, deploying.roster)
    formations.bring_back(command.formation)
    if lock:
        deploying.looks.guard(side, lock)
    deploying.use(army, as_dealt=True)


@_from_side(commands.SaveFormation, when=_at(Step.CHECK))
def _save_formation(deploying: Deploying, side: Side, command: commands.SaveFormation) -> None:
    lock = deploying.looks.new_lock(command.pin)
    deploying.archive.formations.save(command.name, side, deploying.deployment.cards, lock)
    if lock:
        deploying.looks.guard(side, lock)
    deploying.tell(Prompt("The formation is saved.", "Touch Ready to play with it.", Tone.NEWS))


@_from_side(commands.Touch, when=_at(Step.ENTER, Step.ROLL_CALL, Step.SCAN, Step.GUIDE))
def _touch(deploying: Deploying, side: Side, command: commands.Touch) -> None:
    deploying.touch(command.square)


@_from_side(commands.NameCard, when=_at(Step.ENTER))
def _name_card(deploying: Deploying, side: Side, command: commands.NameCard) -> None:
    require(command.square == deploying.cursor and deploying.left_to_enter().get(command.kind))
    deploying.enter(command.square, command.kind)


@_from_side(commands.Rearrange, when=_at(Step.CHECK))
def _rearrange(deploying: Deploying, side: Side, command: commands.Rearrange) -> None:
    deploying.rearrange(command.one, command.other)


@_from_side(commands.CallKind, when=_at(Step.CHECK, Step.GUIDE))
def _call_kind(deploying: Deploying, side: Side, command: commands.CallKind) -> None:
    require(deploying.calls_by_touch and command.number <= len(deploying.calls))
    deploying.go_to(Step.GUIDE)
    deploying.deployment.guided = command.number


@_from_side(commands.CallAgain, when=_at(Step.ROLL_CALL))
def _call_again(deploying: Deploying, side: Side, command: commands.CallAgain) -> None:
    if isinstance(deploying.placing, RollCall):
        deploying.placing.call_again()
        deploying.context.say(Amended())


@_from_side(commands.NotMine, when=_at(Step.ROLL_CALL, Step.SCAN))
def _not_mine(deploying: Deploying, side: Side, command: commands.NotMine) -> None:
    if deploying.placing:
        deploying.placing.overlook_other_half()


@_from_side(commands.StopGuiding, when=_at(Step.GUIDE))
def _stop_guiding(deploying: Deploying, side: Side, command: commands.StopGuiding) -> None:
    deploying.deployment.on_board = command.all_in_place
    deploying.go_to(Step.CHECK)


@_from_side(commands.Ready, when=_at(Step.CHECK))
def _ready(deploying: Deploying, side: Side, command: commands.Ready) -> None:
    deploying.accept()


@DEPLOY_COMMANDS.from_table(
    commands.SeatComputer,
    when=lambda deploying: deploying.side and not deploying.players[deploying.side].at_the_table,
)
def _seat_computer(deploying: Deploying, command: commands.SeatComputer) -> None:
    deploying.seat_computer()


@DEPLOY_COMMANDS.from_table(commands.Start, when=lambda deploying: not deploying.unready)
def _start(deploying: Deploying, command: commands.Start) -> None:
    """The cards are standing, whatever the switches say."""
    deploying.start_anyway = True
