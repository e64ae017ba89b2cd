# Napoleonic: campaigns on a map of hexes, a day to the turn, with orders and news carried by couriers.
#
# source = "..." gives the paragraph of the Players' Handbook that a block follows.
# ruling = "N..." marks what Warden supplies where that text is silent, and "U..." its umpire's charts.

ruleset {
  title       = "Napoleonic"
  description = "Corps on a map of hexes, a day to the turn, with orders and news carried by couriers."
  credit      = <<-TEXT
    After the Players' Handbook of the Napoleonic campaign rules compiled by Gary D. Rhay.
    The umpire's charts, the rulings and the scenario are Warden's own.
  TEXT
  scenario    = "saxony"
}

option "weather" {
  description = "The weather is rolled each dawn, or is of one kind throughout."
  ruling      = "U10"
  type        = "text"
  choices     = ["rolled", "clear", "overcast", "rain", "storm", "snow"]
  default     = "rolled"
}

option "first_weather" {
  description = "The weather of the first day, where it is rolled."
  source      = "3.1"
  type        = "text"
  choices     = ["clear", "overcast", "rain", "storm", "snow"]
  default     = "overcast"
}

option "umpire" {
  description = <<-TEXT
    What the handbook leaves to the umpire is settled by the charts,
    or put to the referee with the chart's result as the suggestion (ask).
  TEXT
  ruling      = "N28"
  type        = "text"
  choices     = ["charts", "ask"]
  default     = "charts"
}

option "couriers" {
  description = "Whether orders and news must be carried. If not, they take no time."
  source      = "5.6"
  type        = "flag"
  default     = true
}

option "march_to_guns" {
  description = "Whether units near a battle march to it unbidden."
  source      = "7.2"
  type        = "flag"
  default     = true
}

option "stacking" {
  description = "The most divisions of one side that may end the day in a hex."
  source      = "6"
  type        = "number"
  default     = 4
  min         = 1
}

option "battles_at_dusk" {
  description = <<-TEXT
    Whether each battle locks its hex for the day, and all are asked together at dusk, to fit one club evening.
  TEXT
  ruling      = "N26"
  type        = "flag"
  default     = false
}

require "two_sides" {
  ruling    = "N36"
  condition = count(sides) >= 2 && count(sides) <= 12
  message   = "Napoleonic is played by 2 to 12 sides, and this scenario has ${count(sides)}."
}
