"""A user's own classes, named as `module:Class` or `file.py:Class`.

Loading one runs it, so take such a name from the user alone. A notebook or a cluster's worker
outlives an edit, so each study begins by loading afresh whatever has changed.
"""

import json
import sys
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from bogey.formats.files import reading
from bogey.rules.refusals import Illegal, Unreadable, remedy

T = TypeVar("T")

_guests: dict[str, ModuleType] = {}
"""By the source that the user named."""
_imported: dict[str, tuple[Path, str]] = {}
"""The file and digest of each module that loading a guest brought in from beside it."""
_forbidden = ""


def forbid(why: str) -> None:
    """From now on this process refuses every guest, and says `why`."""
    global _forbidden
    _forbidden = why


def is_guest(name: str) -> bool:
    """Whether a name stands for code from outside Bogey."""
    return ":" in name or name.endswith(".py")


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


def guest_class(name: str, base: type[T], what: str) -> type[T]:
    """The subclass of `base` that `name` stands for. A refusal calls it a `what`."""
    source, _, class_name = name.rpartition(":")
    with reading(f"{what} {name}"):
        if not source or not class_name.isidentifier():
            example = f"My{base.__name__}"
            raise Unreadable(f"name its class too, as in mine.py:{example} or mine:{example}")
        found = {
            known: kind
            for known, kind in vars(_guests.get(source) or _load(source)).items()
            if isinstance(kind, type) and issubclass(kind, base) and kind is not base
        }
        if class_name not in found:
            cause = f"{source} has no subclass of {base.__name__} called {class_name}"
            raise Unreadable(f"{cause}; {remedy(class_name, found)}")
    return found[class_name]


def reload_changed() -> None:
    """If any guest's file has been edited, load them all again."""
    if any(_digest(path) != digest for path, digest in _imported.values()):
        sources = list(_guests)
        for name in _imported:
            sys.modules.pop(name, None)
        _imported.clear()
        _guests.clear()
        invalidate_caches()
        for source in sources:
            with suppress(Unreadable):  # Whoever asks for it next is told.
                _load(source)


def digests(work: str) -> dict[str, str]:
    """The digest of each guest that some work, written as JSON, names."""
    return {
        source: _digest(Path(module.__file__ or ""))
        for source, module in _guests.items()
        if json.dumps(f"{source}:")[:-1] in work or f'"{module.__name__}.' in work
    }


def adopt(expected: Mapping[str, str]) -> None:
    """In a worker, load the guests whose `digests` the study's own process has sent."""
    reload_changed()
    for source, digest in expected.items():
        with reading(f"on a worker, started in {Path.cwd()}"):
            module = _guests.get(source) or _load(source)
        if _digest(Path(module.__file__ or "")) != digest:
            raise Illegal(f"a worker has another version of {source}; copy it to every machine")


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else ""


def _load(source: str) -> ModuleType:
    """A guest may import its neighbours, which are looked for after everything installed."""
    if _forbidden:
        raise Illegal(_forbidden)
    path = Path(source).expanduser().resolve() if source.endswith(".py") else None
    if path and not path.is_file():
        raise Unreadable(f"there is no file {source}; check the path")
    folder, before = path.parent if path else Path.cwd(), set(sys.modules)
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    try:
        _guests[source] = _run(path) if path else import_module(source)
    except (Exception, SystemExit) as fault:
        raise Unreadable(f"{described(fault)}; mend it so that it imports") from None
    finally:
        for name in sys.modules.keys() - before:
            file = Path(getattr(sys.modules[name], "__file__", None) or "")
            if file.parent == folder or file.is_relative_to(folder / name.partition(".")[0]):
                _imported[name] = (file, _digest(file))
    return _guests[source]


def _run(path: Path) -> ModuleType:
    """From its text, since Python's cached bytecode can miss an edit made within a second."""
    name = f"bogey_guest_{sha256(bytes(path)).hexdigest()[:12]}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module
