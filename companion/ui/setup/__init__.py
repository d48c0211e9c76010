"""Looking after the table: its settings, the set-up wizard, the doctor and the console."""
