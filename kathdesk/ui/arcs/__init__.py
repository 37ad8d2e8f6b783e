"""Drawing a sentence's arcs: what to draw, where it goes, how it looks, and the view that scrolls it."""
