# Room, supply, scouting and captures among allies and neutrals.

position "three_blue_at_x" {
  put "b1" "division" "blue" "X" {}
  put "b2" "division" "blue" "X" {}
  put "b3" "division" "blue" "X" {}
  put "g1" "division" "green" "N" {}
}

case "allies share the room in a place" {
  covers   = ["F29"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "three_blue_at_x"]

  run {
    orders = { green = "g1 advance to X" }
    expect = { "units.g1.at" = "N" }
  }
  expect "green" { report_has = "no room at X" }
}

case "a neutral has room of his own" {
  covers   = ["F29"]
  position = ["cross", "cross_magazines", "green_neutral", "three_blue_at_x"]

  run {
    orders = { green = "g1 advance to X" }
    expect = { "units.g1.at" = "X" }
  }
}

case "four allied divisions may not start together" {
  covers   = ["F29"]
  position = ["cross", "blue_and_green_allied", "three_blue_at_x"]
  refused  = "4 friendly divisions at X"
  put "g2" "division" "green" "X" {}
}

case "a beaten division may go to a neutral's place, and not to a full ally's or a third enemy's" {
  covers   = ["F32"]
  position = ["cross", "cross_magazines", "blue_and_green_allied"]
  put "b1" "division" "blue" "X" {}
  put "r1" "division" "red" "E" {}
  put "r2" "division" "red" "W" {}
  put "g1" "division" "green" "N" {}
  put "g2" "division" "green" "N" {}
  put "g3" "division" "green" "N" {}
  put "o1" "division" "gold" "S" {}

  edit { set = { "sides.gold.neutrals" = ["blue"] } }
  run { orders = { red = "r1 advance to X" } }
  run {}
  run {
    answers = { "battle/X" = "winner=red victory=marginal" }
    expect  = { "units.b1.at" = "S" }
  }
}

# Supply

position "far_from_home" {
  put "gm" "magazine" "green" "N" {}
  put "b1" "division" "blue" "X" {}
}

case "an ally's magazine gives supply, and a Muster" {
  covers   = ["F30"]
  position = ["cross", "blue_and_green_allied", "far_from_home"]

  run {
    orders = { blue = "b1 muster" }
    expect = { "units.b1" = { supplied = true, supply_distance = 1, muster = 1 } }
  }
  expect "blue" { absent = "units.gm" }
}

case "a neutral's gives neither" {
  covers   = ["F30"]
  position = ["cross", "green_neutral", "far_from_home"]

  expect { status = { "units.b1" = { supplied = false, near_magazine = false } } }
}

case "supply from an ally ends with the alliance" {
  covers   = ["F30", "F34"]
  position = ["cross", "blue_and_green_allied", "far_from_home"]

  edit { set = { "sides.blue.neutrals" = ["green"] } }
  expect { status = { "units.b1.supplied" = false } }
}

# Blue's line runs from W, through X, to S.
position "line_through_x" {
  put "bm" "magazine" "blue" "W" {}
  put "b1" "division" "blue" "S" {}
  put "g1" "division" "green" "X" {}
}

case "a line passes a neutral's ground and his troops" {
  covers   = ["F30"]
  position = ["cross", "green_neutral", "line_through_x"]
  place "X" { owner = "green" }

  expect { status = { "units.b1.supply_distance" = 2 } }
}

case "an ally in contact with the enemy keeps the line open" {
  covers   = ["F30"]
  position = ["cross", "blue_and_green_allied", "line_through_x"]
  put "r1" "division" "red" "X" {}

  expect { status = { "units.b1.supplied" = true } }
}

case "an ally who is at peace with that enemy does not" {
  covers   = ["F30"]
  position = ["cross", "green_allied_to_both", "line_through_x"]
  put "r1" "division" "red" "X" {}

  expect { status = { "units.b1.supplied" = false } }
}

# Scouting

case "a Scout counts each enemy side by itself" {
  covers   = ["F31"]
  position = ["cross", "all_at_war"]
  put "b1" "division" "blue" "W" {}
  put "r1" "division" "red" "X" {}
  put "g1" "division" "green" "X" {}
  put "g2" "division" "green" "X" {}

  edit { set = { "sides.red.allies" = ["green"] } }
  run { orders = { blue = "b1 scout" } }
  run {}
  expect "blue" {
    status = {
      "sightings.0" = { at = "X", side = "red", divisions = 1 }
      "sightings.1" = { at = "X", side = "green", divisions = 2 }
    }
    absent = "sightings.2"
  }
}

case "patrols pass a neutral, and take no magazine far off for divisions" {
  covers   = ["F31"]
  position = ["cross", "green_neutral"]
  put "b1" "division" "blue" "W" {}
  put "g1" "division" "green" "X" {}
  put "r1" "division" "red" "E" {}
  put "om" "magazine" "gold" "E" {}

  edit { set = { "sides.red.allies" = ["gold"] } }
  run { orders = { blue = "b1 scout" } }
  run {}
  expect "blue" {
    status = { "sightings.0" = { at = "E", side = "red" } }
    absent = "sightings.1"
  }
}

# Captures

position "green_town" {
  place "X" { owner = "green" }
  put "gx" "magazine" "green" "X" {}
  put "b1" "division" "blue" "X" {}
}

case "an ally's place and magazine are not taken" {
  covers   = ["F33"]
  position = ["cross", "blue_and_green_allied", "green_town"]

  run { expect = { "places.X.owner" = "green", "units.gx.side" = "green" } }
}

case "nor are a neutral's" {
  covers   = ["F33"]
  position = ["cross", "green_neutral", "green_town"]

  run { expect = { "places.X.owner" = "green", "units.gx.side" = "green" } }
}

case "a friend of both does not save them from an enemy" {
  covers   = ["F33"]
  position = ["cross", "all_at_war", "green_town"]
  put "o1" "division" "gold" "X" {}

  edit { set = { "sides.gold.allies" = ["blue", "green"] } }
  run { expect = { "places.X.owner" = "blue" } }
  expect { absent = "units.gx" }
  expect "gold" { status = { "places.X.owner" = "blue" } }
}

case "of two captors the one with more divisions takes the place, and the magazine" {
  covers   = ["F33"]
  position = ["cross", "all_at_war", "green_town"]
  options { captured_magazine = "captured" }
  put "o1" "division" "gold" "X" {}
  put "o2" "division" "gold" "X" {}

  edit { set = { "sides.gold.allies" = ["blue"] } }
  run { expect = { "places.X.owner" = "gold", "units.gx.side" = "gold" } }
  expect "blue" {
    status       = { "places.X.owner" = "gold" }
    report_has   = "Green's magazine at X has been captured"
    report_lacks = "has taken"
  }
}

case "of equals it is the poorer, and he keeps it" {
  covers   = ["F33"]
  position = ["cross", "blue_and_green_allied"]
  place "W" {
    owner = "blue"
    value = 1
  }
  put "b1" "division" "blue" "X" {}
  put "g1" "division" "green" "X" {}

  run { expect = { "places.X.owner" = "green" } }
  edit { set = { "units.g1.at" = "N" } }
  run { expect = { "places.X.owner" = "green" } }
}
