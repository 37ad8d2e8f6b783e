"""The commands: thin, over the functions that the window calls."""
