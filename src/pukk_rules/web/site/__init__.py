"""Building the app into a folder that any static host can serve."""
