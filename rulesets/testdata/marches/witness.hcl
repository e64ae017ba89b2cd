# What witness.lua remembers. It keeps its own record, so as not to trust that of the rules which it checks.

attribute "unit" "last_move" {
  description = "Its latest move: the `turn`, the `time`, and the hex that it came `from`."
  type        = "record"
  known_to    = "referee"
  internal    = true
}

attribute "unit" "points_used" {
  description = "The least that today's steps can have cost it."
  type        = "number"
  known_to    = "referee"
  internal    = true
}

attribute "unit" "evening_side" {
  description = "Its side before the day's rations were drawn."
  type        = "side"
  known_to    = "referee"
  internal    = true
}
