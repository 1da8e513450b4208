"""Seeded questions about any game in the catalog: making them, showing them and marking them."""

from tutor.teach.questions.exporting import as_record
from tutor.teach.questions.making import ask
from tutor.teach.questions.marking import Mark, belief_note, mark, solution
from tutor.teach.questions.showing import answered, posed, read_answer, right_answer
from tutor.teach.questions.topics import core_topics, topics

__all__ = [
    "Mark",
    "answered",
    "as_record",
    "ask",
    "belief_note",
    "core_topics",
    "mark",
    "posed",
    "read_answer",
    "right_answer",
    "solution",
    "topics",
]
