# Under the rules as written, 300 points against 300 lose about 5 each. This makes a skirmish worth winning.

option "prisoners" {
  description = "The share of his points that the loser of a skirmish gives up as prisoners."
  type        = "number"
  default     = 0.25
  min         = 0
  max         = 0.5
}

amend "rule" "result" {
  apply "take_prisoners" { unit = action == "skirmish" ? enemies(place, winner) : [] }
}

rule "take_prisoners" {
  description = "Each beaten element gives up prisoners, besides its losses."
  given       = ["unit"]
  when        = !unit.besieged
  apply "lose" {
    amount = unit.points * option.prisoners
    cause  = "prisoners"
  }
}
