import re
from pathlib import Path

import pytest

from tutor import records

CASES = Path(__file__).parent / "cases"
SAMPLE = Path(__file__).parents[1] / "samples" / "record-format-1.round"
SOUND = [*sorted(CASES.glob("*.round")), *sorted(CASES.glob("typed/*.round")), SAMPLE]


@pytest.mark.parametrize("path", SOUND, ids=lambda path: path.stem)
def test_a_sound_file_holds_and_reads_back_the_same(path):
    report = records.check(path.read_bytes())
    assert report.faults == []
    assert report.statements > 0
    rounds = records.read_all(path.read_bytes())
    assert records.read_all(records.write(*rounds)) == rounds


@pytest.mark.parametrize("path", sorted(CASES.glob("faulty/*.round")), ids=lambda path: path.stem)
def test_a_faulty_file_is_refused_as_its_first_line_says(path):
    text = path.read_text("utf-8")
    status, line, says = re.match(r"# exit (\d), line (\d+), says: (.+)", text).groups()
    (fault,) = records.check(text).faults
    assert (fault.status, fault.line) == (int(status), int(line))
    assert says in fault.message


def test_format_1_is_written_as_it_always_was():
    text = SAMPLE.read_text("utf-8")
    assert records.write(*records.read_all(text)) == text
