import pytest

from companion.model.labels import COPIES, label_code, read_label
from engine.pieces import Piece
from hardware.tags import parse_barcode


def test_84_codes_of_one_length_come_back_through_the_scanner():
    codes = [label_code(*copy) for copy in COPIES]
    assert len(set(codes)) == 84
    assert len(set(map(len, codes))) == 1
    assert tuple(read_label(parse_barcode(code.encode())) for code in codes) == COPIES


@pytest.mark.parametrize(
    ("text", "piece", "copy"), [("AV-R02-8", "R2", 8), (" av-bg3-2\r\n", "BG3", 2), ("\tAv-R10-1", "R10", 1)]
)
def test_case_and_surrounding_space_do_not_matter(text, piece, copy):
    assert read_label(text) == (Piece.parse(piece), copy)


@pytest.mark.parametrize("text", ["", "R10", "AV-R10-2", "AV-R02-0", "AV-R0?-1", "5012345678900"])
def test_other_text_is_not_a_label(text):
    assert read_label(text) is None


@pytest.mark.parametrize("copy", [0, 9])
def test_there_is_no_code_for_a_piece_outside_the_box(copy):
    with pytest.raises(ValueError, match="no Bomber number"):
        label_code(Piece.parse("R2"), copy)
