"""Minesweepers, which roll for each enemy mine that their ship passes."""

from bogey.rules.catalogue import Equipment


class Minesweeper(Equipment):
    title = "minesweeper"
    origin = "Earlier editions"
    rule = "Removes an enemy mine that it passes on 3+, and sets it off on a 1."
    order = 126
    mass = 5
    symbol = "M-13-5a18 18 0 0 1 26 0L0 13zM-3-2a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
    builder_name = "mineSweeper"
    manager_name = "minesweeper"
