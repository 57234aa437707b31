"""Púkk, from its rules to its wording. Its public names are those of `pukk_rules`."""
