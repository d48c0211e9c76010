import random
from contextlib import suppress
from pathlib import Path

import pytest

from companion.board.trace import TraceError, read_trace
from companion.session.replay import Replay
from companion.simulation.untidy import Habit
from engine import Game
from tests.evening import evenings
from tests.games import at, position

TRACES = sorted((Path(__file__).parents[2] / "cases/hands").glob("*.trace"))
PIECES = "R4 d4, R3 b4, RO g4, RG3 h6, R9 a5, B4 d9, B3 f9, B1 a7"


def replay(game, events):
    done = Replay(game).run(events)
    return done.moves, done.play


def track(script, pieces=PIECES, timed=False, **options):
    """A script such as "-d4 +d5 900 attack": events 200 ms apart, or after the pause given."""
    now, pause, lines = 0, 200, []
    for word in script.split():
        if word.isdigit():
            pause = int(word)
        else:
            now, pause = now + pause, 200
            lines.append(f"{now} {word.replace('_', ' ')}")
    moves, play = replay(position(pieces, **options), list(read_trace("\n".join(lines))))
    return moves if timed else " ".join(str(move) for move, _ in moves), play


@pytest.mark.parametrize("trace", TRACES, ids=lambda path: path.stem)
def test_sample_trace(trace):
    game = Game.from_record(trace.with_suffix(".aviation").read_text())
    moves, _ = replay(game, list(read_trace(trace.read_text())))
    assert [str(move) for move, _ in moves] == trace.with_suffix(".moves").read_text().split()


@pytest.mark.parametrize("stretch", [0.7, 1, 1.6])
@pytest.mark.parametrize("name", ["loser-off-early", "nudged-neighbour", "retract-then-leap", "table-bump"])
def test_a_hard_trace_reads_the_same_at_another_pace(name, stretch):
    (trace,) = (path for path in TRACES if path.stem == name)
    game = Game.from_record(trace.with_suffix(".aviation").read_text())
    events = [event._replace(at_ms=round(event.at_ms * stretch)) for event in read_trace(trace.read_text())]
    assert [str(move) for move, _ in replay(game, events)[0]] == trace.with_suffix(
        ".moves"
    ).read_text().split()


@pytest.mark.soak
def test_untidy_players_who_do_as_told_keep_every_card_right(soak):
    tally = evenings(soak(3000, 1_000_000))
    assert tally["checks"] > 0 < tally["corrections"]
    assert tally["misread"] < tally["moves"] / 200


@pytest.mark.parametrize("seed", [4607, 15269, 15508, 16867])
def test_evenings_with_several_mishaps_at_once_keep_every_card_right(seed):
    assert evenings(1, seed - 1)["checks"]


@pytest.mark.soak
def test_tidy_players_are_asked_nothing(soak):
    tally = evenings(soak(2000, 50_000), habits=[Habit.BOUNCE], mishaps=[])
    assert tally["checks"] == tally["corrections"] == tally["misread"] == 0


def test_a_clean_move_is_accepted_as_soon_as_it_stops_bouncing():
    moves, _ = replay(position(PIECES), list(read_trace("100 -d4\n500 +d5\n504 -d5\n510 +d5")))
    assert [at_ms for _, at_ms in moves] == [535]


@pytest.mark.parametrize(
    ("script", "moves"),
    [
        ("-d4 +d5 900 -d5 +d4", ""),
        ("-d4 +d5 900 -d5 +e4", "d4-e4"),
        ("-d4 +d5 900 -d5 +d4 -b4 +b5", "b4-b5"),
        ("-d4 +d5 -d9 +d8 900 -d5 +d4", "d4-d5 d9-d8 d5-d4"),
        ("-d4 +d5 900 -a7 +a6 900 -a6 +a7 900 -d9 +d8", "d4-d5 d9-d8"),
        ("-a5 +a6 900 -a6 +b5", "a5-b5"),
        ("-a5 +a6 -d9 +d8", ""),
        ("-a5 +a6 -d9 +d8 900 no-attack", "a5-a6 d9-d8"),
        ("-a5 +a6 900 no-attack 900 -a6 +a5", "a5-a6"),
        ("-a5 +a6 attack -a7 900 +a7 900 -d9 +d8 -a7", "a5-a6! d9-d8"),
        ("attack no-attack confirm land_d12 -d4 +d5", "d4-d5"),
        ("-d4 1500 -d9 +d8 900 +d5", "d4-d5 d9-d8"),
        ("-d9 +d8 2000 -b4 +b5", "b4-b5"),
        ("-d4 +d5 900 -d5 +d4 40 -b4 +b5", "b4-b5"),
        ("-a5 +a6 900 -a7 900 -d9 +d8 -b4 +b5 900 attack", "a5-a6! d9-d8 b4-b5"),
        ("aside_d5 -d4 touch_d4-d5 -d9 +d8", "d4-d5 d9-d8"),
        ("touch_d4-d5 900 -d4 +d5 -d9 +d8", "d4-d5 d9-d8"),
        ("-d4 +d5 -d9 +d8 takeback takeback -d8 +d9 -d5 +d4 -b4 +b5", "b4-b5"),
    ],
)
def test_what_the_player_meant(script, moves):
    assert track(script)[0] == moves


