# The battle pack: the forces, the table and its scenery. The question and its result are in battle_result.hcl.

option "walkover" {
  description = <<-TEXT
    Odds at or beyond which a battle is settled by dice, with no question: 3 means 3 to 1, in castings. 0 is never.
  TEXT
  ruling      = "N62"
  type        = "number"
  default     = 0
  min         = 0
  yields      = true
}

option "table_width" {
  description = "The club's table from west to east, in feet."
  ruling      = "N63"
  type        = "number"
  default     = 6
  min         = 2
  max         = 24
  yields      = true
}

option "table_depth" {
  description = "The same from north to south."
  ruling      = "N63"
  type        = "number"
  default     = 6
  min         = 2
  max         = 24
  yields      = true
}

option "men_per_base" {
  description = "The club's own scale. Sheets then give bases, and losses can be entered in them. 0 is castings alone."
  ruling      = "N64"
  type        = "whole number"
  default     = 0
  min         = 0
  yields      = true
}

option "men_per_casting" {
  description = "What a casting stands for, where there is such a scale."
  ruling      = "N64"
  type        = "whole number"
  default     = 60
  min         = 1
  yields      = true
}

formula "warden_own_odds" {
  description = "The castings on the sheet of a side's camp, to each of the other camp's."
  ruling      = "N62"
  given       = ["place", "side"]
  internal    = true
  value = (
    strength(camp_on_sheet(place, side)) / max(1, strength(camp_on_sheet(place, other_camp(place, side)[0])))
  )
}

formula "warden_own_is_walkover" {
  ruling   = "N62"
  given    = ["place"]
  internal = true
  value = option.walkover > 0 && any([
    for members in place.camps : warden_own_odds(place, members[0]) >= option.walkover
  ])
}

modifier "battle_edge" "warden_own_overwhelming" {
  ruling = "N62"
  when   = option.walkover > 0 && warden_own_odds(place, side) >= max(6, option.walkover)
  add    = 8
  reason = "It has six castings to one, or more, in a walkover."
}

formula "warden_own_table_scale" {
  ruling   = "N63"
  internal = true
  value = (
    option.table_width == option.table_depth ?
    "The hex is a table ${option.table_width} feet square, at ${round(300 / option.table_width)} yards to the inch." :
    "The table stands for the whole hex, which is 3,600 yards across."
  )
}

