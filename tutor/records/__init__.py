"""Round records: read, write, replay and check them.

>>> from tutor import records
>>> record = records.read('''
... game: daifugo
... seats: A B C
... A plays 4-4
... B may not play 9 [same-count]
... ''')
>>> [step.verdict.word for step in records.replay(record)]
['Allowed', 'Refused']
"""

from tutor.records.building import answer, extend, observe
from tutor.records.checking import Report, check, faults
from tutor.records.model import Ask, Check, Does, Fault, May, Record, RecordError, Statement
from tutor.records.reading import read, read_all
from tutor.records.replaying import Step, final_state, replay
from tutor.records.statements import write_statement
from tutor.records.writing import write

__all__ = [
    "Ask",
    "Check",
    "Does",
    "Fault",
    "May",
    "Record",
    "RecordError",
    "Report",
    "Statement",
    "Step",
    "answer",
    "check",
    "extend",
    "faults",
    "final_state",
    "observe",
    "read",
    "read_all",
    "replay",
    "write",
    "write_statement",
]
