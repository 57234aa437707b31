"""Púkk in words and pictures."""
