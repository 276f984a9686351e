"""A local stand-in for the two Sheets API calls that sheetsgm makes. Real gspread talks to it over loopback."""

from tests.support.sheets_server.server import Google, Request
from tests.support.sheets_server.sheet import Sheet

__all__ = ["Google", "Request", "Sheet"]
