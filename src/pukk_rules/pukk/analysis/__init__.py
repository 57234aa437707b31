"""Bots, exact odds and simulation."""
