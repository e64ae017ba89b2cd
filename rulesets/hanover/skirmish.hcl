# Skirmishes and attrition.

formula "is_skirmish" {
  description = "A small action, counting those one step behind, is a skirmish. Any other is a table battle."
  ruling      = "H17"
  given       = ["place"]
  value       = sum([for side in sides : strength(place, side)]) < option.skirmish_below
}

formula "defender" {
  description = "The side that was in the grid before the other came, or null."
  ruling      = "H18"
  given       = ["place"]
  value = (
    garrison_of(place, place.owner) > 0 ? place.owner :
    count(first_there(place)) == 1 ? first(first_there(place)) : null
  )
}

formula "first_there" {
  ruling = "H18"
  given  = ["place"]
  value  = [for side in sides : side if !all([for unit in in_action(place, side) : arriving(unit)])]
}

formula "river_between" {
  description = "Whether every element of a side came over a river."
  ruling      = "H18"
  given       = ["place", "side"]
  value       = all([for unit in in_action(place, side) : arriving(unit) && over_river(unit.came_from, place)])
}

quantity "advantage" {
  description = "What a side adds to its D3 in a skirmish. All of these add up."
  source      = "Skirmishes"
  given       = ["place", "side"]
  base        = 0
}

modifier "advantage" "river" {
  source = "Skirmishes"
  when   = defender(place) == side && river_between(place, foe(side))
  add    = 1
  reason = "It defends a river that every attacker crossed."
}

modifier "advantage" "city" {
  source = "Skirmishes"
  when   = place.town == "city" && place.owner == side && place.besieger == null
  add    = 2
  reason = "It defends a city."
}

modifier "advantage" "fortified_town" {
  ruling = "H18"
  when   = place.town == "town" && place.fortified && place.owner == side && place.besieger == null
  add    = 1
  reason = "It defends a fortified town."
}

modifier "advantage" "outflanking" {
  source = "Skirmishes"
  when   = count(distinct([for unit in in_action(place, side) : unit.came_from if arriving(unit)])) >= 2
  add    = 2
  reason = "It came from two or more grids."
}

roll "skirmish" {
  source = "Skirmishes"
  dice   = "1d3"
  by     = "side"
}

quantity "inflicted" {
  description = "What a side would inflict: its D3 and Advantage, times its points, over the divisor."
  source      = "Skirmishes"
  given       = { side = "side", d3 = "number", advantage = "number", points = "number" }
  base        = (d3 + advantage) * points / option.casualty_divisor
}

roll "attrition" {
  description = "A winner rolls a D6, and a loser a D3."
  source      = "Battle Attrition"
  dice        = ["1d6", "1d3"]
  by          = "side"
}

chart "attrition" {
  description = <<-TEXT
    A side's nominal loss is divided by its die, and what is added to that. After a draw both count as winners.
  TEXT
  source      = "Battle Attrition"
  rows = {
    winner = { dice = "1d6", add = 2 }
    loser  = { dice = "1d3", add = 0 }
  }
}

quantity "suffered" {
  description = "What is really lost: the nominal loss over its divisor, and anything captured in full."
  source      = "Battle Attrition"
  given       = { who = "any", nominal = "number", divisor = "number", captured = "number" }
  base        = nominal / divisor + captured
}

rule "garrison_loses" {
  ruling = "H22"
  given  = { place = "place", amount = "number", cause = "text" }
  when   = round(amount) > 0 && place.garrison > 0
  let {
    loss = min(round(amount), place.garrison)
  }
  set { garrison = place.garrison - loss }
  show {
    to         = place.owner
    of         = place
    attributes = ["garrison"]
  }
  news {
    to   = place.owner
    text = "The garrison of ${place} lost ${plural(loss, "point")} (${cause}), and has ${place.garrison - loss} left."
  }
}

rule "result" {
  ruling = "H8"
  given  = { place = "place", winner = "side", action = "text" }
  news {
    to   = sides
    text = winner == null ? "The ${action} at ${place} was drawn." : "The ${action} at ${place} was won by ${winner}."
  }
}
