"""openpyxl blanks every formula's result when it saves, so they are worked out again."""

import contextlib
import html
import re
import zipfile
from io import BytesIO

from openpyxl.formula.tokenizer import TokenizerError
from openpyxl.formula.translate import Translator, TranslatorError

_FORMULA = re.compile(rb"<f(?:\s[^<>]*)?>([^<]+)</f>")
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")
_CALL = re.compile(r"(?<![\w.])([A-Za-z_][\w.]*)\(")
_CATCH_ERRORS = {"IFERROR", "ISERR", "ISERROR", "ISNUMBER", "AGGREGATE"}


def recalculated(data: bytes) -> bytes:
    """The same workbook with fresh results, or unchanged where they cannot be had: a reader then sees none."""
    # formualizer has no build for Windows on ARM, and one circular formula fails the whole call.
    with contextlib.suppress(Exception):
        import formualizer

        if not _could_hide_a_failure(data):
            return bytes(formualizer.recalculate_xlsx_bytes(data)["bytes"])
    return data


def _could_hide_a_failure(data: bytes) -> bool:
    """Around a function that Excel has and formualizer lacks, IFERROR(..., 0) would pass for a result."""
    import formualizer

    with zipfile.ZipFile(BytesIO(data)) as package:
        sheets = (package.read(name) for name in package.namelist() if name.startswith("xl/worksheets/"))
        formulas = {html.unescape(found.decode()) for sheet in sheets for found in _FORMULA.findall(sheet)}
    called = {name.upper() for formula in formulas for name in _CALL.findall(_QUOTED.sub("", formula))}
    if not called & _CATCH_ERRORS:
        return False
    probe = formualizer.Workbook()
    probe.add_sheet("Probe")
    for name in called - {"__XLUDF.DUMMYFUNCTION"}:  # Google's exports mean that one to fail
        probe.set_formula("Probe", 1, 1, f"={name}(1)")
        if isinstance(result := probe.evaluate_cell("Probe", 1, 1), dict) and result.get("kind") == "Name":
            return True
    return False


def moved(formula: str, was: str, now: str) -> str:
    """`formula` as a sort would leave it when its cell moves."""
    with contextlib.suppress(TokenizerError, TranslatorError):
        return str(Translator(formula, was).translate_formula(now))
    return formula
