"""A game kept in a Google Sheet. Importing these modules takes a moment, so only a linked campaign does."""
