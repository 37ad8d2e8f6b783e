"""Searching the project, and changing what was found."""
