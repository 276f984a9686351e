"""A quick PNG. Pillow tries five filters on every row, which takes longer than drawing the map."""

import struct
import zlib

from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _TRUE_COLOR = 8, 2


def encode(image: Image.Image) -> bytes:
    header = struct.pack(">IIBBxxx", *image.size, _BITS, _TRUE_COLOR)
    # A stride of one byte more ends each row with a zero, which is the next row's "no filter".
    rows = b"\0" + image.tobytes("raw", "RGB", 3 * image.width + 1)[:-1]
    return _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", zlib.compress(rows, 2)) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
