# Contact and disengaging. The steps are in scripts/contact.lua.

rule "contact" {
  description = "Enemies in one grid may disengage; those who do not must fight, which ends their move."
  source      = "Contact and Battle"
  on          = "contact"
  when        = !campaign.truce
  script      = "contact"
}

rule "standing_contact" {
  description = "Enemies who still share a grid after the moves settle matters now. A besieger may storm."
  ruling      = "H24"
  each        = "place"
  when        = !campaign.truce && opposed(place)
  script      = "standing_contact"
}

rule "next_action" {
  description = "Those who were left out of an action fight the next."
  ruling      = "H19"
  given       = ["place"]
  when        = opposed(place)
  script      = "contact"
}

attribute "unit" "on_field" {
  description = "Whether it has already met the enemy in this grid, or began the turn here."
  ruling      = "H19"
  type        = "flag"
  internal    = true
}

formula "arriving" {
  description = "Whether an element is entering its grid in this very step, or the next."
  ruling      = "H19"
  given       = ["unit"]
  value       = !unit.on_field && unit.came_from != null && unit.entered_at >= time
}

# A side's force in a grid. During a siege those inside take no part in a relief,
# and once an action is drawn up, those for whom there is no room take no part in it.

formula "in_action" {
  ruling = "H24"
  given  = ["place", "side"]
  value = [
    for unit in friends(place, side) : unit
    if !unit.besieged && (count(place.fielded) == 0 || contains(place.fielded, unit))
  ]
}

formula "garrison_of" {
  ruling = "H22"
  given  = ["place", "side"]
  value  = place.owner == side && place.besieger == null ? place.garrison : 0
}

formula "strength" {
  description = "A side's total in a grid."
  ruling      = "H15"
  given       = ["place", "side"]
  value       = sum([for unit in in_action(place, side) : unit.points]) + garrison_of(place, side)
}

formula "light_troops" {
  ruling = "H15"
  given  = ["place", "side"]
  value  = sum([for unit in in_action(place, side) : unit.light])
}

formula "big_guns" {
  ruling = "H15"
  given  = ["place", "side"]
  value  = any([for unit in in_action(place, side) : unit.heavy_guns || unit.siege_guns])
}

formula "foe" {
  source = "The Campaign Game"
  given  = ["side"]
  value  = first(side.enemies)
}

formula "opposed" {
  source = "Contact and Battle"
  given  = ["place"]
  value = count(place.units) > 0 && all([
    for side in sides : count(friends(place, side)) > 0 || place.owner == side && place.garrison > 0
  ])
}

formula "in_the_field" {
  description = "Whether both sides have a force that can come to blows, as against a siege with no relief."
  ruling      = "H24"
  given       = ["place"]
  value       = all([for side in sides : strength(place, side) > 0])
}

rule "meet" {
  description = "Each side learns of a contact, and the referee is shown any notes on the orders."
  ruling      = "H8"
  given       = ["side", "place"]
  counts_as   = "contact"
  tell = join(" ", [
    "Contact at ${place}, in step ${max(time, 1)}:",
    "${plural(strength(place, foe(side)), "point")} of the enemy.",
  ])
  referee = join("\n", [
    for unit in in_action(place, side) :
    "At ${place}, the orders of ${unit} (${unit.id}) also say: ${unit.instructions}"
    if unit.instructions != null
  ])
  sight {
    places = [place]
    points = strength(place, enemy)
  }
  show {
    to         = side
    of         = place
    attributes = ["garrison", "fortified"]
  }
}

# Disengaging

formula "shuns" {
  description = "Whether an element's order is to avoid the enemy that is in a grid."
  ruling      = "H15"
  given       = ["unit", "place"]
  value       = contains(unit.postures, "avoid") && strength(place, foe(unit.side)) >= coalesce(unit.avoid_from, 0)
}

formula "would_disengage" {
  ruling = "H15"
  given  = ["unit"]
  value  = shrinks_from(unit, unit.at)
}

formula "shrinks_from" {
  description = <<-TEXT
    An element tries to disengage from the enemy in a grid if its order avoids him,
    or if he has more than double its side's points and it has no order to stand or attack.
  TEXT
  ruling      = "H15"
  given       = ["unit", "place"]
  value = (
    shuns(unit, place) ||
    strength(place, foe(unit.side)) > 2 * strength(unit.at, unit.side) &&
    !any([for posture in ["attack", "defend", "garrison", "storm", "besiege"] : contains(unit.postures, posture)])
  )
}

roll "disengage" {
  source = "Disengaging"
  dice   = "1d6"
  by     = "unit"
}

quantity "disengage_needs" {
  description = "The score that disengaging needs, with its modifiers. No roll succeeds or fails by itself."
  source      = "Disengaging"
  given       = ["unit"]
  base        = 4
}

quantity "disengage" {
  description = "What a side adds to its roll to disengage. All of these add up."
  source      = "Disengaging"
  given       = ["place", "side"]
  base        = 0
}

modifier "disengage" "more_light" {
  source = "Disengaging"
  when   = light_troops(place, side) > light_troops(place, foe(side))
  add    = 1
  reason = "It has more light troops and cavalry than the pursuer."
}

modifier "disengage" "less_light" {
  source = "Disengaging"
  when   = light_troops(place, side) < light_troops(place, foe(side))
  add    = -1
  reason = "It has fewer light troops and cavalry than the pursuer."
}

modifier "disengage" "mostly_light" {
  source = "Disengaging"
  when   = light_troops(place, side) > strength(place, side) / 2
  add    = 1
  reason = "It is over half light troops and cavalry."
}

modifier "disengage" "pursuer_mostly_light" {
  source = "Disengaging"
  when   = light_troops(place, foe(side)) > strength(place, foe(side)) / 2
  add    = -1
  reason = "The pursuer is over half light troops and cavalry."
}

modifier "disengage" "small" {
  source = "Disengaging"
  when   = strength(place, side) <= strength(place, foe(side)) / 2
  add    = 1
  reason = "It is no more than half the pursuer's size."
}

modifier "disengage" "big_guns" {
  source = "Disengaging"
  when   = big_guns(place, side)
  add    = -1
  reason = "It has 24-pdrs or siege guns."
}

modifier "disengage" "pursuer_big_guns" {
  source = "Disengaging"
  when   = big_guns(place, foe(side))
  add    = 1
  reason = "The pursuer has 24-pdrs or siege guns."
}

rule "try_to_disengage" {
  description = "An element disengages on a high enough D6."
  source      = "Disengaging"
  given       = ["unit"]
  roll        = "disengage"

  outcome "away" {
    when = roll + disengage(unit.at, unit.side) >= disengage_needs(unit)
  }
  outcome "caught" {
    tell = "${unit} tried to disengage at ${unit.at}, and was caught."
  }
}
