"""The child's side. This changes its process for good, so no parent may import it."""
