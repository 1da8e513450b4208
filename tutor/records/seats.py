"""The names of a round's seats."""

import re
from collections.abc import Iterable

from tutor.core.errors import InputError, shorten, unknown
from tutor.core.moves import VERBS
from tutor.core.names import fold, plain
from tutor.core.reading.vocabulary import NO_CARDS

_OWN_WORDS = "all ask check game hand may nobody not number seats to"
KEYWORDS = frozenset([*VERBS, *VERBS.values(), *NO_CARDS, *_OWN_WORDS.split()])
_BETWEEN = r"\s,;、،؛"
_NAME = re.compile(rf"[^{_BETWEEN}]+")
_UNFIT = re.compile(rf"[{_BETWEEN}:=]|^#|^[-‐-―−]*$")


def split_names(text: str) -> list[str]:
    return _NAME.findall(text)


class Seats:
    """Names that a record can hold, found again in any letter case and without their accents."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(plain(name) for name in names)
        self._exact: dict[str, int] = {}
        for seat, name in enumerate(self.names):
            if name.casefold() in KEYWORDS:
                raise InputError(f"'{name}' is a keyword, so it cannot name a seat")
            if _UNFIT.search(name):
                raise InputError(
                    f"'{shorten(name)}' cannot name a seat: use one word, without : = , or #"
                )
            if self._exact.setdefault(name.casefold(), seat) != seat:
                raise InputError(f"two seats are called '{shorten(name)}'")
        self._folded = [fold(name) for name in self.names]

    def __contains__(self, typed: str) -> bool:
        return typed.casefold() in self._exact or fold(typed) in self._folded

    def index(self, typed: str) -> int:
        if (seat := self._exact.get(typed.casefold())) is not None:
            return seat
        folded = fold(typed)
        fitting = [seat for seat, name in enumerate(self._folded) if name == folded]
        if not fitting:
            raise unknown("seat", typed, self.names)
        if len(fitting) > 1:
            readings = " or ".join(self.names[seat] for seat in fitting)
            raise InputError(f"'{shorten(typed)}' is ambiguous: it can be {readings}")
        return fitting[0]

    def indexes(self, typed: Iterable[str]) -> tuple[int, ...]:
        """Several seats, each at most once."""
        found: list[int] = []
        for seat in map(self.index, typed):
            if seat in found:
                raise InputError(f"{self.names[seat]} is named twice")
            found.append(seat)
        return tuple(found)
