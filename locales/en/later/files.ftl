## Saving

save_will_lock = Saved, but the board has a duplicate. This kind of file cannot tell givens from entries, so it will load locked. Save game keeps them apart.
