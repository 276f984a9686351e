"""Where the templates and the games' configuration are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package. In a checkout they are at the top, where people can find them.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data" / "config").is_dir() else _PACKAGE.parent

CONFIG = _ROOT / "config"
TEMPLATES = _ROOT / "templates"
