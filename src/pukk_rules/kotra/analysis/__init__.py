"""How a position stands, and what to play in it."""
