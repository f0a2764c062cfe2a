"""Reading a teacher's downloads."""

import csv


def rows_of(room):
    return list(csv.reader(room.press("#export").content.decode("utf-8-sig").splitlines()))
