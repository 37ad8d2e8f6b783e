"""Finding words and constructions. Accents, breathings, case and oxia make no difference."""
