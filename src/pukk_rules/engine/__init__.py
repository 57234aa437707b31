"""The games themselves. Nothing here reads, writes or words anything."""
