"""Movement as players write it: `P2+4`, `2P+4`, `8P2+4: 12`, `roll` and `TP3, MD6`."""

import re

from bogey.formats.orders.scanner import Scanner
from bogey.rules.orders import Move

MOST_STEPS = 24

_N = r"([0-9]{1,6})(?![0-9]|\.[0-9])"
_SIDE = r"(?P<side>port|starboard|p|s)"
_STEP = re.compile(rf"(md|tp|ts|rp|rs|pp|ps|pr) ?{_N}")
# A number before the letter is the starting speed if a digit follows the letter, else the turn.
_TURN = re.compile(rf"(?:{_N} ?)?{_SIDE} ?(?P<points>{_N})")
_NUMBER_FIRST = re.compile(rf"(?:{_N} )?(?P<points>{_N}) ?{_SIDE}(?![a-z0-9])")
_ACCEL = re.compile(rf"(?:{_N} ?)?([+-]) ?{_N}")
_COAST = re.compile(rf"{_N}(?= ?:)|0(?![\w.])")
_END_SPEED = re.compile(rf": ?{_N}")
_ROLL = re.compile(r"roll(?![\w-])")
_PIECES = (_STEP, _TURN, _NUMBER_FIRST, _ACCEL, _COAST, _ROLL)
_ROTATIONS = {"RP": "TP", "RS": "TS"}


def sees_move(line: Scanner) -> bool:
    return any(line.sees(piece) for piece in _PIECES)


class MoveReader:
    """Gathers one ship's move from its pieces, and refuses a piece that is given twice."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.move = Move()
        self.lines: dict[str, int] = {}

    def read(self, line: Scanner) -> None:
        """Take every piece of a move that comes next."""
        while self._read_piece(line):
            if found := line.take(_END_SPEED):
                self._note("final speed", line)
                self.move.to_speed = int(found[1])

    def _read_piece(self, line: Scanner) -> bool:
        move = self.move
        if found := line.take(_STEP):
            if self.lines.get("move") != line.number:
                self._note("move", line)
            if len(move.steps) == MOST_STEPS:
                raise line.refusal(f"a move is past the limit of {MOST_STEPS} steps; join some")
            code = found[1].upper()
            move.steps += ((_ROTATIONS.get(code, code), int(found[2])),)
        elif found := line.take(_TURN) or line.take(_NUMBER_FIRST):
            self._start(line, found[1])
            self._note("turn", line)
            move.turn = int(found["points"]) * (-1 if found["side"].startswith("p") else 1)
        elif found := line.take(_ACCEL):
            self._start(line, found[1])
            self._note("change of speed", line)
            move.accel = int(found[2] + found[3])
        elif found := line.take(_COAST):
            self._start(line, found[1])
            self._note("change of speed", line)
        elif found := line.take(_ROLL):
            self._note("roll", line)
            move.roll = True
        return found is not None

    def _start(self, line: Scanner, speed: str | None) -> None:
        if speed is not None:
            self._note("starting speed", line)
            self.move.from_speed = int(speed)

    def _note(self, piece: str, line: Scanner) -> None:
        if piece in self.lines:
            earlier = self.lines[piece]
            where = "" if earlier == line.number else f" on line {earlier}"
            raise line.refusal(f"{self.name} already has a {piece}{where}; give it only one")
        self.lines[piece] = line.number
