"""The editor, and the file that it keeps saved."""
