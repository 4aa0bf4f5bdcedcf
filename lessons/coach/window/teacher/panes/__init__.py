"""The parts of the teacher's screen. They draw what they are given."""
