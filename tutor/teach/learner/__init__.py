"""One learner: what they have done, what they know, and what to ask them next."""
