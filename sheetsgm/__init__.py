"""Resolves the turns of play-by-forum nation games kept in a spreadsheet."""

__version__ = "0.1.0"
