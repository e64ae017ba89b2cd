position "frontier" {
  side "blue" {}
  side "red" {}
  place "west" {}
  place "field" {}
  place "east" {}
  route { through = ["west", "field", "east"] }
  put "store" "magazine" "blue" "west" {}
  put "r1" "division" "red" "field" {}
}

case "losses are kept, and are missing from the next battle" {
  position = "frontier"
  put "b1" "division" "blue" "west" { losses = 1 }

  run { orders = { blue = "b1 advance to field" } }
  run { expect = { "waiting.battle/field.facts.forces.b1.troops.line_infantry" = 5 } }
  run {
    answers = { "battle/field" = "winner=blue victory=marginal lost.b1=2 lost.r1=4" }
    expect  = { "units.b1.losses" = 3, "units.r1.losses" = 4 }
  }
  expect "blue" { report_has = "b1 is now short of 3 line battalions" }
}

case "a Muster replaces one" {
  position = "frontier"
  put "b1" "division" "blue" "west" { losses = 2 }

  run {
    orders = { blue = "b1 muster" }
    expect = { "units.b1" = { losses = 1, muster = 1 } }
  }
}
