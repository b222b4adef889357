"""Solving as a person would. One set of techniques serves hints, grading and the generator."""
