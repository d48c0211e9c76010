"""Plain data: what is saved of a game, what a seat can ask for, and what it is shown."""
