"""Púkk, one module per phase. Each phase ends by beginning the next."""
