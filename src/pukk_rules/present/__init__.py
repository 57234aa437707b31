"""Results as people see them: narration, rule sheets, boards and charts."""
