# The two camps of a battle, however many sides are in its hex.

attribute "place" "camps" {
  description = <<-TEXT
    The two camps of the latest battle here. Each is the side that leads it, and then all who would fight beside that.
  TEXT
  ruling      = "N36"
  type        = "list of any"
  default     = count(sides) == 2 ? [for side in sides : [side]] : []
  known_to    = "referee"
  internal    = true
}

formula "at_odds" {
  description = "The sides whose troops face an enemy's in a hex, the strongest there first."
  ruling      = "N36"
  given       = ["place"]
  internal    = true
  value = [
    for side in sort(sides, [for each in sides : -strength(troops(place, each))]) : side
    if count(troops(place, side)) > 0 && count(enemy_troops(place, side)) > 0
  ]
}

formula "contested" {
  description = "Whether troops who are at war face each other in a hex."
  ruling      = "N9"
  given       = ["place"]
  internal    = true
  value       = any([for side in sides : count(troops(place, side)) > 0 && count(enemy_troops(place, side)) > 0])
}

formula "camps_led_by" {
  description = "Each of two sides is joined by those that are at war with the other, and not with it."
  ruling      = "N36"
  given       = { leading = "list of side" }
  internal    = true
  value = [
    for i, chief in leading :
    distinct(concat([chief], [for side in leading[1 - i].enemies : side if !hostile(side, chief)]))
  ]
}

formula "camps_forming" {
  description = <<-TEXT
    The camps of a battle that begins now in a contested hex, in the scenario's order.
    The strongest side there leads one, and the strongest of its enemies the other.
  TEXT
  ruling      = "N36"
  given       = ["place"]
  internal    = true
  let {
    ranked = at_odds(place)
    rival  = first([for side in ranked : side if hostile(side, ranked[0])])
  }
  value = camps_led_by([for side in sides : side if side == ranked[0] || side == rival])
}

formula "camp" {
  description = "The sides of a side's camp in the battle in a hex; none if it stands aside."
  ruling      = "N36"
  given       = ["place", "side"]
  internal    = true
  value       = flatten([for members in place.camps : members if contains(members, side)])
}

formula "other_camp" {
  description = "The sides that it fights there; none if it stands aside."
  ruling      = "N36"
  given       = ["place", "side"]
  internal    = true
  value       = flatten([for i, members in place.camps : members if contains(place.camps[1 - i], side)])
}

formula "sides_on_sheet" {
  description = "The sides that fight a battle, camp by camp."
  ruling      = "N36"
  given       = ["place"]
  internal    = true
  value = flatten([
    for members in place.camps : [for i, side in members : side if i == 0 || count(on_sheet(place, side)) > 0]
  ])
}

formula "camp_on_sheet" {
  description = "The units of a side's whole camp."
  ruling      = "N36"
  given       = ["place", "side"]
  internal    = true
  value       = flatten([for member in camp(place, side) : on_sheet(place, member)])
}

formula "both_camps_stand" {
  description = "Whether each camp still has troops on the field."
  ruling      = "N36"
  given       = ["place"]
  internal    = true
  value       = all([for members in place.camps : count(troops_of(place, members)) > 0])
}

formula "arrived_at" {
  description = "When a side's first troops entered a hex."
  ruling      = "N9"
  given       = ["place", "side"]
  value       = min([for unit in troops(place, side) : unit.entered])
}

formula "last_to_arrive" {
  description = "The sides of the camp whose troops came to a hex after the other's. If they came together, of both."
  ruling      = "N9"
  given       = ["place"]
  let {
    camps    = camps_forming(place)
    arrivals = [for members in camps : min(distinct([for side in members : arrived_at(place, side)]))]
  }
  value = flatten([for i, members in camps : members if arrivals[i] == max(arrivals)])
}

# Those who are in the hex

formula "facing_the_enemy" {
  description = "The units in the open that have an enemy in their hex. A battle there holds them, in a camp or not."
  ruling      = "N37"
  given       = ["place"]
  internal    = true
  value       = [for unit in place.units : unit if !unit.inside && unit.arm != "courier" && enemy_in(place, unit.side)]
}

rule "close_the_hex" {
  description = "All those wait for the result."
  ruling      = "N37"
  given       = ["place"]
  internal    = true
  apply "take_the_field" { unit = facing_the_enemy(place) }
}

rule "take_the_field" {
  description = "One who is in a camp goes on the sheet."
  ruling      = "N37"
  given       = ["unit"]
  internal    = true
  when        = unit.engaged != unit.at && enemy_in(unit.at, unit.side)
  delay       = unit.at.battle_ends

  outcome "fights" {
    when = count(camp(unit.at, unit.side)) > 0
    apply "engage" {
      place   = unit.at
      arrives = unit.entered
      from    = unit.entered_from
    }
  }
}

formula "bystanders" {
  description = "The units on a battlefield that are in neither camp."
  ruling      = "N37"
  given       = ["place"]
  internal    = true
  value       = present_of(place, [for side in sides : side if count(camp(place, side)) == 0])
}

# A change of relations while a battle waits

formula "camps_have_changed" {
  description = "Whether those who lead a battle have made peace, or any side at it would now stand elsewhere."
  ruling      = "N44"
  given       = ["place"]
  internal    = true
  let {
    leading = [for members in place.camps : members[0]]
    here    = sides_of(concat(place.combatants, bystanders(place)))
  }
  value = !hostile(leading[0], leading[1]) || any([
    for i, members in camps_led_by(leading) :
    any([for side in here : contains(members, side) != contains(place.camps[i], side)])
  ])
}

rule "call_off_battle" {
  description = "The battle is then not fought. Any who are still at war meet afresh."
  ruling      = "N44"
  given       = ["place"]
  internal    = true
  when        = camps_have_changed(place)
  set {
    battle_began = null
    combatants   = []
    attackers    = []
  }
  news {
    to   = concat(place.combatants, bystanders(place))
    text = "The battle at ${hex_name(place)} is called off, since the sides there no longer stand as they did."
  }
  apply "stand_down" { unit = concat(still_engaged(place), bystanders(place)) }
  schedule "meeting" {}
}

rule "stand_down" {
  description = "A unit goes on with what it was doing."
  ruling      = "N44"
  given       = ["unit"]
  internal    = true
  delay       = time
  march       = unit.route
  apply "disengage" {}
  schedule "take_post" {}
}
