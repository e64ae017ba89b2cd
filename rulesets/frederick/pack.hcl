# The battle pack: the forces, the table and its scenery. The question and its result are in battle.hcl.

option "walkover" {
  description = <<-TEXT
    Odds at or beyond which a battle is settled by dice, with no question: 3 means 3 to 1, in units on the table.
    0 is never.
  TEXT
  ruling      = "F42"
  type        = "number"
  default     = 0
  min         = 0
  yields      = true
}

option "table_width" {
  description = "The club's table from west to east, in feet."
  ruling      = "F43"
  type        = "number"
  default     = 6
  min         = 2
  max         = 24
  yields      = true
}

option "table_depth" {
  description = "The same from north to south."
  ruling      = "F43"
  type        = "number"
  default     = 4
  min         = 2
  max         = 24
  yields      = true
}

option "men_per_base" {
  description = "The club's own scale. Sheets then say how many bases each arm needs. 0 is units alone."
  ruling      = "F44"
  type        = "whole number"
  default     = 0
  min         = 0
  yields      = true
}

chart "men_in_a_table_unit" {
  description = "What one unit of each arm stands for, where the club has a scale. One that is not here is one base."
  ruling      = "F44"
  rows = {
    line_infantry  = 600
    grenadiers     = 600
    light_infantry = 400
    light_cavalry  = 400
    heavy_cavalry  = 400
  }
}

formula "warden_own_bases" {
  description = "The bases in one unit of an arm, at the club's scale."
  ruling      = "F44"
  given       = { arm = "text" }
  internal    = true
  value = (
    !contains(rows("men_in_a_table_unit"), arm) ? 1 :
    max(1, round(chart("men_in_a_table_unit", arm) / option.men_per_base))
  )
}

formula "warden_own_table_units" {
  description = "All the units that a division puts on the table."
  ruling      = "F42"
  given       = ["unit"]
  internal    = true
  value       = sum([for arm in rows("basic_division") : max(0, troops(unit, arm))])
}

formula "warden_own_is_walkover" {
  ruling   = "F42"
  given    = ["place"]
  internal = true
  let {
    strengths = option.walkover == 0 ? [] : [
      for leader in camp_leaders(place) :
      sum([for unit in camp_divisions(place, leader) : warden_own_table_units(unit)])
    ]
  }
  value = option.walkover > 0 && max(strengths) >= option.walkover * min(strengths)
}

battle "battle" {
  ruling     = "F43"
  camps      = [for leader in camp_leaders(place) : camp_sides(place, leader)]
  counted_in = "unit"
  walkover   = warden_own_is_walkover(place)
  margin     = answer.victory

  width            = option.table_width
  depth            = option.table_depth
  clear_of_corners = 24
  way              = link.road == "red" ? "track" : "road"
  walled           = place.value >= 5
  words            = { walls = "City walls", water = "River", track = "Red road", works = "Redoubt or trench" }

  force "divisions" {
    each     = engaged(place)
    troops   = "${brigades(unit)} brigades"
    strength = warden_own_table_units(unit)
    parts = [for arm in rows("basic_division") : {
      troops   = capital(spaced(arm))
      arm      = spaced(arm)
      strength = max(0, troops(unit, arm))
      per_base = option.men_per_base == 0 ? 0 : 1 / warden_own_bases(arm)
    }]
    state = [
      unit.order == "none" ? "" : "under ${capital(unit.order)} orders",
      unit.came_from == null && unit.turned_back == "head_on" ? "was turned back here on the road" : "",
      count(mustered(unit)) == 0 ? "" : "its Muster rolls gave ${[
        for i, arm in mustered(unit) : "${spaced(arm)} (on a ${unit.muster_rolls[i]})"
      ]}, counted below",
      works(unit) == 0 ? "" : "works: ${works(unit)}",
    ]
    enters  = unit.came_from == null ? null : 1
    from    = unit.came_from
    works   = works(unit)
    seen_as = sides_with(reader, camp_leader(place, unit.side)) ? "A friendly division" : "An enemy division"
  }

  note "setting_up" {
    source  = "Battle Engagements"
    heading = defender(place) == null ? "Setting up a Meeting" : "Setting up an Attack/Defense"
    text = join("\n", flatten([
      [
        join(" ", [
          count(sides) > 2 ? "Those who fight together count as one side." : "",
          "Each side sorts its units into brigades, and gives each battery to one before any entry roll is revealed.",
        ]),
        defender(place) == null ? places_first(place) : join(" ", [
          "${camp_sides(place, defender(place))} first places any works, and marks each unit on its own plan.",
          "Each piece of works is a redoubt for one battery, or a trench for two battalions in line.",
        ]),
        join(" ", [
          "For each arriving brigade its owner names an entry point on its edge, at least 24\" from the corners.",
          "A side's first brigade comes on there, with its commander. For each later one the referee reveals its roll.",
          "A brigade stands within 12\" either side of where it enters, and at most 6\" onto the table.",
        ]),
        defender(place) == null ? "" : "The defender then places his units as he marked them.",
      ],
      onlookers(place),
    ]))
  }
  note "entry_rolls" {
    source  = "Attack/Defense Engagements"
    heading = "Entry rolls, each secret until that brigade's entry point is named"
    text = reader != null ? "" : join("\n", [
      for unit in engaged(place) : "${unit} (${unit.side}): ${join("; ", [
        for i, score in unit.entry_rolls :
        "brigade ${brigades(unit) - count(unit.entry_rolls) + i + 1} rolls ${score}, ${chart("entry", score)}"
      ])}." if count(unit.entry_rolls) > 0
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

  # The map has no terrain. What the scenario draws near a place counts, and a red road is taken to be a hill track.
  terrain "farmland" {
    pieces = { field = 2, copse = 1, knoll = 1 }
  }
  terrain "village" {
    when   = place.value == 0
    middle = { houses = 1, farm = 1 }
  }
  terrain "town" {
    when   = place.value > 0 && place.value < 3
    middle = { houses = 3 }
  }
  terrain "city" {
    when   = place.value >= 3
    middle = { houses = 5 }
  }
  terrain "hills" {
    when     = link != null && link.road == "red"
    beside   = { hill = 1 }
    drawn_as = "hills"
  }
  terrain "woods" {
    when     = false
    beside   = { wood = 1 }
    drawn_as = "trees"
  }
  terrain "marsh" {
    when     = false
    beside   = { marsh = 1 }
    drawn_as = "marsh"
  }
}
