"""A treebank editor for Katharevousa Greek."""
