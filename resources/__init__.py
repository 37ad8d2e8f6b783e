"""Data files, installed as the package kathdesk_resources."""
