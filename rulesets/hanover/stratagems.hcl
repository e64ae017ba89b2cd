# The coup de main and the ambush. The rule text has them in its examples of orders, and gives no rule for either.

attribute "unit" "by_surprise" {
  description = "Whether its last order was to try a coup de main."
  ruling      = "H29"
  type        = "flag"
}

quantity "surprise_odds" {
  description = "Walls are lightly defended if the attackers have this many times the points of the defence."
  ruling      = "H29"
  given       = ["place", "side"]
  base        = 2
}

formula "surprises" {
  description = "Whether a side tries a coup de main: it has just come, with that order, to lightly defended walls."
  ruling      = "H29"
  given       = ["place", "side"]
  value = (
    any([for unit in friends(place, side) : unit.by_surprise && arriving(unit)]) &&
    enemy_walls(place, side) && place.besieger == null &&
    strength(place, side) >= surprise_odds(place, side) * strength(place, foe(side))
  )
}

modifier "advantage" "by_surprise" {
  ruling = "H29"
  when   = surprises(place, side)
  add    = 1
  reason = "It is a coup de main."
}

attribute "unit" "in_ambush" {
  description = "Whether its last order was to lay an ambush."
  ruling      = "H30"
  type        = "flag"
}

formula "lies_in_wait" {
  description = <<-TEXT
    An element lies in wait once its march is done, if it is over half light or has hills or woods to hide in,
    and has not fought or retreated this turn.
  TEXT
  ruling      = "H30"
  given       = ["unit"]
  value = (
    unit.in_ambush && count(unit.route) == 0 && !arriving(unit) && !unit.halted && !unit.fell_back &&
    (unit.light > unit.points / 2 || count(unit.at.terrain) > 0)
  )
}

rule "spring_trap" {
  description = <<-TEXT
    If all of a side in a grid lie in wait, they strike an enemy who enters it before anyone disengages.
    He cannot reply, and takes the loss in full.
  TEXT
  ruling      = "H30"
  given       = ["side", "place"]
  when = (
    all([for unit in friends(place, side) : lies_in_wait(unit)]) && count(friends(place, side)) > 0 &&
    all([for unit in enemies(place, side) : arriving(unit)]) && place.garrison == 0 && place.besieger == null
  )
  news {
    to   = sides
    text = reader.side == side ? "Your ambush at ${place} was sprung." : "You were ambushed at ${place}."
  }
  script = "strike_first"
}

roll "first_strike" {
  ruling = "H30"
  dice   = "1d3"
  by     = "side"
}

quantity "first_strike_advantage" {
  description = "What an ambush adds to its D3."
  ruling      = "H30"
  given       = ["place", "side"]
  base        = 1
}
