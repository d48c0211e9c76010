"""A game in play as a scene. In public it reads only the screen's view and the tracker."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from companion.board.tracker import Tracker
from companion.model.picture import Glow, Picture, guns_reach, picture_after, plain_picture
from companion.model.scene import Phase, Scene
from companion.model.state import Errand
from companion.session.placing import CALL_ORDER
from companion.session.playing import Playing
from companion.session.scenes.play_prompt import outcome_on_show, prompt_for
from engine import SQUARES, Reveal, Side, Square, View


def play_scene(play: Playing) -> Scene:
    view, tracker = play.view, play.tracker
    steps = _steps(view) if view.turn in play.state.options.people else {}
    free_to_move = tracker and not (play.pending or tracker.restoring or tracker.unchecked or tracker.puzzled)
    scene = Scene(
        phase=Phase.OVER if view.result else Phase.PLAYING,
        options=play.state.options,
        prompt=prompt_for(play),
        picture=replace(_picture(play, steps), unsensed=play.context.set_aside if tracker else frozenset()),
        side=view.result.winner if view.result else view.turn,
        cue=play.cue,
        counts={side: len(view.squares(side)) for side in Side},
        clocks=play.clock.reading(),
        outcome=outcome_on_show(play),
        slips=view.rules.reveal is Reveal.SEALED
        and any(outcome.move.attack for outcome in view.history[-2:]),
        resting=view.occupied if free_to_move and not view.result else None,
        steps=steps,
    )
    return _with_call(scene, play, play.peeking) if play.peeking and play.calling else scene


def _with_call(scene: Scene, play: Playing, side: Side) -> Scene:
    """For setting a packed-away game out again. Like a guided deployment, it is for behind the curtain."""
    own = play.private_view(side).pieces
    missing = {
        s: piece
        for s in (play.tracker.missing if play.tracker else ())
        if (piece := own[s]) and piece.side is side
    }
    called = min(missing.values(), key=lambda piece: CALL_ORDER.index(piece.kind), default=None)
    glows = {square: Glow.PLACE for square, piece in missing.items() if piece == called}
    return replace(scene, called=called, picture=replace(scene.picture, glows=glows)) if called else scene


def _steps(view: View) -> dict[Square, list[Square]]:
    steps = defaultdict(list)
    for move in view.moves():
        if not move.attack:
            steps[move.origin].append(move.target)
    return dict(steps)


def _picture(play: Playing, steps: dict[Square, list[Square]]) -> Picture:
    view, options, tracker = play.view, play.state.options, play.tracker
    plain = plain_picture(view, options.memory_aid)
    if options.light_shown_guns:
        guns = [
            square for square in sorted(view.shown) if (piece := view.pieces[square]) and piece.kind.miles
        ]
        plain = replace(plain, ranges=guns_reach(view, guns))

    in_hand = play.chosen or _in_hand(tracker, steps)
    if play.finder:
        square, miles = play.finder
        picture = replace(plain, ranges=view.reach(square, miles) if square else {})
        picture = picture.lit({square: Glow.GUN} if square else {})
    elif play.pending:
        picture = _with_pending(plain, play)
    elif in_hand:
        picture = plain.lit({in_hand: Glow.LIFTED, **dict.fromkeys(steps.get(in_hand, ()), Glow.STEP)})
    elif tracker and tracker.restoring:
        picture = plain
    else:
        picture = picture_after(view, options.memory_aid)
        picture = _still_face_up(replace(picture, ranges=picture.ranges or plain.ranges), play)
    picture = picture.lit(dict.fromkeys(play.unchecked, Glow.CHECK))
    return _with_guidance(picture, play, tracker, in_hand) if tracker and not view.result else picture


def _still_face_up(picture: Picture, play: Playing) -> Picture:
    """The survivors of the fight that is still the news."""
    outcome, pieces = outcome_on_show(play), list(picture.pieces)
    for square, piece in outcome.shown if outcome else ():
        if play.view.pieces[square] == piece:
            pieces[square] = piece
    return replace(picture, pieces=tuple(pieces))


def _in_hand(tracker: Tracker | None, steps: dict[Square, list[Square]]) -> Square | None:
    if not tracker or tracker.puzzled or tracker.restoring or tracker.unchecked or len(tracker.missing) != 1:
        return None
    return next((square for square in tracker.missing if square in steps), None)


def _with_pending(picture: Picture, play: Playing) -> Picture:
    assert play.pending
    origin, target, _ = play.pending
    pieces = list(picture.pieces)
    pieces[origin], pieces[target] = None, pieces[origin]
    faced = play.view.faced(play.view.turn, target)
    glows = {origin: Glow.TRAIL, **dict.fromkeys((target, faced or target), Glow.CONTACT)}
    return replace(picture.lit(glows), pieces=tuple(pieces))


def _with_guidance(picture: Picture, play: Playing, tracker: Tracker, in_hand: Square | None) -> Picture:
    """Add what the hands still have to do, and drop the casualties that they have cleared."""
    waiting = tracker.errands.squares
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
        arrows=(),
    )
    errands = tracker.errands.waiting
    picture = _with_errands(picture, errands[:1] if tracker.restoring else errands)
    if tracker.puzzled or tracker.restoring or tracker.unchecked:
        picture = picture.lit(dict.fromkeys(tracker.missing, Glow.PLACE)).lit(
            dict.fromkeys(tracker.extra, Glow.LIFT)
        )
        if len(tracker.missing) == len(tracker.extra) == 1:
            picture = replace(picture, arrows=((min(tracker.extra), min(tracker.missing)),))
    elif play.overdue and not in_hand and not tracker.holding:
        picture = picture.lit(dict.fromkeys(tracker.missing, Glow.PLACE))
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
