"""English and Icelandic wording, and the folding of typed text."""
