# How the deputy thinks. He is shown one commander's view, and nothing else.

search "march" {
  description = "The deputy counts a red road as the two turns that it often takes."
  for         = "unit"
  start       = [unit.at]
  cost        = link.road == "red" ? 2 : 1
}

chart "deputy" {
  description = "The deputy's habits."
  ruling      = "F37"
  rows = {
    reach      = 6 # the furthest that he looks for a place to take, in turns
    memory     = 1 # the turns for which he believes a sighting
    muster_to  = 2 # the Muster units that he likes to have
    last_turns = 3 # the turns at the end in which he only takes places
    caution    = 3 # one division in this many scouts before it attacks blind
  }
}

formula "defended_sides" {
  description = "The deputy comes to the aid of his own side's places, and of its allies'."
  ruling      = "F37"
  given       = ["side"]
  internal    = true
  value       = concat([side], side.allies)
}
