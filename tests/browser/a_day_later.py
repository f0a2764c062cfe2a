"""The app, with its clock a day ahead."""

import time

from webapp import create_app


def create():
    today = time.time
    time.time = lambda: today() + 24 * 60 * 60
    return create_app()
