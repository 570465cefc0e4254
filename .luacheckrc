std = "lua54"
max_line_length = 100
exclude_files = { "build/" }

-- In a scenario `_` marks a text for translation, so an unused name has more to it; and a text stays
-- on one line.
files["data/scenarios"] = { ignore = { "21./_.+" }, max_line_length = 220 }
