# Those who stand aside from a battle, and the battles that follow it.

# Green stands at X, and Blue and Red are a road away.
position "three_sides" {
  put "b1" "division" "blue" "W" {}
  put "r1" "division" "red" "E" {}
  put "g1" "division" "green" "X" { forts = 1 }
}

case "of three enemies the one who stood there fights first, and the winner then fights the third" {
  covers   = ["F26", "F28"]
  position = ["cross", "all_at_war", "cross_magazines", "three_sides"]

  run { orders = { blue = "b1 advance to X", red = "r1 advance to X" } }
  run { expect = { "waiting.battle/X.facts" = { camps = [["green"], ["blue"]], forces = { r1 = null } } } }
  expect "red" {
    report_has   = "Your divisions there take no part"
    report_lacks = "Setting up"
  }
  answer "battle/X" {
    fields  = "winner=red victory=marginal"
    refused = "cannot be"
  }
  run {
    answers = { "battle/X" = "winner=green victory=marginal" }
    expect = {
      "waiting.battle/X.facts" = { camps = [["green"], ["red"]], forces = { b1 = null, g1 = { works = 1 } } }
    }
  }
  expect "red" { report_has = ["BATTLE AT X: an attack by Red on Green", "Setting up"] }
  run {
    answers = { "battle/X" = "winner=green victory=marginal" }
    expect  = { "units.b1.at" = "W", "units.r1.at" = "E", "units.g1.at" = "X", turn = 2 }
  }
}

case "two who have both marched in then fight a Meeting" {
  covers   = ["F28", "F32"]
  position = ["cross", "all_at_war", "cross_magazines", "three_sides"]

  run { orders = { blue = "b1 advance to X", red = "r1 advance to X" } }
  run {}
  run {
    answers = { "battle/X" = "winner=blue victory=marginal" }
    expect  = { "waiting.battle/X.facts" = { type = "meeting", camps = [["blue"], ["red"]] } }
  }
  # Red was not in Green's battle, so its road is not barred.
  run {
    answers = { "battle/X" = "winner=red victory=marginal" }
    expect  = { "units.b1.at" = "W", "waiting.retreat/g1.facts.choices" = ["E", "N", "S"] }
  }
}

case "a draw leaves the place to the third" {
  covers   = ["F28", "F33"]
  position = ["cross", "all_at_war", "cross_magazines", "three_sides"]

  run { orders = { blue = "b1 advance to X", red = "r1 advance to X" } }
  run {}
  run { answers = { "battle/X" = "winner=none" } }
  run {
    answers = { "retreat/g1" = "to=N" }
    expect  = { "units.r1.at" = "X", "places.X.owner" = "red", turn = 2 }
  }
}

case "an Automatic Victory is followed by the next battle too, and four enemies fight three" {
  covers   = ["F28"]
  position = ["cross", "all_at_war", "cross_magazines", "three_sides"]
  put "g2" "division" "green" "X" {}
  put "g3" "division" "green" "X" {}
  put "r2" "division" "red" "E" {}
  put "o1" "division" "gold" "S" {}

  run {
    orders = { blue = "b1 advance to X", red = ["r1 advance to X", "r2 advance to X"], gold = "o1 advance to X" }
  }
  run { expect = { "waiting.battle/X.facts.camps" = [["green"], ["red"]] } }
  run {
    answers = { "battle/X" = "winner=green victory=marginal" }
    expect  = { "units.b1.at" = "W", "units.r2.at" = "E", "units.o1.at" = "S", turn = 2 }
  }
  expect "gold" { report_has = "Automatic Victory at X for Green" }
}

case "a side that is beaten and cannot leave does not fight again that turn" {
  covers   = ["F28"]
  position = ["cross", "all_at_war", "three_sides"]
  options { no_retreat = "stripped" }
  put "o1" "division" "gold" "N" {}
  put "o2" "division" "gold" "S" {}
  put "o3" "division" "gold" "W" {}
  put "o4" "division" "gold" "E" {}

  edit { set = { "units.b1.at" = "X", "units.r1.at" = "X" } }
  run { expect = { "waiting.battle/X.facts.camps" = [["blue"], ["red"]] } }
  run { answers = { "battle/X" = "winner=blue victory=marginal" } }
  run {
    answers = { "battle/X" = "winner=green victory=marginal" }
    expect  = { "units.b1.at" = "X", "units.r1.at" = "X", "places.X.owner" = null, "waiting.orders/blue.turn" = 2 }
  }
}

case "a neutral stands aside, keeps his place and his orders, and hears the result" {
  covers   = ["F28", "F33"]
  position = ["cross", "cross_magazines", "green_neutral", "three_sides"]

  run {
    orders = { blue = "b1 advance to X", red = "r1 advance to X" }
    expect = { "units.g1.in_contact" = false }
  }
  run {
    orders = { green = "g1 fortify" }
    expect = { "waiting.battle/X.facts" = { type = "meeting", forces = { g1 = null } } }
  }
  expect "blue" { report_has = "Green takes no part in this battle" }
  run {
    answers = { "battle/X" = "winner=blue victory=decisive" }
    expect  = { "units.g1" = { at = "X", forts = 2 }, "units.r1.at" = "E", "places.X.owner" = "green" }
  }
  expect "green" { report_has = "a decisive victory for Blue" }
}

case "an ally of both stands aside, and makes no Automatic Victory" {
  covers   = ["F28"]
  position = ["cross", "cross_magazines", "green_allied_to_both"]
  put "b1" "division" "blue" "W" {}
  put "b2" "division" "blue" "W" {}
  put "r1" "division" "red" "E" {}
  put "g1" "division" "green" "X" {}

  run { orders = { blue = ["b1 advance to X", "b2 advance to X"], red = "r1 advance to X" } }
  run { expect = { "waiting.battle/X.facts.camps" = [["blue"], ["red"]] } }
  table "battle/X" {
    rules  = "quickplay"
    opens  = { "units.b2_a1.side" = "blue", "sides.blue.allies" = [], "sides.red.enemies" = ["blue"] }
    absent = ["units.g1_a1"]
  }
}
