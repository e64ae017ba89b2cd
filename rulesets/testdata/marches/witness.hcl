# What the scripts here remember. They keep their own record, so as not to trust that of the rules which they check.

attribute "unit" "last_move" {
  description = "Its latest move: the `turn`, the `time`, the hex that it came `from`, and if it was `by_boat`."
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

attribute "place" "entries" {
  description = "The latest entry of each `unit` of troops: its `turn` and `time`, and the hex that it came `from`."
  type        = "list of record"
  known_to    = "referee"
  internal    = true
}

attribute "place" "evening_owner" {
  description = "Its owner before places changed hands."
  type        = "side"
  known_to    = "referee"
  internal    = true
}

attribute "place" "evening_works" {
  description = "Its siege works before the day's digging."
  type        = "number"
  known_to    = "referee"
  internal    = true
}

attribute "link" "ferried" {
  description = "The `divisions` that crossed it in boats on the latest `turn` when any did."
  type        = "record"
  known_to    = "referee"
  internal    = true
}
