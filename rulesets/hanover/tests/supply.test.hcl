# Lines of supply, and wastage.

position "lane" {
  grid "square" {
    legend = { "." = {} }
    rows   = [".........", "........."]
  }
  place "A1" { source = "french" }
  put "fc" "column" "french" "I1" { points = 400 }
  scenario {
    start = "1758-03"
    turns = 5
  }
}

case "a line may be of any length, and a side with no source needs none" {
  covers   = ["H26", "Supply"]
  position = ["sides", "lane"]
  put "al" "column" "allied" "I2" { points = 300 }

  edit { set = { "units.fc.at" = "G1" } }
  run { expect = { "units.fc.unsupplied_turns" = 0, "units.fc.points" = 400, "units.al.unsupplied_turns" = 0 } }
}

case "a zone of control cuts the line, and losses grow from present points" {
  covers   = ["H26", "H27", "Supply"]
  position = ["sides", "lane"]
  put "al" "column" "allied" "E2" { points = 300 }

  run {
    dice   = { "supply/fc" = 2 }
    expect = { "units.fc.points" = 360, "units.fc.unsupplied_turns" = 1 }
  }
  run {
    dice   = { "supply/fc" = 3 }
    expect = { "units.fc.points" = 252, "units.fc.unsupplied_turns" = 2 }
  }
  expect "allied" { report_lacks = ["(supply)", "OUT OF SUPPLY"] }
  edit { set = { "units.al.at" = "I2", "units.fc.at" = "G1" } }
  run { expect = { "units.fc.points" = 252, "units.fc.unsupplied_turns" = 0 } }
  edit { set = { "units.al.at" = "E2" } }
  run {
    dice   = { "supply/fc" = 1 }
    expect = { "units.fc.points" = 239, "units.fc.unsupplied_turns" = 1 }
  }
}

case "friends open the zone of control where they stand" {
  covers   = ["H26"]
  position = ["sides", "lane"]
  put "al" "column" "allied" "E2" { points = 300 }
  put "f1" "column" "french" "D1" { points = 200 }
  put "f2" "column" "french" "E1" { points = 200 }
  put "f3" "column" "french" "F1" { points = 200 }

  run { expect = { "units.fc.unsupplied_turns" = 0 } }
  edit { set = { "units.f1.at" = "C1" } }
  run { expect = { "units.fc.unsupplied_turns" = 1, "units.f1.unsupplied_turns" = 0 } }
}

case "an enemy city blocks only its own grid, an enemy town nothing, and a garrison needs no supply" {
  covers   = ["H26", "H22"]
  position = ["sides", "lane"]
  place "E1" {
    town  = "city"
    owner = "allied"
  }
  place "E2" {
    town  = "town"
    owner = "allied"
  }
  place "I2" { source = "allied" }

  run { expect = { "units.fc.unsupplied_turns" = 0, "places.E1.garrison" = 100 } }
}

case "a line does not pass between corners, even with diagonal moves" {
  covers   = ["H26"]
  position = ["sides", "lane"]
  options { diagonal_moves = true }
  place "E1" {
    town  = "city"
    owner = "allied"
  }
  place "F2" {
    town  = "city"
    owner = "allied"
  }

  run {
    dice   = { "supply/fc" = 1 }
    expect = { "units.fc.points" = 380 }
  }
}

case "a besieged element has no zone of control, and a besieger's own grid does not block" {
  covers   = ["H26", "H2"]
  position = ["sides", "lane"]
  place "E2" {
    town  = "city"
    owner = "allied"
  }
  put "al" "column" "allied" "E2" { points = 300 }
  put "f2" "column" "french" "D2" { points = 400 }

  run {
    orders = { french = "f2 move to E2 and besiege", allied = "al defend" }
    expect = { "units.fc.unsupplied_turns" = 0, "units.f2.unsupplied_turns" = 0 }
  }
}

case "an enemy on the source cuts everyone off" {
  covers   = ["H26"]
  position = ["sides", "lane"]
  put "al" "column" "allied" "A1" { points = 300 }

  run {
    dice   = { "supply/fc" = 1 }
    expect = { "units.fc.points" = 380 }
  }
}

case "a source in a zone of control supplies only while a friend stands on it" {
  covers   = ["H26"]
  position = ["sides", "lane"]
  put "al" "column" "allied" "A2" { points = 300 }
  put "f1" "column" "french" "A1" { points = 200 }

  run { expect = { "units.f1.unsupplied_turns" = 0, "units.fc.unsupplied_turns" = 1 } }
}

case "an element beside the enemy is supplied from behind" {
  covers   = ["H26"]
  position = ["sides", "lane"]
  put "al" "column" "allied" "I2" { points = 300 }

  edit { set = { "units.fc.at" = "H1" } }
  run { expect = { "units.fc.unsupplied_turns" = 0 } }
}

case "supply is judged after the moves" {
  covers   = ["H2", "H27"]
  position = ["sides", "lane"]
  put "al" "column" "allied" "E2" { points = 300 }

  run {
    orders = { allied = "al move to H2" }
    expect = { "units.fc.unsupplied_turns" = 1 }
  }
  run {
    orders = { french = "fc move to F1" }
    expect = { "units.fc.unsupplied_turns" = 0 }
  }
}
