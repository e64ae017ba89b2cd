# Players who come and go, and the referee's orders, delays and notes.

position "two_and_one" {
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "A" { name = "Rearguard" }
  put "r1" "division" "red" "D" {}
}

case "a newcomer has the units that he is given, and nothing else of his side's" {
  position = ["map", "magazines", "two_and_one"]

  edit {
    set = {
      "sides.blue.briefing"        = "Hold the west."
      "commanders.blue.briefing"   = "Trust nobody."
      "commanders.prince.side"     = "blue"
      "commanders.prince.briefing" = "Win your spurs."
      "units.b1.commander"         = "prince"
    }
  }
  expect { status = { "waiting.orders/prince.turn" = 1 } }
  expect "prince" {
    status       = { "units.b1.at" = "B" }
    absent       = ["units.b2", "commanders.blue.briefing"]
    report_has   = ["Hold the west.", "Win your spurs."]
    report_lacks = ["Rearguard", "Trust nobody."]
  }
  expect "blue" {
    absent     = ["units.b1", "commanders.prince.briefing"]
    report_has = "You no longer command b1."
  }
  expect "red" {
    absent       = ["sides.blue.briefing"]
    report_has   = "prince has joined the campaign, for Blue."
    report_lacks = ["Hold the west.", "Win your spurs."]
  }
  run {
    orders = { prince = "b1 advance to F" }
    expect = { "units.b1.at" = "F" }
  }
}

case "a player who changes sides takes his units, and one that he leaves is hidden from him" {
  position = ["map", "magazines", "two_and_one"]

  edit {
    set = {
      "commanders.prince.side" = "blue"
      "units.b1.commander"     = "prince"
      "units.b2.commander"     = "prince"
      "sides.red.briefing"     = "Take A."
    }
  }
  edit {
    set = { "commanders.prince.side" = "red", "units.b2.commander" = "blue", "sides.blue.briefing" = "Hang him." }
  }
  expect { status = { "units.b1.side" = "red", "units.b2.side" = "blue" } }
  expect "prince" {
    absent       = ["units.b2", "units.r1", "sides.blue.briefing"]
    report_has   = "Take A."
    report_lacks = "Hang him."
  }
}

case "the diplomacy that a player wrote for his old side does not bind his new one" {
  position = ["map", "magazines", "two_and_one"]
  side "green" {}
  put "g1" "division" "green" "H" {}
  put "gm" "magazine" "green" "H" {}

  orders "blue" { text = "ally with green" }
  edit {
    set   = { "commanders.prince.side" = "blue", "commanders.blue.side" = "red" }
    warns = "is withdrawn"
  }
  run {
    orders = { green = "ally with red" }
    expect = { "sides.green.allies" = [] }
  }
}

case "a division that is handed to the enemy does not show him its sealed order, or obey it" {
  position = ["map", "magazines", "two_and_one"]

  run { orders = { blue = "b1 advance to C", red = "r1 advance to C" } }
  run { orders = { blue = "b2 advance to B" } }
  edit {
    set   = { "units.b2.commander" = "red" }
    warns = "now serves red"
  }
  expect "red" { report_lacks = "Advance to B" }
  run {
    answers = { "battle/C" = "winner=red victory=marginal" }
    expect  = { "units.b2.at" = "A", turn = 2 }
  }
}

case "the referee's order replaces one that is stored, and gives way to a later one" {
  position = ["map", "magazines", "two_and_one"]

  orders "blue" { text = ["b1 advance to C", "b2 advance to B"] }
  edit { orders = ["b1: advance to F", "r1: advance to E"] }
  expect "blue" { report_has = "The referee has given b1 this order: Advance to F." }
  run {
    orders = { red = "r1 advance to C" }
    expect = { "units.b1.at" = "F", "units.b2.at" = "B", "units.r1.at" = "C" }
  }
}

case "the referee's order replaces one that is sealed while a battle waits" {
  position = ["map", "magazines", "two_and_one"]

  run { orders = { blue = "b1 advance to C", red = "r1 advance to C" } }
  run { orders = { blue = "b2 advance to B" } }
  edit { orders = "Rearguard: no orders" }
  run {
    answers = { "battle/C" = "winner=red victory=marginal" }
    expect  = { "units.b2.at" = "A", turn = 2 }
  }
}

case "a deputy leaves the referee's order alone, and the rules can refuse it" {
  position = ["map", "magazines", "two_and_one"]

  edit {
    orders  = "b2: advance to H"
    refused = "b2: advance to H"
  }
  edit { orders = "b1: advance to A" }
  run {
    auto   = true
    expect = { "units.b1.at" = "A" }
  }
}

case "a delay is in turns" {
  position = ["map", "magazines", "two_and_one"]

  edit { set = { "units.b1.delay" = 2 } }
  run {
    orders = { blue = "b1 advance to F" }
    expect = { "units.b1.at" = "B", "units.b1.delay" = 1 }
  }
  expect "blue" { report_has = "Advance to F. Delayed." }
  run {
    orders = { blue = "b1 advance to F" }
    expect = { "units.b1.at" = "B", "units.b1.delay" = 0 }
  }
  run {
    orders = { blue = "b1 advance to F" }
    expect = { "units.b1.at" = "F" }
  }
}

case "a note on a place is the referee's alone, and comes up when a unit enters" {
  position = ["map", "magazines", "two_and_one"]

  edit { set = { "places.F.note" = "The wells are foul." } }
  run {
    orders = { blue = "b1 advance to F" }
    warns  = "The wells are foul."
  }
  expect { report_has = "YOUR NOTES F: The wells are foul." }
  expect "blue" {
    absent       = ["places.F.note"]
    report_lacks = "wells"
  }
}
