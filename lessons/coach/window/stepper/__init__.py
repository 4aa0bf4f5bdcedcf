"""Step through a recorded run."""
