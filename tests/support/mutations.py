"""Seeded damage to text, to bytes and to parsed TOML or JSON."""

import copy
import json
import math
import re

NUMBERS = [
    *(0, 1, 2, 3, 5, 7, 10, 11, 12, 13, 60, 100, 101, 499, 500, 501, 1000, 1001, 10_000),
    *(99_999, 100_000, 999_999, 1_000_000, 1_000_001, 9_999_999, 999_999_999, 2**31, 2**63),
    *(-1, -1_000_000, 0.0, -0.0, 0.5, 2.5, 1e-9, 1e-300, 5e-324, 1e308, 10**400),
    *(math.inf, -math.inf, math.nan),
]
WORDS = [
    *("", " ", "\t", "\n", "\r", "\r\n", "\x00", "\x1b[2J", "\x7f", "\x85", "\u2028", "\ufeff"),
    *("\u200b", "\u202e", "\xa0", "\xdf", "\u0130", "\ufb03", "e\u0301", "\U0001f680", "\ud800"),
    *("\xb2", "\u0663", "\uff11", "\xbd", "\u2212", "\u201c", "\xd7", "9" * 5000, "W" * 200),
    *("0x" + "f" * 5000, "0b1", "1_000", "+0", "1e-9"),
    *("'", '"', "#", ";", ":", ",", ".", "/", "\\", "-", "+", "=", ">", "(", "[", "{", "%", "&"),
    *("<b>", "{0}", "%s", "../x", "all", "self", "none", "nearest", "marker", "referee", "public"),
    *("C1", "B1", "Blue", "Red", "Vega/1", "first", "turn", "x2", "true", "null", "1e9", "nan"),
]
_TOKEN = re.compile(r"\d+|[^\W\d]+|.", re.DOTALL)


def tokens_of(text):
    return _TOKEN.findall(text)


def a_few(rng):
    """Mostly one, since an input that is nearly right gets furthest."""
    return range(rng.choice([1, 1, 1, 1, 2, 2, 3, 6]))


def mutated_text(rng, text, vocabulary=()):
    """Words, numbers and marks are swapped, dropped, repeated and brought in from `vocabulary`."""
    tokens = tokens_of(text)
    for _ in a_few(rng):
        start = rng.randint(0, len(tokens))
        span = slice(start, start + rng.choice([0, 1, 1, 1, 2, 5, 20]))
        numbers = [place for place, token in enumerate(tokens) if token.isdecimal()]
        match rng.randrange(10):
            case 0 | 1 | 2 if numbers:
                tokens[rng.choice(numbers)] = str(rng.choice([*NUMBERS, *range(13)]))
            case 3 | 4 | 5 if vocabulary:
                tokens[span] = [rng.choice(vocabulary)]
            case 6:
                del tokens[span]
            case 7:
                tokens[span] *= rng.choice([2, 2, 3, 30, 1000 if len(tokens) < 1000 else 2])
            case 8:
                tokens[span] = [token.swapcase() for token in tokens[span]]
            case _:
                tokens[span] = [rng.choice(WORDS)]
    return "".join(tokens)


def mutated_bytes(rng, data):
    data = bytearray(data)
    for _ in a_few(rng):
        at = rng.randint(0, len(data))
        match rng.randrange(8):
            case 0:
                del data[at : at + rng.choice([1, 4, len(data)])]
            case 1:
                data[at:at] = data[rng.randint(0, len(data)) :][:64]
            case 2 | 3:
                data[at : at + 4] = rng.choice([b"\0\0\0\0", b"\xff\xff\xff\xff", b"\xff\xff\0\0"])
            case _:
                data[at : at + 1] = rng.randbytes(1)
    return bytes(data)


def slots(value):
    """Every (table or list, key or index) under `value`."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


class Grafter:
    """Changes parsed files. Most new values are ones that the same key has in another sample."""

    def __init__(self, samples):
        self.by_key = {}
        self.neighbours = {}
        for parent, key in slots(samples):
            if isinstance(parent, dict):
                self.by_key.setdefault(key, []).append(parent[key])
                self.neighbours.setdefault(key, {}).update(dict.fromkeys(parent))
        leaves = [parent[key] for parent, key in slots(samples)]
        self.texts = sorted({leaf for leaf in leaves if isinstance(leaf, str) and len(leaf) < 40})
        self.words = sorted({word for text in self.texts for word in text.split()})

    def mutated(self, rng, sample):
        root = [copy.deepcopy(sample)]
        for _ in a_few(rng):
            self._change(rng, *rng.choice(list(slots(root[0])) or [(root, 0)]))
        return root[0]

    def _change(self, rng, parent, key):
        old = parent[key]
        match rng.randrange(10):
            case 0 if len(parent) > 1:
                del parent[key]
            case 1:
                odd = [None, True, [], {}, [old], {"name": old}, [[]], [None]]
                parent[key] = rng.choice([rng.choice(odd), rng.choice(NUMBERS), rng.choice(WORDS)])
            case 2 | 3 if isinstance(parent, list):
                parent += [copy.deepcopy(old) for _ in range(rng.choice([1, 1, 2, 12]))]
            case 2 | 3 | 4 | 5 if key in self.by_key:
                other = rng.choice([key, rng.choice(list(self.neighbours[key]))])
                parent[other] = copy.deepcopy(rng.choice(self.by_key[other]))
            case _ if isinstance(old, bool):
                parent[key] = not old
            case _ if isinstance(old, int | float):
                parent[key] = rng.choice(NUMBERS)
            case _ if isinstance(old, str):
                changed = mutated_text(rng, old, self.words)
                parent[key] = rng.choice([changed, rng.choice(self.texts), rng.choice(WORDS)])


def as_toml(table):
    """Each top key on a line, with its value inline. TOML has no null, so that is a date."""
    return "".join(f"{_key(key)} = {_inline(value)}\n" for key, value in table.items())


def _key(key):
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else _inline(key)


def _inline(value):
    if isinstance(value, dict):
        return f"{{{', '.join(as_toml(value).split(chr(10))[:-1])}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, float):
        return repr(value)
    return "2027-01-04" if value is None else json.dumps(value, ensure_ascii=False)
