"""Verdicts on Púkk: records and hands."""
