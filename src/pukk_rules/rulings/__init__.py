"""What a variant says: answers, differences and the rule sheet. Nothing here knows a game."""
