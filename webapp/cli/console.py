"""`minesweeper console`."""

from random import Random, SystemRandom

import click

from webapp.cli.shared import system_language
from webapp.console_game import Console
from webapp.game.sizes import LEVELS, ImpossibleSize, Size
from webapp.solver.dealer import Deal
from webapp.words.labels import why_impossible
from webapp.words.language import LANGUAGES, _, speak


@click.command()
@click.option("--level", type=click.Choice(list(LEVELS), case_sensitive=False))
@click.option("--rows", type=int)
@click.option("--columns", type=int)
@click.option("--mines", type=int)
@click.option("--no-guess", is_flag=True, help="Deal boards that never need a guess.")
@click.option("--seed", type=int, help="Deal the same boards for the same first moves.")
@click.option("--language", type=click.Choice(list(LANGUAGES), case_sensitive=False))
def console(
    level: str | None,
    rows: int | None,
    columns: int | None,
    mines: int | None,
    no_guess: bool,
    seed: int | None,
    language: str | None,
) -> None:
    """Play at a prompt. The default is the starter level."""
    speak(language or system_language())
    rng = SystemRandom() if seed is None else Random(seed)
    deal = Deal.NO_GUESS if no_guess else Deal.ORDINARY
    Console(_chosen_size(level, rows, columns, mines), deal, rng).run()


def _chosen_size(
    level: str | None, rows: int | None, columns: int | None, mines: int | None
) -> Size:
    if rows is None and columns is None and mines is None:
        return LEVELS[level or "starter"]
    if level or rows is None or columns is None or mines is None:
        raise click.UsageError(_("Give either --level, or all of --rows, --columns and --mines."))
    try:
        return Size(rows, columns, mines)
    except ImpossibleSize as error:
        raise click.UsageError(why_impossible(error)) from None
