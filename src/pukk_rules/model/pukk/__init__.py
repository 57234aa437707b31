"""Púkk as data: its switches, checks, actions and records."""
