"""The full-screen application, as events in and a canvas out. It knows nothing of curses."""
