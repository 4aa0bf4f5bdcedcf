"""What the teacher's window shows, as plain data. There is no Tk here."""
