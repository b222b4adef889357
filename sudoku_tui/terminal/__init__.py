"""The only importer of curses: set-up, key decoding, painting and themes."""
