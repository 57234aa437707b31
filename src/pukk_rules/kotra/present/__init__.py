"""Kotra in words and pictures."""
