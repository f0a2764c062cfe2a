"""Every page of the product, set up on a running server for a browser to look at.

To have a new page checked, visit it in a story here and `yield "its-name", scene(visitor)`. A new
story goes in `every_scene`. Prefer small boards: a page costs in proportion to its elements.
"""

from itertools import chain

from tests.browser.scenes.classroom import (
    classroom_scenes,
    lesson_scenes,
    set_scenes,
    teaching_scenes,
    team_scenes,
    year_scenes,
)
from tests.browser.scenes.players import learning_scenes, match_scenes, solo_scenes


def every_scene(home, pupil_count=3):
    lessons = (
        story(home, pupil_count)
        for story in (classroom_scenes, teaching_scenes, lesson_scenes, year_scenes, team_scenes)
    )
    others = (story(home) for story in (solo_scenes, learning_scenes, set_scenes, match_scenes))
    return dict(chain(*others, *lessons))
