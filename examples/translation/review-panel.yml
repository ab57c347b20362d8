# No settings are needed: the formatter joins when a locale file changes, and brings the other two.
