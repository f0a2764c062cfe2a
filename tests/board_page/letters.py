"""The letters that tie words to cells."""

from webapp.words.letters import cells_named


def letters_in(element):
    """The letter that stands for each cell that the words name."""
    return {cells_named(name.text)[0]: name["data-letter"] for name in element.select("span.named")}


def letters_on(table):
    return {
        (int(cell.parent.th.text), int(table.thead("th")[place].text)): pin["data-letter"]
        for row in table.tbody("tr")
        for place, cell in enumerate(row("td"), start=1)
        for pin in cell.select("[data-letter]")
    }
