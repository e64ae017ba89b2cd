# Table battles: who is in them, the sheet, and the result. The steps are in scripts/battle.lua.

quantity "battle_limit" {
  description = <<-TEXT
    The most points that a side fields in one battle: whole elements, in order of arrival. The rest fight next.
    An element that is too large by itself fields as much as there is room for.
  TEXT
  source      = "Battles"
  given       = ["place", "side"]
  base        = 1200
}

quantity "crowded_at" {
  description = "With this many elements in a battle, each arrival rolls for the table turn on which it enters."
  source      = "Battles"
  given       = ["place"]
  base        = 3
}

roll "arrival" {
  description = <<-TEXT
    The lowest enters on table turn 1, and the others that many pips later.
    One that is a step behind enters its roll after the last of them.
  TEXT
  ruling      = "H19"
  dice        = "1d6"
  by          = "unit"
}

attribute "unit" "entry_turn" {
  description = "The table turn on which it enters its latest battle."
  ruling      = "H19"
  type        = "whole number"
  internal    = true
}

attribute "place" "fielded" {
  description = "The elements in the battle that waits here."
  ruling      = "H19"
  type        = "list of unit"
  known_to    = "referee"
  internal    = true
}

attribute "place" "chooses_side" {
  description = "Who chooses the side of the table in that battle."
  ruling      = "H21"
  type        = "side"
  known_to    = "referee"
  internal    = true
}

formula "fielded" {
  ruling = "H19"
  given  = ["place"]
  value  = [for unit in place.fielded : unit if unit.exists && unit.at == place]
}

formula "points_fielded" {
  description = "The points that an element puts into a battle. The rest of it look on, and share its retreat."
  ruling      = "H19"
  given       = ["unit"]
  value       = min(unit.points, max(1, battle_limit(unit.at, unit.side) - garrison_of(unit.at, unit.side)))
}

formula "light_fielded" {
  ruling = "H19"
  given  = ["unit"]
  value  = round(unit.light * points_fielded(unit) / unit.points)
}

formula "battlefield" {
  description = "The category of terrain for the table."
  source      = "Battles"
  given       = ["place"]
  value = (
    place.town == "city" || place.fortified ? "city" :
    place.town == "town" ? "town" :
    any([for unit in fielded(place) : arriving(unit) && over_river(unit.came_from, place)]) ? "river" :
    count(place.terrain) > 0 ? "hills" : "rural"
  )
}

formula "table_choice" {
  description = <<-TEXT
    A side that was there first, halted or defending, chooses its side of the table;
    else the one with more light troops; else null, and they dice for it.
  TEXT
  source      = "Battles"
  given       = ["place"]
  value = (
    defender(place) != null && (garrison_of(place, defender(place)) > 0 || any([
      for unit in in_action(place, defender(place)) :
      count(unit.route) == 0 || contains(unit.postures, "defend") || contains(unit.postures, "garrison")
      if !arriving(unit)
    ])) ? defender(place) :
    first([for side in sides : side if light_troops(place, side) > light_troops(place, foe(side))])
  )
}

formula "forces" {
  ruling = "H21"
  given  = ["place"]
  value = {
    for unit in fielded(place) : unit.id => {
      side   = unit.side
      points = points_fielded(unit)
      light  = light_fielded(unit)
      rating = unit.rating
      enters = unit.entry_turn
      from   = arriving(unit) ? edge(place, unit.came_from) : null
      note   = unit.instructions
    }
  }
}

formula "edge" {
  description = <<-TEXT
    The edge of the table that an element enters by. One that comes across a corner uses the northern or southern.
  TEXT
  source      = "Battles"
  given       = { place = "place", from = "place" }
  value       = apart(place, from) != 2 ? direction(place, from) : from.y < place.y ? "north" : "south"
}

rule "brief_commanders" {
  description = "Each side is sent its battle sheet, unless dice are to settle the battle as a skirmish."
  ruling      = "H21"
  given       = ["place"]
  news {
    to          = sides
    text        = warden_own_is_walkover(place) ? "" : battle_sheet(place, reader.side)
    unless_auto = true
  }
}

rule "battle_result" {
  description = "The battle is fought on the table, or as a skirmish if both players would rather."
  source      = "Battles"
  given       = ["place"]
  script      = "take_result"
}

question "battle" {
  source    = "Battle Attrition"
  about     = "place"
  heading   = "Battle at ${place}"
  concerns  = sides
  counts_as = "battle"
  sheet     = battle_sheet(place, null)
  briefing  = battle_sheet(place, reader)
  facts = {
    step         = time
    terrain      = battlefield(place)
    chooses_side = place.chooses_side
    forces = garrison_of(place, place.owner) == 0 ? forces(place) : with(
      forces(place), "garrison", { side = place.owner, points = place.garrison, enters = 1, from = null }
    )
  }

  field "skirmish" {
    description = "true to settle it as a skirmish instead. Give nothing else."
    type        = "flag"
    default     = false
  }
  field "winner" {
    description = "The side that holds the field, or none for a draw."
    type        = "side"
    or_none     = true
    when        = !answer.skirmish
  }
  field "lost" {
    description = "Its points that broke, fled or were destroyed. They are divided by a die."
    type        = "whole number"
    each        = keys(facts.forces)
    when        = !answer.skirmish
    default     = 0
    min         = 0
  }
  field "captured" {
    description = "Its points that were captured or wiped out. They are lost in full."
    type        = "whole number"
    each        = keys(facts.forces)
    when        = !answer.skirmish
    default     = 0
    min         = 0
  }
  require "no_more_than_it_has" {
    condition = answer.skirmish || all([
      for id, force in facts.forces : answer.lost[id] + answer.captured[id] <= force.points
    ])
    message = join(" ", [
      for id, force in facts.forces :
      "${id} has ${force.points} points, and cannot lose ${answer.lost[id] + answer.captured[id]}."
      if answer.lost[id] + answer.captured[id] > force.points
    ])
  }
  auto {
    skirmish = true
  }
}

formula "last_to_arrive" {
  description = "In a drawn battle, whoever arrived last retreats; both do if they came together."
  ruling      = "H20"
  given       = ["place"]
  value = defender(place) != null ? [foe(defender(place))] : [
    for side in sides : side if first_entry(place, side) >= first_entry(place, foe(side))
  ]
}

formula "first_entry" {
  ruling = "H20"
  given  = ["place", "side"]
  value  = coalesce(min([for unit in fielded(place) : arriving(unit) ? unit.entry_turn : 0 if unit.side == side]), 0)
}

chart "breaking_off" {
  description = "The score needed to disengage from a table battle, by table turn, before modifiers."
  source      = "Disengaging during Battle"
  rows        = { "5" = 6, "6" = 5, "7" = 4, "8" = 3, "9" = 2, "10" = 1 }
}

chart "gun_ranges" {
  description = "Optional ranges in inches, at two thirds of the book's. The rule text prints 23 for two thirds of 36."
  source      = "Optional Black Powder Rules Modifications"
  rows        = { "3-4 pdr" = 16, "6-8 pdr" = 24, "12 pdr" = 32, "24 pdr" = 40 }
}
