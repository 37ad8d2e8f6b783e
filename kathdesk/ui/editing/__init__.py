"""Everything about a sentence but its tree: fields, word boundaries, checks, notes, history and figures."""
