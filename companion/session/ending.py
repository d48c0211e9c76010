"""What follows a result: the story of the game, and turning all the cards over."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from companion.model import commands
from companion.model.balance import balance, worth
from companion.model.forces import forces_left
from companion.model.ladder import suggested_level
from companion.model.options import Options
from companion.model.picture import Glow, picture_after
from companion.model.scene import Fact, Finale, Scene
from companion.model.words import counted
from companion.session.archive import Archive
from companion.storage.database import StorageError
from companion.storage.games import Status
from engine import SQUARES, UMPIRE, Game, Piece, Side, Square, View
from engine.account import headline, piece_name


class Ending:
    """Until both players agree to unmask, it tells only what the public saw."""

    def __init__(self, archive: Archive) -> None:
        self.last_scene: Scene | None = None  # of a game that has been unmasked, and so put down
        self._archive = archive
        self._game_id: int | None = None
        self._facts: tuple[Fact, ...] = ()

    def follow(self, game: Game | None, options: Options, game_id: int | None) -> None:
        """A result may be taken back, and any offer to unmask goes with it."""
        if not (game and game.result):
            self.clear()
        elif not self._facts:
            self._facts = self._story(game.view(), options)
        self._game_id = game_id

    def clear(self) -> None:
        if self._facts:
            self._archive.unmasking = None
        self._facts, self.last_scene = (), None

    def concerns(self, command: commands.Command) -> bool:
        if isinstance(command, commands.OfferUnmasking | commands.AcceptUnmasking):
            return bool(self._facts) and command.game == self._game_id
        return bool(self._facts) and isinstance(command, commands.DeclineUnmasking)

    def added_to(self, scene: Scene) -> Scene:
        if self.last_scene:
            return replace(self.last_scene, seat=scene.seat)
        offer = self._archive.unmasking
        return (
            replace(scene, finale=Finale(self._facts, offer.by if offer else None)) if self._facts else scene
        )

    def unmasked(self, scene: Scene) -> Scene | None:
        """The public's scene with every card showing, if the players have agreed to that."""
        saved = self._archive.games.load(self._game_id or 0)
        if not saved.game or saved.status is not Status.UNMASKED:
            return None
        view = saved.game.view(UMPIRE)
        with_casualties = picture_after(view).pieces
        pieces = tuple(  # a casualty stays only where it is still marked as one
            (with_casualties if scene.picture.glows.get(square) is Glow.LOST else view.pieces)[square]
            for square in SQUARES
        )
        return Scene(
            phase=scene.phase,
            game_id=scene.game_id,
            options=scene.options,
            prompt=scene.prompt,
            picture=replace(scene.picture, pieces=pieces),
            side=scene.side,
            history=view.history,
            result=view.result,
            counts=scene.counts,
            left=forces_left(view),
            finale=Finale(self._story(view, scene.options), unmasked=True),
        )

    def _story(self, view: View, options: Options) -> tuple[Fact, ...]:
        facts = [_turning_point(view), _best_card(view)]
        with suppress(StorageError):
            facts.append(self._tally(options))
        return tuple(facts)

    def _tally(self, options: Options) -> Fact:
        red, blue = map(options.name, Side)
        wins = self._archive.games.winners(red, blue)
        drawn = f", with {counted(wins[None], 'draw')}" if wins[None] else ""
        text = f"{red} {wins[red]}, {blue} {wins[blue]}{drawn}."
        if options.computer:
            level = suggested_level(options.name(options.computer.enemy), self._archive.games.bouts())
            text += f" Try {level.label} next." if level != options.level else ""
        return Fact("The tally", text)


def _turning_point(view: View) -> Fact:
    if not (number := balance(view).heaviest):
        return Fact("Turning point", "None: neither side gained by a fight.")
    outcome = view.history[number - 1]
    squares = outcome.removed or outcome.driven or ()
    return Fact("Turning point", f"Move {number:,}. {headline(outcome)}", dict(outcome.pair)[squares[0]])


def _best_card(view: View) -> Fact:
    """The one that brought down most. A gun that fires at range gets the credit, not its spotter."""
    faces = {square: piece for square, piece in zip(SQUARES, view.start, strict=True) if piece}
    cards = {square: square for square in faces}  # each is named by the square on which it started
    victims: dict[Square, list[Piece]] = defaultdict(list)
    for outcome in view.history:
        stepped = outcome.apply(cards)
        gun = [(outcome.shot.path[0], outcome.shot.gun)] if outcome.shot else []
        faces |= {stepped[square]: piece for square, piece in (*outcome.pair, *gun) if piece.known}
        for square, piece in outcome.losses:
            victor, _ = next(each for each in (*gun, *outcome.pair) if each[0] != square)
            victims[stepped[victor]].append(piece)
    if not victims:
        return Fact("Best card", "None: nothing was brought down.")
    best = max(victims, key=lambda start: (len(victims[start]), sum(map(worth, victims[start]))))
    text = f"{piece_name(faces[best])} from {best} brought down {counted(len(victims[best]), 'piece')}."
    return Fact("Best card", text, faces[best])
