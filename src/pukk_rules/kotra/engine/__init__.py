"""Steps, whole turns, endings and the game."""
