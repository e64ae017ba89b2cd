# Reinforcements, replacements, leaders and victory.

case "a reinforcement is announced on its day, and may march at once" {
  covers   = ["8.1"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    name     = "Marchand"
    arrives  = "1813-05-03"
  }

  expect "french" {
    absent       = "units.d1"
    report_lacks = "Marchand"
  }
  orders "french" {
    text    = "d1 march to 0501"
    refused = "d1"
  }
  run {}
  expect { absent = "units.d1" }
  run {}
  expect "french" { report_has = "Marchand has arrived at 0101" }
  expect "allied" { report_lacks = "Marchand" }
  run {
    orders = { french = "d1 march to 2401" }
    expect = { "units.d1.at" = "0701" }
  }
}

case "a reinforcement waits while the enemy holds its hex" {
  covers   = ["8.1"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    arrives  = "1813-05-02"
  }
  put "a1" "line_infantry" "allied" "0101" { castings = 100 }

  run {}
  expect { absent = "units.d1" }
  run {
    orders = { allied = "a1 march to 0501" }
    expect = { "units.d1.at" = "0101" }
  }
}

case "a distant reinforcement is announced at once, but ordered by courier" {
  covers   = ["8.1", "N7"]
  position = ["sides", "clear", "row", "road"]
  commander "nap" {
    side   = "french"
    leader = "hq"
  }
  put "hq" "leader" "french" "0101" {}
  put "d1" "line_infantry" "french" "1101" {
    castings = 100
    arrives  = "1813-05-02"
  }

  run {}
  expect "nap" { report_has = "d1 has arrived" }
  # Ten hexes take the courier until 14:00.
  run {
    orders = { nap = "d1 march to 2401" }
    expect = { "units.d1.at" = "1301" }
  }
}

case "reinforcements that come together keep their column" {
  covers   = ["8.1", "N3"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    arrives  = "1813-05-02"
  }
  put "st" "supply_train" "french" "0101" {
    arrives = "1813-05-02"
    parent  = "d1"
  }

  run {}
  run {
    orders = { french = "d1 march to 2401" }
    expect = { "units.d1.at" = "0601", "units.st.at" = "0601" }
  }
}

case "a date that cannot be read is refused" {
  covers   = ["8.1"]
  position = ["sides", "clear", "row", "road"]
  refused  = "cannot be read"
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    arrives  = "soon"
  }
}

case "replacements join at once, on their day only" {
  covers   = ["8.2"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" {
    castings     = 100
    class        = "conscript"
    replacements = { "1813-05-03" = 12 }
  }

  run { expect = { "units.d1.castings" = 100 } }
  run { expect = { "units.d1.castings" = 112 } }
  expect "french" { report_has = "12 castings of conscript replacements" }
  expect "allied" { report_lacks = "replacements" }
  run { expect = { "units.d1.castings" = 112 } }
}

case "troops must have figures" {
  covers   = ["8"]
  position = ["sides", "clear", "row", "road"]
  refused  = "no figures"
  put "d1" "line_infantry" "french" "0101" {}
}

case "a leader's level and rating go on the battle sheet" {
  covers   = ["8.3"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "hq" "leader" "french" "0101" {
    level  = "army"
    parent = "d1"
    rating = 3
  }
  put "a1" "line_infantry" "allied" "0201" { castings = 100 }

  run { orders = { french = "d1 march to 0201" } }
  expect "french" { report_has = "army leader, rated 3" }
  expect "allied" { report_lacks = "rated 3" }
}

case "a commander's leader is one of his own units" {
  covers   = ["8.3", "N8"]
  position = ["sides", "clear", "row", "road"]
  refused  = "his own units"
  commander "nap" {
    side   = "french"
    leader = "hq"
  }
  put "hq" "leader" "allied" "0101" {}
}

position "m_last_day" {
  scenario { turns = 1 }
  place "0301" {
    value = 5
    owner = "allied"
  }
  place "2001" {
    value = 4
    owner = "allied"
  }
}

case "troops take a place at dusk, and the greater worth wins" {
  covers   = ["N25"]
  position = ["sides", "clear", "row", "road", "m_last_day"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = "d1 march to 0301" }
    expect = { "places.0301.owner" = "french", over = true, winner = "french" }
  }
}

case "neither passing troops nor a leader take a place" {
  covers   = ["N25"]
  position = ["sides", "clear", "row", "road", "m_last_day"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "hq" "leader" "french" "0101" {}

  run {
    orders = { french = ["d1 march to 0401", "hq march to 0301"] }
    expect = { "places.0301.owner" = "allied", winner = "allied" }
  }
}

case "on equal worth nobody wins" {
  covers   = ["N25"]
  position = ["sides", "clear", "row", "road", "m_last_day"]
  place "0101" {
    value = 9
    owner = "french"
  }

  run { expect = { over = true, winner = null } }
}

case "a place is kept when left, and its loser is not told" {
  covers   = ["N25", "N8", "5.5"]
  position = ["sides", "clear", "row", "road"]
  place "0301" {
    value = 5
    owner = "allied"
  }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run { orders = { french = "d1 march to 0301" } }
  run {
    orders = { french = "d1 march to 0501" }
    expect = { "places.0301.owner" = "french" }
  }
  expect "allied" { status = { "places.0301.owner" = "allied", "sides.allied.score" = 5 } }
}

case "replacements that fall due before a reinforcement comes are not lost" {
  covers   = ["8.1", "8.2", "N12"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" {
    castings     = 100
    arrives      = "1813-05-03"
    replacements = { "1813-05-02" = 12, "1813-05-03" = 5 }
  }

  run {
    turns  = 2
    expect = { "units.d1.castings" = 117 }
  }
}

case "a reinforcement stays outside a fortress that is full" {
  covers   = ["8.1", "7.3.1"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "a1" "line_infantry" "allied" "0501" {
    castings = 100
    arrives  = "1813-05-02"
    inside   = true
  }

  run { expect = { "units.a1.inside" = false, "units.g.inside" = true } }
}

case "a unit whose parent has yet to come is on its own" {
  covers   = ["8.1", "N19"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    arrives  = "1813-05-03"
  }
  put "d2" "line_infantry" "french" "0301" {
    castings = 100
    parent   = "d1"
  }

  run {
    turns  = 2
    expect = { "units.d2.at" = "0301" }
  }
  run { expect = { "units.d2.at" = "0101" } }
}
