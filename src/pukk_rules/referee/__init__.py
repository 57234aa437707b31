"""Verdicts: on records, questions, hands and the differences between variants."""
