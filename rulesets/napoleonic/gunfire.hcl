# Distant guns: what is heard of a battle by those who are not in it. Marching to them is in battle.hcl.

quantity "gunfire_carries" {
  description = "How many hexes away a battle is heard."
  ruling      = "N59"
  base        = 6
}

modifier "gunfire_carries" "storm" {
  ruling   = "N59"
  when     = stormy()
  multiply = 0.5
  reason   = "A storm drowns the guns."
}

rule "distant_guns" {
  description = "A battle is heard as it begins."
  ruling      = "N59"
  internal    = true
  given       = ["place"]
  apply "hear_guns" {
    unit = flatten([for hex in within("around", place, gunfire_carries()) : listeners(hex) if hex != place])
  }
}

formula "listeners" {
  description = "Of the units in a hex that are in no battle, the first of each commander, who reports for the rest."
  ruling      = "N59"
  internal    = true
  given       = ["place"]
  let {
    idle = [for unit in place.units : unit if unit.engaged == null && unit.arm != "courier"]
  }
  value = distinct([for unit in idle : first([for other in idle : other if other.commander == unit.commander])])
}

rule "hear_guns" {
  description = "A unit learns the rough direction and the time: not how far off it is, nor who is fighting."
  ruling      = "N59"
  internal    = true
  given       = ["unit", "place"]
  let {
    bearing = direction(unit.at, place)
  }
  tell = join(" ", [
    "${unit}, at ${hex_name(unit.at)}, heard guns",
    "${bearing == null ? "in the distance" : "to the ${bearing}"} at ${clock(time)}.",
  ])
}
