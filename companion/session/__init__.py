"""The game in progress. It takes commands from seats, and gives each seat a scene."""
