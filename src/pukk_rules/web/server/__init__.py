"""The table server, at which everyone plays on their own phone. It needs the `server` extra."""
