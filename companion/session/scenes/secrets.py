"""What one side alone knows of a game in play."""

from dataclasses import replace

from companion.model import commands
from companion.model.forces import forces_left
from companion.model.picture import Glow, Picture, carried, guns_reach, plain_picture
from companion.model.scene import Choice, Gun, Named, Prompt, Secrets, Tone, Weight
from companion.session.placing import CALL_ORDER, called_for
from companion.session.playing import Playing
from engine import Kind, Piece, Side, Square, View
from engine.account import listed, slip
from engine.dealing import HIDDEN


def secrets_of(play: Playing, side: Side, view: View) -> Secrets:
    player = play.players[side]
    as_public = plain_picture(view, play.state.options.memory_aid or side in play.state.phones).pieces
    faces = [as_public[square] if square in view.shown else piece for square, piece in enumerate(view.pieces)]
    guns = [square for square in view.squares(side) if (piece := view.pieces[square]) and piece.kind.miles]
    picture = Picture(tuple(faces), view.rules.aerodromes, ranges=guns_reach(view, guns))
    picture = carried(picture.lit(dict.fromkeys(guns, Glow.GUN)), play.ahead)
    if hint := player.idea:
        faced = view.faced(side, hint.target) if hint.attack else None
        glows = dict.fromkeys([hint.origin, faced] if faced else [hint.origin], Glow.HINT)
        picture = replace(picture.lit(glows), arrows=(hint[:2],))
    may_ask = side is view.turn and not (view.result or view.unnamed_game)
    named = _named(play, side)
    free_to_move = side is view.turn and side in play.state.phones and not (play.halted or play.pending)
    return Secrets(
        picture=picture,
        guns=tuple(
            Gun(square, piece, order)
            for square, order in view.orders.items()
            if (piece := view.pieces[square])
        ),
        orders_open=not (play.pending or view.result),
        left=forces_left(view),
        slip=play.naming.refusals.get(side) or slip(view.history[-2:]),
        hint="given" if player.idea else "thinking" if player.thinking else "offered" if may_ask else "",
        reason=player.advice.reason if player.advice else "",
        check=_check(play, side, view),
        unnamed=tuple(sorted(view.unnamed, reverse=side is Side.BLUE)),
        named=named,
        guesses={
            square: kind
            for square in view.squares(side.enemy)
            if (kind := play.state.guesses.get(play.game.started_on(square) or -1))
        },
        moves=tuple(play.game.legal_moves()) if free_to_move else (),
        left_to_enter={
            kind: supply - sum(each.kind is kind for each in named)
            for kind, supply in view.rules.roster.items()
            if kind in HIDDEN and view.unnamed_game
        },
    )


def _named(play: Playing, side: Side) -> tuple[Named, ...]:
    if not (game := play.naming.game):
        return ()
    now_on = {game.started_on(square): square for square in play.public.squares(side)}
    own = (card for card in reversed(game.names) if (piece := game.start[card]) and piece.side is side)
    return tuple(Named(card, game.names[card], now_on.get(card)) for card in own)


def call(play: Playing, side: Side, view: View) -> tuple[Piece | None, list[Square]]:
    """The first kind of which cards are off the board, and their squares."""
    own = {square: piece for square in _absent(play, side) if (piece := view.pieces[square])}
    called = min(own.values(), key=lambda piece: (*CALL_ORDER, Kind.UNKNOWN).index(piece.kind), default=None)
    return called, sorted(square for square, piece in own.items() if piece == called)


def _absent(play: Playing, side: Side) -> set[Square]:
    tracker = play.grid.tracker
    return (
        set(play.public.squares(side)) - play.ahead.keys() - tracker.switches.closed - tracker.set_aside
        if tracker
        else set()
    )


def _check(play: Playing, side: Side, view: View) -> Prompt | None:
    if side not in play.state.unchecked.values():
        return None
    called, squares = call(play, side, view)
    if called and play.looks.calling and play.looks.looking is side:
        return Prompt(
            f"Stand your {called_for(called.kind, len(squares))} on {listed(squares, 8)}.", "", Tone.NEWS
        )
    if len(_absent(play, side)) > 1 and side not in play.state.phones:
        call_them = Choice("Call them", commands.CallCards(), side, Weight.PLAIN)
        detail = "Your opponent must not watch the board."
        return Prompt("The lights can call your cards kind by kind.", detail, choices=(call_them,))
    confirm = Choice("They match", commands.ConfirmCards(), side, Weight.PLAIN)
    return Prompt(
        "Compare the lit cards with the real ones.", "Stand them as the screen shows.", choices=(confirm,)
    )
