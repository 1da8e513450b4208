"""The `{measured}` directive: a study's figures, from the `measured.json` beside the page."""

from collections.abc import Sequence
from pathlib import Path

from tutor.core.names import pick
from tutor.core.screen import Block, Group, Share
from tutor.sphinxext.drawn import Figure
from tutor.teach.coach import measuring


class Measured(Figure):
    required_arguments = 1

    def blocks(self) -> Sequence[Block]:
        name, path = self.env.relfn2path("measured.json")
        self.env.note_dependency(name)
        studies = measuring.read(Path(path).read_text("utf-8"))
        study = studies[pick("study", self.arguments[0], studies)]
        how = Share(
            f"Novices played {study.deals:,} deals for each figure, by this command", study.command
        )
        return [study.plot, Group((how,), "fold", "Repeat this measurement")]
