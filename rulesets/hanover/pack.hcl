# The battle pack: the forces, the table and its scenery. The question and its result are in battle.hcl.

option "walkover" {
  description = <<-TEXT
    Odds at or beyond which a battle is settled by dice, with no question: 3 means 3 to 1, in the points fielded.
    0 is never.
  TEXT
  ruling      = "H36"
  type        = "number"
  default     = 0
  min         = 0
  yields      = true
}

option "table_width" {
  description = "The club's table from west to east, in feet."
  ruling      = "H37"
  type        = "number"
  default     = 6
  min         = 2
  max         = 24
  yields      = true
}

option "table_depth" {
  description = "The same from north to south."
  ruling      = "H37"
  type        = "number"
  default     = 4
  min         = 2
  max         = 24
  yields      = true
}

option "points_per_base" {
  description = "The club's own scale. Sheets then give bases, and losses can be entered in them. 0 is points alone."
  ruling      = "H38"
  type        = "number"
  default     = 0
  min         = 0
  yields      = true
}

formula "warden_own_is_walkover" {
  ruling   = "H36"
  given    = ["place"]
  internal = true
  let {
    points = [
      for side in sides :
      garrison_of(place, side) + sum([for unit in fielded(place) : points_fielded(unit) if unit.side == side])
    ]
  }
  value = option.walkover > 0 && max(points) >= option.walkover * min(points)
}

attribute "place" "warden_own_skirmish_victor" {
  description = "Who won the latest skirmish here."
  ruling      = "H36"
  type        = "side"
  known_to    = "referee"
  internal    = true
}

battle "battle" {
  ruling     = "H37"
  camps      = [for side in sides : [side]]
  counted_in = "point"
  losses     = ["lost", "captured"]
  walkover   = warden_own_is_walkover(place)
  winner     = answer.skirmish ? place.warden_own_skirmish_victor : answer.winner

  width  = option.table_width
  depth  = option.table_depth
  border = link.river ? "ford" : null # the map has no bridges, and a river can be crossed anywhere at a cost
  walled = place.fortified || place.town == "city"
  words  = { water = "River", ford = "Ford or bridge", walls = "Town walls" }

  force "elements" {
    each     = fielded(place)
    troops   = "${capital(spaced(unit.kind))}, rated ${unit.rating}"
    strength = points_fielded(unit)
    per_base = option.points_per_base
    parts = [
      { troops = "Line troops", arm = "line", strength = points_fielded(unit) - light_fielded(unit) },
      { troops = "Light troops and cavalry", arm = "light", strength = light_fielded(unit) },
    ]
    state = [
      guns(unit) == "" ? "" : "has ${guns(unit)}",
      points_fielded(unit) < unit.points ? "${unit.points - points_fielded(unit)} more points look on" : "",
      unit.instructions == null ? "" : "its orders also say: ${unit.instructions}",
    ]
    enters  = arriving(unit) ? unit.entry_turn : null
    from    = arriving(unit) ? unit.came_from : null
    known   = true
    seen_as = "An element of ${points_fielded(unit)} points"
    holds   = unit.points
  }
  force "garrison" {
    when     = garrison_of(place, place.owner) > 0
    name     = "The garrison"
    side     = place.owner
    arm      = "garrison"
    strength = place.garrison
    per_base = option.points_per_base
    seen_as  = "A garrison of ${place.garrison} points"
    holds    = place.garrison
  }

  note "setting_up" {
    source  = "Battles"
    heading = "Setting up"
    text = join(" ", [
      "Category: ${coalesce({
        rural = "Rural/Agricultural"
        town  = "Town"
        city  = "City/Fort"
        hills = "Low Hills/Forest"
        river = "River Crossing"
      }[battlefield(place)], battlefield(place))}.",
      "The players may agree on other ground of that kind.",
      "The side of the table is chosen by ${place.chooses_side}, for its troops who start on it or enter first.",
      "All others enter from the direction of their march.",
    ])
  }
  note "breaking_off" {
    source  = "Disengaging during Battle"
    heading = "Breaking off"
    text = join("\n", [for side in sides : join(" ", [
      "${side} needs on a D6, with its modifier of ${disengage(place, side)} allowed for:",
      "${join(", ", [
        for key in rows("breaking_off") :
        "${max(1, chart("breaking_off", key) - disengage(place, side))}+ on turn ${key}"
      ])}.",
    ]) if reader == null || reader == side])
  }
  note "optional_rules" {
    source  = "Optional Black Powder Rules Modifications"
    heading = "Optional rules"
    text = join(" ", [
      "All distances are two thirds of the book's,",
      "so guns reach ${[for gun in rows("gun_ranges") : "${chart("gun_ranges", gun)}\" (${gun})"]}.",
      "A unit that moves and halts within 8\" of the enemy offers him first fire.",
      "If he takes it, he gives up closing fire and his own shot at that unit this turn. Either may hold fire.",
    ])
  }

  piece "houses" {
    name = "Block of houses"
    sign = "buildings"
    size = [6, 6]
  }
  piece "farm" {
    name = "Farm"
    sign = "buildings"
    size = [5, 4]
  }
  piece "wood" {
    name = "Wood"
    sign = "trees"
    size = [12, 9]
  }
  piece "copse" {
    name = "Copse"
    sign = "trees"
    size = [6, 5]
  }
  piece "hill" {
    name = "Hill"
    sign = "hills"
    size = [15, 10]
  }
  piece "knoll" {
    name = "Knoll"
    sign = "hills"
    size = [8, 6]
  }
  piece "field" {
    name = "Field"
    sign = "field"
    size = [9, 6]
  }
  piece "marsh" {
    name = "Marsh"
    sign = "marsh"
    size = [8, 5]
  }

  # The rule text's five categories. That of a river crossing is the river itself, which the map gives.
  terrain "rural" {
    when   = place.town == null && count(place.terrain) == 0
    pieces = { field = 3, farm = 1, copse = 2, knoll = 1 }
  }
  terrain "town" {
    when   = place.town == "town"
    middle = { houses = 3 }
    pieces = { field = 2, copse = 1 }
    beside = { farm = 1 }
  }
  terrain "city" {
    when   = place.town == "city"
    middle = { houses = 6 }
    pieces = { field = 2 }
    beside = { farm = 1 }
  }
  terrain "hills" {
    when     = contains(place.terrain, "hills")
    pieces   = { hill = 3, knoll = 1, copse = 1 }
    beside   = { hill = 1 }
    drawn_as = "hills"
  }
  terrain "woods" {
    when     = contains(place.terrain, "woods")
    pieces   = { wood = 4, copse = 2 }
    beside   = { wood = 1 }
    drawn_as = "trees"
  }
  terrain "marsh" {
    when     = false # the map has none, but a scenario may draw some
    beside   = { marsh = 1 }
    drawn_as = "marsh"
  }
}
