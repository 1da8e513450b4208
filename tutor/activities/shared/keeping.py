"""Adding to a reader's progress log, unless they have turned that off."""

from typing import Final

from tutor.activities.base import Reader
from tutor.teach.learner.progress import Entry

SETTING: Final = "progress"


def is_on(reader: Reader) -> bool:
    return reader.settings.get(SETTING) != "off"


def keep(reader: Reader, entry: Entry) -> None:
    """Record an entry as made now."""
    if is_on(reader):
        reader.record(entry._replace(at=reader.now, id=f"{reader.seed:x}.{len(reader.log):x}").line)
