"""A game kept in a local .xlsx file."""
