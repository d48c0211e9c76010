"""A game in play as a scene."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from companion.board.tracker import Tracker
from companion.model.forces import forces_left
from companion.model.picture import (
    Glow,
    Picture,
    carried,
    guns_reach,
    in_hand,
    picture_after,
    plain_picture,
    with_step,
)
from companion.model.scene import Phase, Prompt, Scene
from companion.model.state import Errand
from companion.session.claims import Firing
from companion.session.play_commands import ERRANDS_SHOWN
from companion.session.playing import Playing
from companion.session.scenes.board_prompt import taken_as_in_chess
from companion.session.scenes.play_prompt import prompt_for
from companion.session.scenes.secrets import call, secrets_of
from companion.session.scenes.sight import Sight
from engine import SQUARES, Reveal, Side, Square, View

_CAPTURE_STIRS = 3  # two pieces lifted, and one put down


def play_scene(play: Playing, side: Side | None, notice: Prompt | None) -> Scene:
    """Outside its `secrets` a scene is public, unless its seat has nobody to hide from."""
    own = play.game.view(side) if side else play.public
    view, tracker = (
        own if side is play.players.alone or side in play.state.phones else play.public,
        play.grid.tracker,
    )
    sight = Sight.of(play, view, notice)
    steps = _steps(view) if sight.by_hand(view.turn) else {}
    free_to_move = tracker and not (
        play.pending or play.wanted or play.halted or tracker.restoring or tracker.puzzled
    )
    unsensed = play.context.equipment.set_aside if tracker else frozenset()
    sealed_attack = view.rules.reveal is Reveal.SEALED and any(o.move.attack for o in view.history[-2:])
    scene = Scene(
        secrets=secrets_of(play, side, own) if side else None,
        phase=Phase.OVER if view.result else Phase.PLAYING,
        prompt=prompt_for(sight),
        picture=replace(_picture(sight, steps), unsensed=unsensed),
        side=view.result.winner if view.result else play.naming.waiting_for or view.turn,
        history=view.history,
        result=view.result,
        counts={each: len(view.squares(each)) for each in Side},
        left=forces_left(view),
        clocks=play.clock.reading(),
        outcome=sight.outcome_on_show,
        slips=tuple(each for each in Side if sealed_attack or each in play.naming.refusals),
        finder=sight.finder,
        unnamed=tuple(
            each for each in Side if play.unnamed and play.unnamed.intersection(view.squares(each))
        ),
        pointing=isinstance(play.naming.claim, Firing),
        resting=view.occupied if free_to_move else None,
        steps=steps,
    )
    if side and play.looks.calling and side is play.looks.looking:
        called, squares = call(play, side, own)
        if called:
            picture = replace(scene.picture, glows=dict.fromkeys(squares, Glow.PLACE))
            return replace(scene, called=called, picture=picture)
    return scene


def _steps(view: View) -> dict[Square, list[Square]]:
    steps = defaultdict(list)
    for move in view.moves():
        if not move.attack:
            steps[move.origin].append(move.target)
    return dict(steps)


def _picture(sight: Sight, steps: dict[Square, list[Square]]) -> Picture:
    play, view, tracker = sight.play, sight.view, sight.tracker
    options = play.state.options
    plain = plain_picture(view, sight.face_up)
    if options.light_shown_guns:
        guns = [
            square for square in sorted(view.shown) if (piece := view.pieces[square]) and piece.kind.miles
        ]
        plain = replace(plain, ranges=guns_reach(view, guns))

    held = play.touched.chosen or _in_hand(sight, steps)
    if finder := sight.finder:
        square = finder.square
        picture = replace(plain, ranges=view.reach(square, finder.miles) if square else {})
        picture = picture.lit({square: Glow.GUN} if square else {})
    elif isinstance(play.naming.claim, Firing):
        picture = _with_aim(plain, play.naming.claim)
    elif play.unchecked and play.ahead:
        picture = carried(plain, play.ahead)
    elif play.pending and not play.wanted:
        picture = with_step(plain, view, play.pending)
    elif held:
        picture = in_hand(plain, held, steps.get(held, ()))
    elif sight.put_back or (tracker and tracker.restoring):
        picture = _with_errands(plain, sight.put_back[:ERRANDS_SHOWN])
    else:
        picture = picture_after(view, sight.face_up)
        picture = _still_face_up(replace(picture, ranges=picture.ranges or plain.ranges), sight)
    picture = picture.lit(dict.fromkeys(play.to_check, Glow.CHECK))
    if late := play.state.flag:
        return picture.lit({square: Glow.FLAG for square in SQUARES if square.row(late) == 1})
    return _with_guidance(picture, sight, tracker, held) if tracker else picture


def _with_aim(picture: Picture, firing: Firing) -> Picture:
    guns = {firing.gun: Glow.GUN} if firing.gun else dict.fromkeys(firing.guns, Glow.LIFTED)
    picture = picture.lit({**guns, firing.target: Glow.CONTACT})
    return replace(picture, ranges=firing.reach, shell=firing.path)


def _still_face_up(picture: Picture, sight: Sight) -> Picture:
    """The survivors of the fight that is still the news."""
    outcome, pieces = sight.outcome_on_show, list(picture.pieces)
    for square, piece in outcome.shown if outcome else ():
        if sight.view.pieces[square] == piece:
            pieces[square] = piece
    return replace(picture, pieces=tuple(pieces))


def _in_hand(sight: Sight, steps: dict[Square, list[Square]]) -> Square | None:
    tracker, missing = sight.tracker, sight.seen.missing
    if not tracker or tracker.puzzled or tracker.restoring or sight.play.halted or sight.seen.knocked:
        return None
    return missing[0] if len(missing) == 1 and missing[0] in steps and not sight.seen.captured else None


def _with_guidance(picture: Picture, sight: Sight, tracker: Tracker, held: Square | None) -> Picture:
    """Add what the hands still have to do, and drop the casualties that they have cleared."""
    seen, play = sight.seen, sight.play
    waiting = {errand.source for errand in seen.errands}
    cleared = {
        square for square, glow in picture.glows.items() if glow is Glow.LOST and square not in waiting
    }
    picture = replace(
        picture,
        pieces=tuple(
            None if square in cleared else piece
            for square, piece in zip(SQUARES, picture.pieces, strict=True)
        ),
        glows={square: glow for square, glow in picture.glows.items() if square not in cleared},
        arrows=picture.arrows if sight.view.result else (),
    )
    if sight.view.result:
        return picture
    if squares := taken_as_in_chess(sight):
        if tracker.stirs > _CAPTURE_STIRS:  # it may be half mended, which looks like the opposite capture
            return picture.lit({squares[0]: Glow.PLACE, squares[1]: Glow.CHECK})
        return _with_errands(picture, [Errand(squares[1], squares[0])])
    picture = _with_errands(picture, seen.errands[:1] if tracker.restoring else seen.errands)
    if tracker.disputed or tracker.wrong_way_round:  # any way shown might lead a card to another's square
        misplaced = [
            *seen.ghosts,
            *(SQUARES[stray.source] for stray in seen.strays if stray.source is not None),
        ]
        return picture.lit(dict.fromkeys([*seen.askew, *(misplaced if tracker.disputed else ())], Glow.CHECK))
    if tracker.puzzled or tracker.restoring or play.unchecked:
        picture = _with_errands(picture.lit(dict.fromkeys(seen.ghosts, Glow.LIFT)), seen.strays[:1])
        return picture.lit(dict.fromkeys(seen.missing, Glow.PLACE))
    if play.grid.overdue and not held and not play.pending:
        return picture.lit(dict.fromkeys(seen.missing, Glow.PLACE))
    return picture


def _with_errands(picture: Picture, errands: Iterable[Errand]) -> Picture:
    for errand in errands:
        source, destination = (
            None if cell is None else SQUARES[cell] for cell in (errand.source, errand.destination)
        )
        if source and picture.glows.get(source) is not Glow.LOST:
            picture = picture.lit({source: Glow.LIFT})
        if destination:
            picture = picture.lit({destination: Glow.PLACE})
        if source and destination:
            picture = replace(picture, arrows=(*picture.arrows, (source, destination)))
    return picture
