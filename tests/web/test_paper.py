import io
import re

from bs4 import BeautifulSoup
from pypdf import PdfReader

from tutor.web import paper

EXAMPLE = "daifugo/examples/pair-sequence"


def test_paper_has_the_rules_and_examples_then_quizzes_then_answers(built_book):
    soup = BeautifulSoup(paper.document(built_book.html, {}, {}), "html.parser")
    chapters = [chapter["id"] for chapter in soup.select(".chapter")]
    assert {"daifugo_rules", "daifugo_house-rules", "manni_rules", "glossary"} <= set(chapters)
    assert chapters[-4:] == ["quiz-daifugo", "quiz-manni", "answers-daifugo", "answers-manni"]
    assert not soup.select("script, noscript, .ct-stepper button, [data-activity=referee]")
    anchors = {f"#{tag['id']}" for tag in soup.select("[id]")}
    assert {link["href"] for link in soup.select("a[href]:not([href^=http])")} <= anchors


def test_the_pdf_has_true_page_numbers_and_cuts_no_picture(built_book, chromium_path, monkeypatch):
    monkeypatch.setattr(paper, "_ON_PAPER", [EXAMPLE])
    monkeypatch.setattr(paper, "QUIZ_LENGTH", 2)
    printed = PdfReader(io.BytesIO(paper.pdf(built_book.html, {})))
    pages = [page.extract_text() for page in printed.pages]

    listed = re.findall(r"^(.+?) *(\d+)$", pages[1], re.MULTILINE)
    assert len(listed) == 5
    for title, number in listed:
        assert title in pages[int(number) - 1]
    assert "Answers" in listed[-1][0]

    # A step's label is above its picture, and the seat A is at the picture's foot.
    steps = [len(re.findall(r"Step \d+", page)) for page in pages]
    assert sum(map(bool, steps)) > 1
    for page, count in zip(pages, steps, strict=True):
        assert not count or len(re.findall(r"^A(?: [a-z ]+)?$", page, re.MULTILINE)) == count, page
