# Shelter, sorties and relief.

# It shelters 80.
position "b_fortress" {
  place "0501" {
    fortress = 1
    owner    = "allied"
  }
}

case "two points of capacity shelter 160 infantry, and no more" {
  covers   = ["7.3.1", "N13"]
  position = ["sides", "clear", "row", "road"]
  place "0501" {
    fortress = 2
    owner    = "allied"
  }
  put "a1" "line_infantry" "allied" "0401" { castings = 160 }
  put "a2" "line_infantry" "allied" "0301" { castings = 1 }

  run {
    orders = { allied = ["a1 enter 0501", "a2 enter 0501"] }
    expect = { "units.a1" = { at = "0501", inside = true }, "units.a2" = { at = "0501", inside = false } }
  }
  expect "allied" { report_has = "no room" }
}

case "10 cavalry take the room of 20 infantry" {
  covers   = ["7.3.1", "N13"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "g" "line_infantry" "allied" "0501" {
    castings = 61
    inside   = true
  }
  put "u" "heavy_cavalry" "allied" "0501" { castings = 10 }

  run {
    orders = { allied = "u enter" }
    expect = { "units.u.inside" = false }
  }
  edit { set = { "units.g.castings" = 60 } }
  run {
    orders = { allied = "u enter" }
    expect = { "units.u.inside" = true }
  }
}

case "6 guns take the room of 24 infantry" {
  covers   = ["7.3.1", "N13"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "g" "line_infantry" "allied" "0501" {
    castings = 57
    inside   = true
  }
  put "u" "foot_artillery" "allied" "0501" { castings = 6 }

  run {
    orders = { allied = "u enter" }
    expect = { "units.u.inside" = false }
  }
  edit { set = { "units.g.castings" = 56 } }
  run {
    orders = { allied = "u enter" }
    expect = { "units.u.inside" = true }
  }
}

case "a divisional leader takes the room of 2 infantry" {
  covers   = ["7.3.1", "N13"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "g" "line_infantry" "allied" "0501" {
    castings = 79
    inside   = true
  }
  put "u" "leader" "allied" "0501" { level = "division" }

  run {
    orders = { allied = "u enter" }
    expect = { "units.u.inside" = false }
  }
  edit { set = { "units.g.castings" = 78 } }
  run {
    orders = { allied = "u enter" }
    expect = { "units.u.inside" = true }
  }
}

case "a corps leader takes the room of 3 infantry" {
  covers   = ["7.3.1", "N13"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "g" "line_infantry" "allied" "0501" {
    castings = 78
    inside   = true
  }
  put "u" "leader" "allied" "0501" { level = "corps" }

  run {
    orders = { allied = "u enter" }
    expect = { "units.u.inside" = false }
  }
  edit { set = { "units.g.castings" = 77 } }
  run {
    orders = { allied = "u enter" }
    expect = { "units.u.inside" = true }
  }
}

case "an army leader takes the room of 5 infantry" {
  covers   = ["7.3.1", "N13"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "g" "line_infantry" "allied" "0501" {
    castings = 76
    inside   = true
  }
  put "u" "leader" "allied" "0501" { level = "army" }

  run {
    orders = { allied = "u enter" }
    expect = { "units.u.inside" = false }
  }
  edit { set = { "units.g.castings" = 75 } }
  run {
    orders = { allied = "u enter" }
    expect = { "units.u.inside" = true }
  }
}

case "nobody enters a fortress that the enemy holds" {
  covers   = ["7.3.1", "N13"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "g" "line_infantry" "allied" "0501" {
    castings = 20
    inside   = true
  }
  put "d1" "line_infantry" "french" "0401" { castings = 20 }

  run {
    orders = { french = "d1 enter 0501" }
    expect = { "units.d1" = { at = "0501", inside = false } }
  }
  expect "french" { report_has = "cannot enter" }
}

case "an empty fortress is there for the taking" {
  covers   = ["7.3.1", "N13"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "d1" "line_infantry" "french" "0401" { castings = 20 }

  run {
    orders = { french = "d1 enter 0501" }
    expect = { "units.d1.inside" = true, "places.0501.owner" = "french" }
  }
}

case "orders for a fortress are refused elsewhere" {
  covers   = ["7.3.1", "N13"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "d1" "line_infantry" "french" "0401" { castings = 20 }

  orders "french" {
    text    = "d1 enter"
    refused = "no fortress"
  }
  orders "french" {
    text    = "d1 sortie"
    refused = "not inside"
  }
  orders "french" {
    text    = "d1 besiege"
    refused = "no enemy fortress"
  }
}

position "b_invested" {
  put "g" "line_infantry" "allied" "0501" {
    castings = 80
    inside   = true
  }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
}

case "a sortie that loses goes back inside" {
  covers   = ["7.3.2", "N11"]
  position = ["sides", "clear", "row", "road", "b_fortress", "b_invested"]

  run {
    orders = { french = "d1 invest", allied = "g sortie" }
    expect = { "waiting.battle/0501.facts.forces.g.castings" = 80 }
  }
  run {
    answers = { "battle/0501" = "winner=french lost.g=10" }
    dice    = { "straggle/g" = 3 } # two of 70
    expect  = { turn = 2, "units.g" = { at = "0501", inside = true, castings = 68 } }
  }
}

case "a sortie that draws goes back inside, and the besieger stays" {
  covers   = ["7.3.2", "N11"]
  position = ["sides", "clear", "row", "road", "b_fortress", "b_invested"]

  run { orders = { french = "d1 invest" } }
  run { orders = { allied = "g sortie" } }
  run {
    answers = { "battle/0501" = "winner=none" }
    expect  = { "units.g" = { inside = true }, "units.d1" = { at = "0501" } }
  }
}

case "a sortie that wins breaks the siege, and the works are lost" {
  covers   = ["7.3.2", "N11", "N14"]
  position = ["sides", "clear", "row", "road", "b_fortress", "b_invested"]

  run {
    orders = { french = "d1 besiege" }
    expect = { "places.0501.works" = 1 }
  }
  run { orders = { allied = "g sortie" } }
  run { answers = { "battle/0501" = "winner=allied" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    expect  = { "places.0501.works" = 0, "places.0501.invested_days" = 0, "units.g.at" = "0501" }
  }
}

case "a garrison stays out of a relief battle unless it is ordered out" {
  covers   = ["7.3.2", "N11"]
  position = ["sides", "clear", "row", "road", "b_fortress", "b_invested"]
  put "a1" "line_infantry" "allied" "0601" { castings = 50 }

  run {
    orders = { french = "d1 invest", allied = "a1 march to 0501" }
    expect = { "waiting.battle/0501.facts.forces.a1.castings" = 50 }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.g"] }
}

case "a beaten relief cannot go into the fortress" {
  covers   = ["7.3.2", "N11"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "g" "line_infantry" "allied" "0501" {
    castings = 20
    inside   = true
  }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0801" { castings = 20 }

  run { orders = { french = "d1 invest" } }
  run { orders = { allied = "a1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french" } }
  answer "retreat/0501" {
    fields  = "intent=1 shelter=true"
    refused = "shelter"
  }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    expect  = { "units.a1" = { at = "0601", inside = false } }
  }
}

case "of a sortie and a relief that lose together, only the garrison goes inside" {
  covers   = ["7.3.2", "N11"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "g" "line_infantry" "allied" "0501" {
    castings = 20
    inside   = true
  }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 20 }

  run {
    orders = { french = "d1 invest", allied = ["g sortie", "a1 march to 0501"] }
    expect = { "waiting.battle/0501.facts.forces.a1.enters" = 5 }
  }
  run { answers = { "battle/0501" = "winner=french" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    expect  = { "units.g" = { at = "0501", inside = true }, "units.a1" = { at = "0601", inside = false } }
  }
}

case "an army beaten at its own fortress may shelter what fits" {
  covers   = ["7.3.2", "N13"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 60 }
  put "a2" "line_infantry" "allied" "0501" { castings = 30 }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french" } }
  run {
    answers = { "retreat/0501" = "intent=1 shelter=true", "pursuit/0501" = "intent=0" }
    expect  = { "units.a1" = { at = "0501", inside = true }, "units.a2" = { at = "0601", inside = false } }
  }
}

case "a garrison that marches out must fight those before the walls" {
  covers   = ["7.3.2"]
  position = ["sides", "clear", "row", "road", "b_fortress", "b_invested"]

  run {
    orders = { french = "d1 invest", allied = "g march to 0801" }
    expect = { "waiting.battle/0501.facts.time" = "06:00", "waiting.battle/0501.facts.forces.g.castings" = 80 }
  }
}
