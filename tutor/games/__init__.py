"""One package for each game. Each offers a `KIT`, and none knows another."""
