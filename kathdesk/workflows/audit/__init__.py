"""Finding the labels of a treebank that are most likely to be wrong."""
