"""Threads, the computer's process and systemd."""
