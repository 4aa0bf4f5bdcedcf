"""The cards on which a teacher makes a class, sets its work and saves a report."""
