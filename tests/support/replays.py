"""A replay's drawings are compressed, so a search of its text must unpack them first."""

import json
import re
import zlib
from base64 import b64decode

_PACKED = re.compile(r'data-packed="([^"]*)"')


def packed_data(page):
    """Each turn's frame, and then the sheets."""
    return [json.loads(zlib.decompress(b64decode(each), -15)) for each in _PACKED.findall(page)]


def _texts(data):
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _texts(item)
    elif isinstance(data, str):
        yield data


def unpacked(page):
    """Any page, followed by all the text that is packed into it."""
    return "\n".join([_PACKED.sub("data-packed", page), *_texts(packed_data(page))])
