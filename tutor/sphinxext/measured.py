"""The `{measured}` directive: a study's figures, from the `measured.json` beside the page."""

from collections.abc import Sequence
from pathlib import Path

from tutor.core.names import pick
from tutor.core.screen import Block, Group, Text
from tutor.sphinxext.drawn import Figure
from tutor.teach import measuring


class Measured(Figure):
    required_arguments = 1

    def blocks(self) -> Sequence[Block]:
        name, path = self.env.relfn2path("measured.json")
        self.env.note_dependency(name)
        studies = measuring.read(Path(path).read_text("utf-8"))
        study = studies[pick("study", self.arguments[0], studies)]
        how = Text(f"Novices played {study.deals:,} deals for each figure. To repeat it, type:")
        return [study.plot, Group((how, Text(study.command)), "fold", "Repeat this measurement")]
