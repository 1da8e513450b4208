"""What a reader can do: each activity turns a state and an action into a screen."""
