# Supply.

attribute "place" "source" {
  description = "The side that draws its supply from here."
  source      = "Supply"
  type        = "side"
  known_to    = "everyone"
}

attribute "unit" "unsupplied_turns" {
  description = "For how many turns running it has been out of supply."
  ruling      = "H27"
  type        = "whole number"
  min         = 0
  pooled      = "most"
}

formula "sources" {
  source = "Supply"
  given  = ["side"]
  value  = [for place in places : place if place.source == side]
}

formula "held_sources" {
  description = "A side's sources, less any town or city that the enemy has taken."
  ruling      = "H26"
  given       = ["side"]
  value       = [for place in sources(side) : place if place.owner != foe(side)]
}

formula "obstacle" {
  description = "What keeps a side's supply out of a grid, or null. A besieged element has no zone of control."
  ruling      = "H26"
  given       = ["place", "side"]
  value = (
    count(enemies(place, side)) > 0 ? "an enemy element" :
    place.town == "city" && place.owner == foe(side) ? "an enemy city" :
    place.source == side && place.owner == foe(side) ? "the enemy, who holds the town" :
    count(friends(place, side)) == 0 && any([
      for near in place.around : any([for enemy in enemies(near, side) : !enemy.besieged]) if count(near.units) > 0
    ]) ? "an enemy's zone of control" : null
  )
}

search "supply" {
  description = <<-TEXT
    A path of any length, by the sides of the grid, from one of the side's sources.
    An element's own grid never blocks it.
  TEXT
  ruling      = "H26"
  for         = "side"
  start       = held_sources(side)
  cost        = link.diagonal ? null : 1
  blocked     = obstacle(place, side) != null
}

formula "supplied" {
  description = <<-TEXT
    No line passes a siege, so those inside are supplied only if the place is itself a source.
    A side with no source in the scenario is always supplied.
  TEXT
  ruling      = "H26"
  given       = ["unit"]
  value = (
    (unit.besieged ? unit.at.source == unit.side : distance("supply", unit.side, unit.at) != null) ||
    count(sources(unit.side)) == 0
  )
}

formula "cuts" {
  description = "For the referee: where the shortest line to each source is first cut."
  ruling      = "H26"
  given       = ["unit"]
  value = unit.besieged ? ["it is besieged"] : [
    for source in sources(unit.side) : coalesce(first([
      for place in route("home", unit.side, unit.at, [source]) :
      "the line to ${source} is cut at ${place.id} by ${obstacle(place, unit.side)}"
      if obstacle(place, unit.side) != null
    ]), source == unit.at ? "the enemy holds ${source}" : "there is no way to ${source}")
  ]
}

roll "supply" {
  source = "Supply"
  dice   = "1d3"
  by     = "unit"
}

quantity "wastage" {
  description = "The share of its points that an element loses for each turn out of supply and each pip of the D3."
  source      = "Supply"
  given       = ["unit"]
  base        = 0.05
}

rule "back_in_supply" {
  description = "Only turns in a row count."
  ruling      = "H27"
  each        = "unit"
  when        = unit.unsupplied_turns > 0 && !campaign.truce && supplied(unit)
  tell        = "${unit} is back in supply."
  set { unsupplied_turns = 0 }
}

rule "out_of_supply" {
  description = "The first turn out of supply counts 1, and the loss is from the points that the element now has."
  ruling      = "H27"
  each        = "unit"
  when        = !campaign.truce && !supplied(unit)
  roll        = "supply"
  working     = "${unit} is out of supply: ${join("; ", cuts(unit))}."
  set { unsupplied_turns = unit.unsupplied_turns + 1 }
  apply "lose" {
    amount = (unit.unsupplied_turns + 1) * roll * wastage(unit) * unit.points
    cause  = "supply"
  }
}
