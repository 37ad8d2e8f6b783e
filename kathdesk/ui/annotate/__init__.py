"""The page where sentences are corrected and confirmed."""
