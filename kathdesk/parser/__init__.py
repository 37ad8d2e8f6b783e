"""The dependency parser. Importing this package does not import torch."""
