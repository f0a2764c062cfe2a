"""The pages of people who play or learn with no class."""

import time
from urllib.parse import urljoin

from tests.browser.scenes.stage import NAMES, play_a_while, scene
from tests.course.pupil import answer
from tests.pages import WebVisitor
from tests.servers import wait_until


def solo_scenes(home):
    player = WebVisitor(home)
    player.get("")
    yield "first-visit", scene(player)
    player.start("beginner")
    yield "ready", scene(player)
    player.click(5, 5)
    player.hit_a_mine()
    yield "lost", scene(player)
    lost = player.page
    yield "solo-review", scene(player, lost.link("#review"))
    review = player.press("#review")
    yield "review-told", scene(player, review.link("#tell"))
    yield "replay", scene(player, review.link("#replay"))
    player.press("#share", on=lost)
    yield "shared", scene(player)
    player.start("starter")
    player.click(5, 5)
    time.sleep(0.1)  # A win in no time has no time to beat.
    player.win()
    yield "won", scene(player)
    friend = WebVisitor(home)
    assert friend.get(player.page.link("#share")).has("#to-beat")
    yield "time-to-beat", scene(friend)
    friend.press("#play")
    yield "contest", scene(friend, friend.win().url)
    player.start("expert")
    player.click(8, 15)
    yield "expert", scene(player)
    # Still too wide for a phone, with under half of Expert's cells.
    player.start("custom", rows=10, columns=20, mines=40, no_guess="y")
    player.click(5, 10)
    flagged = play_a_while(player, moves=10)
    player.click(*flagged)
    yield "confirmation", scene(player)
    player.press("#keep-flag")
    player.press("#hint")
    yield "hint", scene(player)
    player.press("#odds")
    yield "odds", scene(player)
    player.press("#pause")
    yield "paused", scene(player)
    for name, url in {"menu": "", "how-to-play": "how-to-play", "error": "nowhere"}.items():
        player.get(url)
        yield name, scene(player)
    remove = player.get("").soup.select_one(".saved .remove")["href"]
    yield "remove-game", scene(player, urljoin(home, remove))
    yield "not-saved", scene(player, f"{home}not-saved")
    player.get("progress")
    yield "progress", scene(player)
    player.press("#send")
    yield "progress-link", scene(player)
    player.press("#private-link")
    yield "progress-question", scene(player)


def learning_scenes(home):
    learner = WebVisitor(home)
    for name, query in {
        "first-game": "done=1",
        "first-game-slip": "done=4&tool=flag&slip=cell",
        "first-game-won": "done=7",
    }.items():
        learner.get(f"learn/first-game?{query}")
        yield name, scene(learner)
    learner.get("learn/pairs")
    yield "puzzle", scene(learner)
    answer(learner, is_right=False)
    yield "answer", scene(learner)
    learner.press("#try-again")
    yield "second-try", scene(learner)
    answer(learner, is_right=False)
    yield "second-answer", scene(learner)
    learner.get("learn/odds")
    answer(learner)
    yield "answer-with-odds", scene(learner)
    learner.get("learn/chance")
    yield "chance", scene(learner)
    learner.press("#check", chance="1/2")
    yield "chance-answer", scene(learner)
    for _ in range(5):
        answer(learner, on=learner.get("learn/mines"))
    yield "mastered", scene(learner)
    pages = {"path": "learn", "example": "learn/pairs/example", "reset": "learn/reset"}
    for name, url in (pages | {"worksheet": "learn/worksheet", "analyser": "analyse"}).items():
        assert learner.get(url).status == 200
        yield name, scene(learner)
    learner.press("#analyse", position="2026-12-29\n1##\n2##\n###", mines="3")
    yield "analysis", scene(learner)
    analysis = learner.page
    learner.press("#ask", ask="chance")
    yield "ask-this", scene(learner)
    learner.press("#ask", ask="chance", cell="1 2")
    yield "own-question", scene(learner)
    answer(learner)
    yield "own-answer", scene(learner)
    learner.press("#edit", on=analysis)
    yield "builder-numbers", scene(learner)
    learner.press("#by-mines")
    yield "builder-mines", scene(learner)
    learner.get("learn/worksheet")
    learner.press("#show-key")
    yield "worksheet-key", scene(learner)


def match_scenes(home):
    """A match is left at each stage, but for the countdown, which will not wait."""

    def match(mode, names):
        maker, *others = players = [WebVisitor(home) for _ in names]
        lobby = maker.press("#new-match", on=maker.get("friends"), mode=mode, name=names[0])
        for player, name in zip(others, names[1:], strict=True):
            player.press("#join-match", on=player.get(lobby.url), name=name)
        return players

    waiting, _friend = match("race", NAMES[-3:-1])
    yield "new-match", scene(waiting, f"{home}friends")
    yield "match-lobby", scene(waiting)
    yield "join-match", scene(WebVisitor(home), waiting.page.url)

    # Beside a board, a longer name is cut short on purpose.
    racers, sharers = match("race", NAMES[:8]), match("together", NAMES[:2])
    done = match("together", NAMES[-3:-1])
    for players in racers, sharers, done:
        players[0].press("#start")
    wait_until(lambda: done[0].reload().has("#board"))
    for player in racers[1], done[0]:
        player.reload()
        player.win()
    yield "match-race", scene(racers[0])
    yield "match-review", scene(racers[1], racers[1].page.link("#review"))
    yield "match-result", scene(racers[1], racers[1].press("#rematch").url)
    yield "match-together", scene(sharers[0])
    yield "match-ending", scene(done[0])
