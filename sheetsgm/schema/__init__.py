"""Tables as pydantic models: how cells become rows, what can be wrong with them, and how two states differ."""
