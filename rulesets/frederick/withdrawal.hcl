# Withdraw and Retreat.

attribute "division" "must" {
  description = "What it has yet to do after losing this turn's battle."
  source      = "Battle Results"
  type        = "text"
  choices     = ["withdraw", "retreat"]
  internal    = true
}

attribute "division" "goes_first" {
  description = <<-TEXT
    Whether its camp leaves the field before the other: the defender's, or in a Meeting the first.
  TEXT
  ruling      = "F20"
  type        = "flag"
  internal    = true
}

attribute "division" "barred" {
  description = "The places that its enemies in the battle came from this turn."
  ruling      = "F21"
  type        = "list of place"
  internal    = true
}

rule "fall_back" {
  description   = <<-TEXT
    Beaten divisions move one at a time: battles by place id, the defender's camp first, then in the scenario's order.
  TEXT
  ruling        = "F20"
  each          = "division"
  when          = unit.must != null
  order_by      = [unit.at, !unit.goes_first]
  one_at_a_time = true
  script        = "fall_back"
}

formula "way_out" {
  description = <<-TEXT
    Whether a beaten division may go to a place:
    not if the enemy came from it or stands there, or if its side and allies have no room.
  TEXT
  ruling      = "F21"
  given       = ["unit", "place"]
  value = (
    !contains(unit.barred, place) && !held_against(place, unit.side)
    && count(allies(place, unit.side, "division")) < option.stacking_limit
  )
}

formula "choices" {
  description = "A division that advanced into the battle goes back the way it came, if it may."
  ruling      = "F21"
  given       = ["unit"]
  value = (
    link(unit.at, unit.came_from) != null && way_out(unit, unit.came_from)
    ? [unit.came_from]
    : [for place in unit.at.neighbours : place if way_out(unit, place)]
  )
}

question "retreat" {
  description = "Where a beaten division goes. Its owner chooses before any roll, and has no second try."
  ruling      = "F22"
  about       = "unit"
  asks        = unit
  facts       = { choices = choices(unit), from = unit.at, type = unit.must }
  heading     = "${unit} must ${capital(unit.must)} from ${unit.at}. Where to?"
  sheet = join("\n", [
    for place in facts.choices :
    link(unit.at, place).road == "red" ? "${place}: red road; it needs ${escape(unit)} or more on 2d6" :
    "${place}: black road"
  ])

  field "to" {
    description = "The place to go to."
    type        = "place"
    among       = facts.choices
  }

  auto { to = safest_retreat(unit, facts.choices) }
}

choice "safest_retreat" {
  description = "Where a deputy sends a beaten division. Of places that are alike, he takes the first by id."
  ruling      = "F22"
  given       = { unit = "unit", open = "list of place" }
  among       = open

  prefer "black_road" { when = link(unit.at, candidate).road != "red" }
  prefer "nearest_to_a_magazine" { least = distance("supply", unit.side, candidate) }
}

roll "withdraw" {
  description = "A division Withdraws or Retreats over a red road."
  source      = "Withdraw"
  dice        = "2d6"
  by          = "unit"
}

quantity "escape" {
  description = "The score that a beaten division needs on a red road. Scouting does not help."
  source      = "Withdraw"
  given       = ["unit"]
  base        = 6
}

modifier "escape" "retreat" {
  source = "Retreat"
  when   = unit.must == "retreat"
  add    = 2
  reason = "It is a Retreat."
}

rule "red_road_out" {
  description = "Leaving the field by a red road needs a roll."
  source      = "Withdraw"
  given       = { unit = "unit", to = "place" }
  when        = link(unit.at, to).road == "red"
  roll        = "withdraw"

  outcome "failed" {
    when = roll < escape(unit)
    tell = "${unit} failed to get away over the red road to ${to}: it rolled ${roll}, and needed ${escape(unit)}."
  }
}

rule "get_away" {
  description = "A division that Withdraws keeps its Muster units and its Provision."
  source      = "Withdraw"
  given       = { unit = "unit", to = "place" }
  set { at = to }

  outcome "retreat" {
    description = "One that Retreats loses them."
    source      = "Retreat"
    when        = unit.must == "retreat"
    tell = join("", [
      "${unit} retreated from ${unit.at} to ${to}",
      unit.muster > 0 ? ", and lost its Muster units" : "",
      unit.provisioned ? ", and is no longer Provisioned" : "",
      ".",
    ])
    set {
      muster      = 0
      provisioned = false
    }
  }
  outcome "withdraw" {
    tell = "${unit} withdrew from ${unit.at} to ${to}."
  }
}

rule "trapped" {
  description = "A beaten division that has nowhere to go, or fails its roll, is eliminated."
  source      = "Withdraw"
  given       = ["unit"]

  outcome "eliminated" {
    when   = option.no_retreat == "eliminated"
    remove = true
    news {
      to = concat([unit], enemies(unit.at, unit.side, "division"))
      text = join(" ", [
        reader.side == unit.side ? unit.name : "An enemy division${of_side(unit.side)}",
        "could not get away from ${unit.at}, and is eliminated.",
      ])
    }
  }
  outcome "stripped" {
    tell = "${unit} could not get away from ${unit.at}. It stays there, and has lost all its assets."
    news {
      to   = enemies(unit.at, unit.side, "division")
      text = "An enemy division${of_side(unit.side)} could not get away from ${unit.at}, and is still there."
    }
    set {
      muster      = 0
      forts       = 0
      provisioned = false
      failed_road = null
    }
  }
}

rule "order_cancelled" {
  description = "A division that must Withdraw or Retreat loses its sealed order. The winner's stands."
  ruling      = "F3"
  given       = ["unit"]
  cancel      = "it had to ${capital(unit.must)}"
  set {
    must       = null
    goes_first = false
    gave_way   = false
    barred     = []
  }
}
