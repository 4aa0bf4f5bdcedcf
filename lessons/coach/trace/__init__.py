"""Record a run of some code, to be read step by step."""
