"""Parts that several panes draw."""
