"""What Manni brings besides its rules. `Kit.part` imports each on first use."""
