import pypdfium2
import pytest

from companion.cli import main
from companion.printing.job import PAPERS


@pytest.mark.parametrize("paper", PAPERS)
def test_the_reference_sheet_is_one_page(paper, tmp_path):
    assert main(["print", "airwar", "--out", str(tmp_path / "air.pdf"), "--paper", paper]) == 0
    (page,) = pypdfium2.PdfDocument(tmp_path / "air.pdf")
    text = page.get_textpage()
    words = " ".join(text.get_text_range().split())
    for row in (
        'Multiple medium 80" 9 9 –',
        "Side 11 9 12",
        'Level bomber 6"×18" 12"×24" 18"×30"',
        "5. Bombing",
        "bomb run at medium or high altitude 2",
        "Dogfight shot 10 8 11",
        "Tail pass 9 7 10",
        "1/2 from astern, 1/3 from the side, 1/6 from the front",
    ):
        assert row in words
    letters = [index for index in range(text.count_chars()) if text.get_text_range(index, 1).strip()]
    assert min(text.get_charbox(index)[1] for index in letters) > 28
