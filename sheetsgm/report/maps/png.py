"""A picture as the bytes of a file."""

import struct
import zlib
from io import BytesIO

from PIL import Image


def encode(image: Image.Image, *, is_ours: bool = True) -> bytes:
    """Pillow tries every filter on every row. Our own flat colors pack as well with none, in a third of the time."""
    if not is_ours or image.mode != "RGB":
        image.save(file := BytesIO(), "PNG", compress_level=2)  # the usual level is slower, and saves under a tenth
        return file.getvalue()
    rows = image.tobytes("raw", "RGB", 3 * image.width + 1)  # the spare byte is the next row's filter: 0, for none
    packer = zlib.compressobj(2)
    pixels = packer.compress(b"\0") + packer.compress(memoryview(rows)[:-1]) + packer.flush()
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", *image.size, 8, 2, 0, 0, 0), b"IDAT" + pixels, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
