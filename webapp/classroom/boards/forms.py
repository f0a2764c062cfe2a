"""The form on which a teacher picks a board's size."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from flask import request
from wtforms import HiddenField

from webapp.board_page.forms import SizeForm
from webapp.classroom.boards.opening import size_in
from webapp.classroom.rounds.kind import OptionsForm
from webapp.game.sizes import CUSTOM


class BoardForm(SizeForm, OptionsForm):
    template = "classroom/boards/fields.html"

    shown = HiddenField()  # The level and size that the page came with.

    @classmethod
    def values_from(cls, options: Mapping[str, Any]) -> dict[str, Any]:
        size = size_in(options)
        shown = f"{size.level} {size.rows} {size.columns} {size.mines}"
        return asdict(size) | {"level": size.level, "shown": shown}

    def options(self, *, is_homework: bool) -> dict[str, Any]:
        return {"size": asdict(self.size)}

    @property
    def chosen_level(self) -> str:
        """The level, or "custom" if the teacher typed a size and left the level alone."""
        level, shown = super().chosen_level, request.form.get("shown", "").split()
        typed = [str(number) for number in self.numbers]
        is_retyped = shown[:1] == [level] and shown[1:] != typed and all(self.numbers)
        return CUSTOM if is_retyped else level
