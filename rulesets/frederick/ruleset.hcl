# Frederick: campaigns of the eighteenth century, by divisions on a map of towns and roads.
#
# source = "..." names the heading of the rule text that a block follows.
# ruling = "F..." marks what Warden supplies where that text is silent.

ruleset {
  title       = "Frederick"
  description = "18th-century divisions on a map of towns and roads, a month to the turn."
  credit      = <<-TEXT
    After a set of 18th-century campaign rules whose text opens with Frederick the Great
    and names no author. The rulings and the scenarios are Warden's own.
  TEXT
  scenario    = "two_crowns"
}

option "supply_range" {
  description = "The most Supply Moves from a magazine at which a division is in supply."
  source      = "Units"
  type        = "whole number"
  default     = 8
  min         = 0
}

option "muster_range" {
  description = "The most Supply Moves from a magazine at which a division may Muster."
  source      = "Muster"
  type        = "whole number"
  default     = 2
  min         = 0
}

option "muster_limit" {
  description = "The most Muster units that a division may have."
  source      = "Muster"
  type        = "whole number"
  default     = 4
  min         = 0
}

option "fort_limit" {
  description = "The most times that a division may Fortify one place."
  source      = "Fortify"
  type        = "whole number"
  default     = 3
  min         = 0
}

option "stacking_limit" {
  description = "The most divisions of a side and its allies in a place."
  source      = "Stacking Units"
  type        = "whole number"
  default     = 3
  min         = 1
}

option "head_on" {
  description = <<-TEXT
    When enemies would swap places: the stronger presses on (fight),
    both are turned back (bounce), or they miss each other (pass).
  TEXT
  ruling      = "F14"
  type        = "text"
  choices     = ["fight", "bounce", "pass"]
  default     = "fight"
}

option "draw" {
  description = <<-TEXT
    After a drawn battle both sides Withdraw (both_withdraw), or a defender keeps the place (defender_holds).
  TEXT
  source      = "Battle Results"
  type        = "text"
  choices     = ["both_withdraw", "defender_holds"]
  default     = "both_withdraw"
}

option "no_retreat" {
  description = <<-TEXT
    A beaten division that cannot get away is lost (eliminated), or stays and loses all its assets (stripped).
  TEXT
  source      = "Withdraw"
  type        = "text"
  choices     = ["eliminated", "stripped"]
  default     = "eliminated"
}

option "captured_magazine" {
  description = "A magazine left to the enemy is burnt (destroyed), or becomes his (captured)."
  ruling      = "F8"
  type        = "text"
  choices     = ["destroyed", "captured"]
  default     = "destroyed"
}
