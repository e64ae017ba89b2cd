std = "lua51"
read_globals = { "warden" }
max_line_length = 120
