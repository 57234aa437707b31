"""Verdicts on records and on throws."""
