"""What every part stands on: errors, wording, names, seeds and JSON data."""
