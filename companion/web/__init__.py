"""Private seats and a spectator's page, in a browser. It is a process of its own, and has only scenes."""
