"""Text to grids and back. Nothing here touches the disk."""
