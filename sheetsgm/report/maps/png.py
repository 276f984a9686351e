"""A quick PNG. Pillow tries five filters on every row, which takes longer than drawing the map."""

import struct
import zlib

from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _TRUE_COLOR = 8, 2
_STRIP = 14  # rows at a time, which stay in the processor's cache


def encode(image: Image.Image) -> bytes:
    header = struct.pack(">IIBBxxx", *image.size, _BITS, _TRUE_COLOR)
    packer = zlib.compressobj(2)
    parts = [packer.compress(b"\0")]
    for top in range(0, image.height, _STRIP):
        strip = image.crop((0, top, image.width, min(image.height, top + _STRIP)))
        # A stride of one byte more ends each row with a zero, which is the next row's "no filter".
        rows = strip.tobytes("raw", "RGB", 3 * image.width + 1)
        parts.append(packer.compress(rows if top + _STRIP < image.height else rows[:-1]))
    pixels = b"".join([*parts, packer.flush()])
    return _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", pixels) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
