# Hanover: the campaign of July 1757 to July 1758, by points on a grid of squares.
#
# source = "..." names the heading of the rule text that a block follows.
# ruling = "H..." marks what Warden supplies where that text is silent, or at odds with itself.

ruleset {
  title       = "Hanover"
  description = "The French invasion of 1757-58, by points on a square grid, a month to the turn."
  credit      = <<-TEXT
    After the Black Powder Campaign System for the Hanover Campaign, whose text names no author.
    The rulings, the map and the armies are Warden's own.
  TEXT
  scenario    = "electorate"
}

option "blizzard_on" {
  description = "The highest D6 on which a blizzard strikes. The rule text gives both one in three (2) and 1-3 (3)."
  ruling      = "H14"
  type        = "whole number"
  default     = 2
  min         = 0
  max         = 6
}

option "casualty_divisor" {
  description = "What the points inflicted in a skirmish or siege are divided by. Lower it for heavier losses."
  source      = "Skirmishes"
  type        = "number"
  default     = 50
  min         = 1
}

option "skirmish_below" {
  description = "An action with fewer points than this in all is a skirmish, settled at once."
  source      = "Skirmishes"
  type        = "whole number"
  default     = 800
  min         = 0
}

option "diagonal_moves" {
  description = "Whether elements may move across the corners of the grid."
  ruling      = "H10"
  type        = "flag"
}

option "convention" {
  description = "If Hanover falls early, the Allies may take the Convention (choice), must (forced), or cannot (off)."
  ruling      = "H4"
  type        = "text"
  choices     = ["choice", "forced", "off"]
  default     = "choice"
}

option "open_orders" {
  description = "Whether every move and fortification is announced to the enemy."
  ruling      = "H8"
  type        = "flag"
}

option "strict_sizes" {
  description = "Whether an element of the wrong size or make-up is refused. Otherwise it gets a warning."
  ruling      = "H6"
  type        = "flag"
}

require "two_sides" {
  source    = "The Campaign Game"
  condition = count(sides) == 2 && contains(sides, "french") && contains(sides, "allied")
  message   = "Hanover is played by two sides, with the ids french and allied."
}
