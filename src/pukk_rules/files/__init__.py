"""Text to and from variants and records."""
