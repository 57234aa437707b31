"""Verdicts on records and on hands."""
