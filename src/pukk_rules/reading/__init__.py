"""Bytes to positioned nodes, and safe writing. Nothing here knows a game."""
