"""openpyxl blanks every formula's result when it saves, so they are worked out again."""

import contextlib

from openpyxl.formula.tokenizer import TokenizerError
from openpyxl.formula.translate import Translator, TranslatorError


def recalculated(data: bytes) -> bytes:
    """The same workbook with fresh results, or unchanged where they cannot be had: a reader then sees none."""
    # formualizer has no build for Windows on ARM, and one circular formula fails the whole call.
    with contextlib.suppress(Exception):
        import formualizer

        return bytes(formualizer.recalculate_xlsx_bytes(data)["bytes"])
    return data


def moved(formula: str, was: str, now: str) -> str:
    """`formula` as a sort would leave it when its cell moves."""
    with contextlib.suppress(TokenizerError, TranslatorError):
        return str(Translator(formula, was).translate_formula(now))
    return formula
