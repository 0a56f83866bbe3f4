"""What all commands share: their options and their output."""
