"""Bots for kotra."""
