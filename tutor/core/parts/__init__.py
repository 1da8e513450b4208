"""What a game may bring besides its rules. Each game fills these in, in its own `parts`."""
