"""Layouts that many tests play on."""

# Beginner. Opening 9,9 leaves only 1,2 to open; 1,1 is a mine.
TWO_CLICKS = "*.******* **......." + " ........." * 7

# Opening 3,1 shows `..1#`, `..1#` and `..1#`, with the mine between two safe cells.
SMALL = ".... ...* ...."
