"""What a page may ask for without a table: studies, printables and its progress file."""
