"""Boards and pictures, drawn on a Canvas."""
