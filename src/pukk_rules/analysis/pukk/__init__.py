"""Bots, odds and simulation for Púkk."""
