"""The window itself: its screens, keys, look and workers."""
