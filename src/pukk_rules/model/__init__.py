"""What the rules are made of: cards, fields, switches, variants and records."""
