"""The screens. Each takes events, updates its state, and draws on a canvas."""