battle "battle" {
  ruling     = "N63"
  camps      = place.camps
  counted_in = "casting"
  losses     = ["lost"]
  walkover   = warden_own_is_walkover(place)

  width       = option.table_width
  depth       = option.table_depth
  water_width = 6 # the least that the handbook gives
  way         = link.road ? "road" : null
  border = (
    !link.river ? null :
    dry(link) ? "bridge" :
    link.ford && (reader == null || contains(link.found_by, reader)) ? "ford" : "water"
  )
  walled = place.fortress > 0
  words  = { water = "River", walls = "Fortress walls", works = "Fieldworks" }

  force "units" {
    each = [for unit in place.combatants : unit if unit.exists]
    troops = (
      unit.fights ? join(", ", [
        capital(spaced(unit.kind)),
        unit.class == "line" || unit.kind == "${unit.class}_infantry" ? "" : unit.class,
      ]) :
      unit.arm == "leader" ? "${capital(unit.level)} leader, rated ${unit.rating}" :
      capital(spaced(unit.kind))
    )
    arm      = unit.arm
    strength = unit.fights ? unit.castings : 0
    per_base = option.men_per_base / option.men_per_casting
    state = [
      unit.joining.supports == true ? "supports the crossing from its own bank" : "",
      unit.sallied ? "comes out of the fortress" : "",
      unit.crossed_from == null ? "" : "has crossed in boats",
      unit.joining.time >= place.battle_began && told(unit, "deploy") ? "enters deployed" : "",
      unit.entrenched && unit.at == place ? "in fieldworks" : "",
      (
        unit.arm == "artillery" ? (unit.unsupplied_days > 0 ? "${plural(unit.shots, "shot")} left" : "") :
        !unit.fights || fire(unit) == 1 ? "" :
        fire(unit) == 0 ? "cannot fire" :
        "fires at half effect"
      ),
      unit.note == null || unit.note == "" ? "" : "its orders add: \"${unit.note}\"",
    ]
    enters = unit.joining.supports == true || unit.joining.time < place.battle_began ? null : table_turn(unit, place)
    from = (
      unit.joining.supports == true ? unit.at :
      unit.sallied || unit.joining.time < place.battle_began ? null :
      unit.joining.from
    )
    across    = unit.joining.supports == true
    works     = unit.fights && unit.entrenched && unit.at == place ? ceil(2 * bulk(unit)) : 0
    holds     = unit.castings
    took_part = unit.at == place || unit.engaged == place
  }

  note "conditions" {
    source  = "3.2"
    heading = "The day"
    text = join(" ", [
      "Ground: ${ground_words(place)}${place.fortress > 0 ? ", before a fortress" : ""}.",
      "Weather: ${weather_words()}.",
      "Turn 1 begins at ${clock(place.battle_began)}. A turn is 30 minutes,",
      "and dusk falls after turn ${last_table_turn(place)}.",
      warden_own_table_scale(),
    ])
  }
  note "crossings" {
    source  = "5.4.1"
    heading = "Rivers"
    text = !any([for hex in place.neighbours : link(place, hex).river]) ? "" : join(" ", [
      "A river is 6 to 10 inches wide, and is crossed only where the plan has a bridge or a ford.",
      join(" ", [
        for hex in place.neighbours : "The bridge toward ${hex} is a pontoon."
        if link(place, hex).pontoon && !(link(place, hex).bridge && !link(place, hex).broken)
      ]),
      join(" ", [
        for hex in place.neighbours : "The bridge toward ${hex} is down."
        if link(place, hex).broken && !link(place, hex).pontoon
      ]),
      join(" ", [
        for hex in place.neighbours : (
          reader != null ? "The enemy may not know of the ford toward ${hex}." :
          count(link(place, hex).found_by) == 0 ? "Nobody has found the ford toward ${hex}. Leave it off the table." :
          "Only ${link(place, hex).found_by} can use the ford toward ${hex}. Leave it off the table until it is used."
        )
        if link(place, hex).ford && !dry(link(place, hex)) &&
        (reader == null || contains(link(place, hex).found_by, reader))
      ]),
    ])
  }
  note "others" {
    ruling  = "N36"
    heading = "Others"
    text = (
      commander != null ? "" :
      reader != null ? join(" ", [
        for other in sides_on_sheet(place) : "In your camp, with a sheet of its own: ${other}."
        if other != reader && contains(camp(place, reader), other)
      ]) :
      count(bystanders(place)) == 0 ? "" : "In the hex, but not in this battle: ${sides_of(bystanders(place))}."
    )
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
  piece "rough" {
    name = "Rough ground"
    sign = "rough"
    size = [9, 7]
  }

  terrain "clear" {
    when   = count(place.terrain) == 0
    pieces = { field = 2, copse = 1, knoll = 1, farm = 1 }
  }
  terrain "woods" {
    when     = contains(place.terrain, "woods")
    pieces   = { wood = 4, copse = 2 }
    beside   = { wood = 1 }
    drawn_as = "trees"
  }
  terrain "rough" {
    when     = contains(place.terrain, "rough")
    pieces   = { hill = 2, rough = 2, knoll = 1 }
    beside   = { hill = 1 }
    drawn_as = "hills"
  }
  terrain "marsh" {
    when     = false # the map has none, but a scenario may draw some
    beside   = { marsh = 1 }
    drawn_as = "marsh"
  }
  terrain "city" {
    when   = contains(place.terrain, "city") || place.fortress > 0
    middle = { houses = 6 }
    pieces = { field = 2, copse = 1 }
    beside = { farm = 1 }
  }
  terrain "town" {
    when   = !contains(place.terrain, "city") && place.fortress == 0 && (place.value > 0 || place.name != place.id)
    middle = { houses = 3 }
  }
}