@pytest.mark.parametrize("script", ["-g4 +g5", "-h6 +h7", "-d9 +d8", "-d4 +d6", "+c8"])
def test_an_illegal_move_is_reported_until_it_is_put_right(script):
    moves, play = track(script)
    assert (moves, play.grid.tracker.puzzled) == ("", True)
    undo = " ".join(word.translate(str.maketrans("+-", "-+")) for word in reversed(script.split()))
    assert track(f"{script} 2000 {undo} -b4 +b5")[0] == "b4-b5"


@pytest.mark.parametrize(
    ("pieces", "script", "moves"),
    [
        ("RT c11, BT d12", "-c11 30 +c12 130 -c12 1300 land_d12", "c11-d12"),
        ("RT c11, BT d12", "-c11 30 +d11 130 -d11 1300 land_d12", "c11-d12"),
        ("RT c11, BT d12", "-c11 +b11 900 -b11 -d12 +d12 900 land_d12", "c11-d12"),
        ("R4 b2, BT a1", "-b2 +b3 1100 -b3 236 +a2 100 -a1 150 +b2", "b2-a2 a1-b2"),
        ("B4 e5, R5 e4, RT a1", "-e5 100 -e4 100 +e4 100 +d4 2700 -d4 400 +e5", ""),
        ("RT c6, B9 c8", "-c6 +c7 1600 -c7 1000 +d1 2000 attack", "c6-c7!"),
    ],
)
def test_habits_in_combination(pieces, script, moves):
    read, play = track(script, pieces, carriers=False)
    assert read == moves
    assert play.game.result or play.grid.in_step


def test_a_side_whose_opponent_must_pass_goes_on_alone():
    script = "-d4 +d5 900 -d5 +d4 -b4 -d4 +b5 +e4"
    assert track(script, "R4 d4, R3 b4, RT e1, BO a12", carriers=False)[0] == "d4-d5 d5-d4 b4-b5 d4-e4"


def test_a_gun_is_asked_like_any_piece_but_may_not_attack():
    pieces = "RG3 d5, B9 d7"
    moves, play = track("-d5 +d6 attack", pieces)
    assert (moves, str(play.pending)) == ("", "d5-d6")
    assert track("-d5 +d6 attack no-attack", pieces)[0] == "d5-d6"


def test_nothing_is_landed_without_a_tap():
    assert track("-d11 +d12", "RT d11")[0] == ""
    assert track("-d11 +d12 land_d12", "RT d11")[0] == "d11-d12"
    assert track("-f11 land_e12", "RT f11, RT d11, BT e12", carriers=False)[0] == "f11-e12"


@pytest.mark.parametrize(
    ("knock", "checked"),
    [("-d4 -b4 1000 +b4 +d4", True), ("-d4 -b4 900 +b4 +d4", False), ("-d4 -d9 5000 +d4 +d9", False)],
)
def test_two_pieces_of_a_side_off_together_must_be_checked(knock, checked):
    assert track(knock)[1].unchecked.keys() == ({at("d4"), at("b4")} if checked else set())
    (move,) = track(f"{knock} -d4 +d5 9000 confirm", timed=True)[0]
    assert (move.at_ms > 9000) == checked


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("10 +d5\n5 -d5", 2, "backwards"),
        ("\n10 +z5", 2, "not a square"),
        ("+d5", 1, "not an event"),
        ("1 land", 1, "not a"),
    ],
)
def test_a_fault_in_a_trace_is_named_with_its_line(text, line, cause):
    with pytest.raises(TraceError, match=cause) as error:
        list(read_trace(text))
    assert error.value.line == line


@pytest.mark.soak
def test_mangled_traces_raise_only_trace_errors(soak):
    rng, replayed = random.Random(2), 0
    scraps = [*"\0\r\n #+-.0é٣", "9" * 5000, " land ", " takeback", " touch d4-d5!", " aside d4", " confirm"]
    for _ in range(soak(200, 20_000)):
        trace = rng.choice(TRACES)
        lines = trace.read_text().splitlines()[:120]
        for _ in range(rng.randint(1, 12)):
            index = rng.randrange(len(lines))
            time, event = lines[index].partition(" ")[::2]
            other = rng.choice(lines).partition(" ")[2]
            lines[index] = (
                f"{time} {other}"
                if rng.random() < 0.9
                else time + rng.choice(scraps) + event * rng.randint(0, 1)
            )
        with suppress(TraceError):
            game = Game.from_record(trace.with_suffix(".aviation").read_text())
            replay(game, list(read_trace("\n".join(lines))))
            assert Game.from_record(game.to_record()).view() == game.view()
            replayed += 1
    assert replayed
