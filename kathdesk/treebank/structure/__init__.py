"""Edits that change which words and sentences there are. Ids, heads, DEPS and the text stay right."""
