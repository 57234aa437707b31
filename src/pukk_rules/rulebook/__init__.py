"""Switches, variants, their files and their sources. Nothing here knows a game."""
