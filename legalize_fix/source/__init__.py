"""From bytes to ops and back. Nothing else edits the user's text."""
