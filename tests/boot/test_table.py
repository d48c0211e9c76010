"""The installed service, played at from outside."""

import time
from itertools import islice

import numpy as np

from engine import Side
from tests.boot.evening import FIRST_QUESTION, leave_the_wizard, pass_the_wizard, play, start_a_game
from tests.boot.game import moves
from tests.boot.visitor import BOOT_S


def halves_are_red_and_blue(picture):
    """Red's end is on the left."""
    red, _, blue = np.moveaxis(np.asarray(picture, dtype=int), 2, 0)
    reddish, bluish = (
        np.array_split(one - other > 60, 2, axis=1) for one, other in [(red, blue), (blue, red)]
    )
    return reddish[0].mean() > 0.1 > bluish[0].mean() and bluish[1].mean() > 0.1


def test_a_whole_game(switch_on):
    visitor = switch_on()
    pass_the_wizard(visitor)
    visitor.taps("OK")
    game = start_a_game(visitor)
    assert halves_are_red_and_blue(visitor.picture)
    play(visitor, game, moves(game))
    assert game.view().result.winner is Side.RED
    visitor.sees("Red wins")
    visitor.sees(f"{game.move_count} moves")
    visitor.sees("Turning them over closes the game")  # the ending, which follows the landing's show


def test_an_upright_display_is_turned_with_its_touches(switch_on):
    visitor = switch_on((720, 1280))
    leave_the_wizard(visitor)
    visitor.taps("New game", "Set out the armies")
    for side in Side:
        visitor.taps("Shuffled", f"Only {side.label} is looking", "Ready")
    visitor.sees("wins the lot")
    assert visitor.picture.size == (1280, 720)
    assert halves_are_red_and_blue(visitor.picture)


def test_a_panel_that_arrives_late_and_is_replugged_under_a_finger(switch_on):
    visitor = switch_on(panel=False)
    visitor.sees(FIRST_QUESTION, BOOT_S)
    visitor.machine.panel("plug")
    leave_the_wizard(visitor)
    visitor.holds("New game")
    time.sleep(1)
    visitor.machine.panel("unplug")
    visitor.machine.panel("plug")
    visitor.taps("New game")
    visitor.sees("Set out the armies")


def test_power_cuts_after_the_wizard_and_in_a_game(switch_on):
    pass_the_wizard(switch_on())

    visitor = switch_on()
    visitor.sees("New game", BOOT_S)
    game = start_a_game(visitor)
    script = moves(game)
    play(visitor, game, islice(script, 4))

    visitor = switch_on()
    visitor.machine.pico.put(*(square for side in Side for square in game.view().squares(side)))
    visitor.sees("after 4 moves", BOOT_S)
    visitor.taps("Resume")
    visitor.sees(f"{game.turn.label} to move")
    play(visitor, game, islice(script, 4))
    assert game.move_count == 8
