import pypdfium2
import pytest

from companion.printing import rules
from companion.printing.job import PAPERS, Job
from engine import Rule


@pytest.mark.parametrize("paper", PAPERS)
def test_the_rules_fit_on_one_page(paper):
    (page,) = pypdfium2.PdfDocument(rules.make(Job(paper=paper)))
    text = page.get_textpage()
    words = " ".join(text.get_text_range().split())
    unprinted = {rule for rule in Rule if rule.value not in words}
    assert unprinted == {Rule.STEP, Rule.NO_ATTACK, Rule.GUN_SPARED}
    assert (
        min(
            text.get_charbox(index)[1]
            for index in range(text.count_chars())
            if text.get_text_range(index, 1).strip()
        )
        > 28
    )
