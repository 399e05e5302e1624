### Hints: where to look, why, and what follows.
