"""Verdicts on kotra: records and throws."""
