"""Solving as a person does: techniques, ratings, hints and the generator."""
