"""Usage: pack.py FILES.yaml FOLDER

Writes each entry of the YAML's `files` as a MessagePack file of that name.
"""

import struct
import sys
from pathlib import Path

import yaml


def pack(value):
    match value:
        case None:
            return b"\xc0"
        case bool():
            return b"\xc3" if value else b"\xc2"
        case int():
            return struct.pack(">Bq", 0xD3, value)
        case float():
            return struct.pack(">Bd", 0xCB, value)
        case str():
            return struct.pack(">BH", 0xDA, len(value)) + value.encode()
        case list():
            return struct.pack(">BH", 0xDC, len(value)) + b"".join(map(pack, value))
    count = len(value)
    start = bytes([0x80 + count]) if count < 16 else struct.pack(">BH", 0xDE, count)
    return start + b"".join(pack(key) + pack(item) for key, item in value.items())


source, folder = map(Path, sys.argv[1:])
for name, contents in yaml.safe_load(source.read_text())["files"].items():
    (folder / name).write_bytes(pack(contents))
