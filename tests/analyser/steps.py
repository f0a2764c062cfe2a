"""Using the analyser through its page."""


def analyse(player, position="", mines="3", **fields):
    player.get("analyse")
    return player.press("#analyse", position=position, mines=mines, **fields)
