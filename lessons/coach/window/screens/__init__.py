"""The screens and cards around the workspace."""
