"""Kotra: steps, whole turns, endings and the game."""
