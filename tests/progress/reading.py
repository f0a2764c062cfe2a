"""What a player reads on the page of progress."""


def statuses(player):
    return [row["data-status"] for row in player.get("/progress").one("#history").tbody("tr")]


def column(player, number):
    return player.get("/progress").texts(f"#history tbody tr > :nth-child({number})")


def marked_days(page):
    days = page.soup.select("#calendar [data-mark]:not([data-mark=none])")
    return {int(day.contents[0]): day["data-mark"] for day in days}
