# What witness.lua remembers. It keeps its own record, so as not to trust that of the rules which it checks.

attribute "unit" "month" {
  description = <<-TEXT
    Its month so far: the `grids` that it may move, its `steps` and their `cost`,
    and whether it `began_opposed`, or `inside` a siege.
  TEXT
  type        = "record"
  known_to    = "referee"
  internal    = true
}

attribute "place" "earlier_owner" {
  description = "Its owner as the moves began."
  type        = "side"
  known_to    = "referee"
  internal    = true
}

attribute "place" "visitors" {
  description = "The sides that began the moves here, or have marched in."
  type        = "list of side"
  known_to    = "referee"
  internal    = true
}

attribute "place" "shut_in" {
  description = "The points that were inside when its siege was last looked at, or null if there was no siege."
  type        = "whole number"
  default     = null
  known_to    = "referee"
  internal    = true
}

attribute "campaign" "on_the_move" {
  description = "Whether the turn is past deploying, and has not reached the Convention."
  type        = "flag"
  internal    = true
}
