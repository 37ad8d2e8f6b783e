"""Sentences and what can be done to them, with no storage, model or window."""
