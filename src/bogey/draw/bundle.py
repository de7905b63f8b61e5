"""A module and all that it imports as one script, for a page that is a single file.

An import map would do, but Safari has none before 16.4. Our modules use only named imports and
exported declarations, and `deno fmt` starts each of those on a line of its own.
"""

import posixpath
import re

from markupsafe import Markup

from bogey.draw.standalone import asset

_IMPORT = re.compile(r'^import (\{[\w\s,]+\}) from "([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:class|const|(?:async )?function) (\w+))", re.MULTILINE)


def bundle(entry: str) -> Markup:
    """Code that leaves each module's exports in `modules`, under its path in `static/`."""
    return Markup("const modules = {};\n" + "".join(_scopes(entry).values()))


def _scopes(path: str) -> dict[str, str]:
    """By path, each module wrapped in a function, after all those that it imports."""
    scopes, source = {}, asset(path)

    def looked_up(statement: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), statement[2]))
        scopes.update(_scopes(imported))
        return f'const {statement[1]} = modules["{imported}"];'

    body = _EXPORT.sub("", _IMPORT.sub(looked_up, source))
    exports = ", ".join(_EXPORT.findall(source))
    return scopes | {path: f'modules["{path}"] = (() => {{\n{body}return {{{exports}}};\n}})();\n'}
