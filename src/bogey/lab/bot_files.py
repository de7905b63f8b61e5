"""Bots by name: one of Bogey's own, or a user's class as `module:Class` or `file.py:Class`."""

import sys
from functools import cache
from hashlib import sha256
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from bogey.bots.bot import Bot, Guest
from bogey.bots.roster import bot_named
from bogey.referee.view import View
from bogey.rules.orders import Orders
from bogey.rules.refusals import Unreadable, remedy


class _Answering(Bot):
    """Catches the commonest slip, a forgotten `return`, before the referee trips over it."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    def plot(self, view: View) -> Orders:
        return _as_orders(self.bot.plot(view))

    def react(self, view: View) -> Orders:
        return _as_orders(self.bot.react(view))


def _as_orders(answer: object) -> Orders:
    if not isinstance(answer, Orders):
        raise Unreadable(f"it must return Orders, not {answer!r:.40}")
    return answer


def is_guest(name: str) -> bool:
    """Whether a name stands for code from outside Bogey."""
    return ":" in name or name.endswith(".py")


def load_bot(name: str) -> Bot:
    """A fresh bot. A user's is run as it is imported, so take such a name from the user alone."""
    if not is_guest(name):
        return bot_named(name.lower())
    kind = _guest_class(name)
    try:
        return Guest(_Answering(kind()))
    except Exception as fault:
        cause = described(fault)
        raise Unreadable(f"bot {name}: {cause}; it must start with no arguments") from None


def described(fault: BaseException) -> str:
    """An exception in one line, with the place in the user's code that it came from."""
    from traceback import extract_tb

    ours = str(Path(__file__).parent.parent)
    frames = [
        frame
        for frame in extract_tb(fault.__traceback__)
        if not frame.filename.startswith((ours, "<", "src/bogey"))
        and "importlib" not in frame.filename
    ]
    place = f" at {Path(frames[-1].filename).name}, line {frames[-1].lineno}" if frames else ""
    return f"{type(fault).__name__}{place}: {fault}"


@cache
def _guest_class(name: str) -> type[Bot]:
    source, _, class_name = name.rpartition(":")
    if not source or not class_name.isidentifier():
        raise Unreadable(f"bot {name}: name its class too, as in mine.py:MyBot or mine:MyBot")
    if source.endswith(".py") and not Path(source).expanduser().is_file():
        raise Unreadable(f"bot {name}: there is no file {source}; check the path")
    try:
        module = _run_file(source) if source.endswith(".py") else _import(source)
    except (Exception, SystemExit) as fault:
        raise Unreadable(f"bot {name}: {described(fault)}; mend it so that it imports") from None
    bots = {
        known: kind
        for known, kind in vars(module).items()
        if isinstance(kind, type) and issubclass(kind, Bot) and kind is not Bot
    }
    if class_name not in bots:
        cause = f"{source} has no subclass of Bot called {class_name}"
        raise Unreadable(f"bot {name}: {cause}; {remedy(class_name, bots)}")
    return bots[class_name]


def _import(name: str) -> ModuleType:
    _look_in(Path.cwd())
    return import_module(name)


def _run_file(source: str) -> ModuleType:
    path = Path(source).expanduser().resolve()
    name = f"bogey_guest_{sha256(bytes(path)).hexdigest()[:12]}"
    spec = spec_from_file_location(name, path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[name] = module_from_spec(spec)
    _look_in(path.parent)
    spec.loader.exec_module(module)
    return module


def _look_in(folder: Path) -> None:
    """Let a bot import its neighbours, after everything that is installed."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
