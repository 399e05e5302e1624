# Said when a setting or a small game has been changed in another tab.
tabs_caught_up = Brought up to date with another tab.
