"""The fight referee as a scene."""

from companion.model import commands
from companion.model.forces import left_after
from companion.model.picture import Picture
from companion.model.scene import Ask, Choice, Phase, Prompt, Scene, Screen, Secrets, Tone, Weight
from companion.model.words import counted
from companion.session.refereeing import Refereeing
from companion.session.scenes.offer_prompt import draw_offer, out_of_time
from companion.session.scenes.standing import change_terms
from engine import Kind, Outcome, Side
from engine.account import headline, reason, slip, verdict_line
from engine.outcome import losses

_UNDO = Choice("Undo", commands.UndoFight())


def referee_scene(referee: Refereeing, side: Side | None, notice: Prompt | None) -> Scene:
    history, result = referee.history(side if side in referee.state.phones else None), referee.result
    if notice and not referee.sealed and referee.refusals:  # everyone saw which key it was
        notice = notice._replace(detail=" ".join(referee.refusals.values()))
    prompt, attacked = _prompt(referee, history), history and history[-1].move.attack
    return Scene(
        secrets=_secrets(referee, side) if side else None,
        phase=Phase.OVER if result else Phase.PLAYING,
        prompt=notice._replace(choices=prompt.choices, asks=prompt.asks) if notice else prompt,
        side=result.winner if result else referee.log.on_the_clock,
        history=history,
        result=result,
        counts={each: referee.rules.army_size - len(losses(history, each)) for each in Side},
        left=left_after(history, referee.rules.roster),
        clocks=referee.clock.reading(),
        outcome=history[-1] if history and not (referee.mover or result) else None,
        slips=tuple(each for each in Side if referee.sealed and (attacked or each in referee.refusals)),
    )


def _secrets(referee: Refereeing, side: Side) -> Secrets:
    own = referee.history(side)
    return Secrets(
        Picture(),
        left=left_after(own, referee.rules.roster),
        slip=referee.refusals.get(side) or slip(own[-1:]),
    )


def _prompt(referee: Refereeing, history: tuple[Outcome, ...]) -> Prompt:
    if result := referee.result:
        text = verdict_line(result, result.winner and referee.name(result.winner))
        choices = (Choice("Rematch", commands.Rematch(), weight=Weight.PRIMARY), Choice("Home", Screen.HOME))
        return Prompt(text, f"{counted(len(history), 'fight')}.", Tone.NEWS, (*choices, _UNDO))
    if flag := out_of_time(referee):
        return flag
    if referee.offers_draw:
        return draw_offer(referee, referee.offers_draw)
    prompt = _question(referee, history) or _cards(referee, history)
    return prompt._replace(choices=(*prompt.choices, _UNDO)) if history or referee.mover else prompt


def _question(referee: Refereeing, history: tuple[Outcome, ...]) -> Prompt | None:
    if side := referee.asked_about_home:
        answers = (("On its aerodrome", True), ("In the open", False))
        choices = tuple(Choice(label, commands.AtHome(home), side, Weight.PLAIN) for label, home in answers)
        return Prompt(f"{referee.name(side)}: where is your Troop Carrier?", "", Tone.CALM, choices)
    if side := referee.asked_about_range:
        guns = (Choice(gun.label, commands.InRange(gun), side, Weight.PLAIN) for gun in referee.guns(side))
        text = f"{headline(history[-1])} {referee.name(side)}: is a gun in range?"
        detail = "Count its steps, with any bends, past nothing but your own searchlights and balloons."
        return Prompt(text, detail, Tone.NEWS, (*guns, Choice("No gun fires", commands.Hold(), side)))
    return None


def _cards(referee: Refereeing, history: tuple[Outcome, ...]) -> Prompt:
    asks = tuple(_ask(referee, side, history) for side in Side if referee.wanted(side))
    if mover := referee.mover:
        text = (
            f"{referee.name(mover)} attacks."
            if referee.attack
            else f"{referee.name(mover.enemy)} challenges."
        )
        return Prompt(text, "If that is the wrong way round, touch Undo.", asks=asks)
    choices = [Choice("Challenge", commands.Challenge(), side) for side in Side]
    choices += [Choice("Fire", commands.Fire(), side) for side in Side if referee.guns(side)]
    if history:
        at_the_screen = len(referee.state.phones) < len(Side)
        slips = " Read your slips." if at_the_screen and referee.sealed and history[-1].move.attack else ""
        return Prompt(headline(history[-1]), reason(history[-1]) + slips, Tone.NEWS, tuple(choices), asks)
    choices += change_terms(referee)
    how = ", with a hand over the keys" if referee.sealed and not referee.state.phones else ""
    how += ". Touch your clock after each move" if referee.clock.reading() else ""
    return Prompt(
        "Play on the board, and come here to fight.",
        f"The attacker gives a card first{how}.",
        Tone.CALM,
        tuple(choices),
        asks,
    )


def _ask(referee: Refereeing, side: Side, history: tuple[Outcome, ...]) -> Ask:
    name, given = referee.name(side), referee.given.get(side)
    left = referee.rules.roster if referee.sealed else left_after(history, referee.rules.roster)[side]
    title = f"{name}: your card?" if referee.mover else f"{name} attacks with…"
    if given:
        title = f"{name} has given it"
    kinds = {kind: left[kind] for kind in referee.wanted(side)}
    return Ask(side, title, kinds, referee.sealed, Kind.UNKNOWN if given and referee.sealed else given)
