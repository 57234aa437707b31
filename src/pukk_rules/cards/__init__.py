"""Playing cards, and cards as people type them."""
