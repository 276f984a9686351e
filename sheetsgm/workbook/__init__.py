"""Where a game is kept: read its grids, then apply one batch of changes, all or nothing."""
