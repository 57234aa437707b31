"""Kotra as data: its switches, positions, turns and records."""
