# Battles settled by dice. A loser who keeps his Muster unit Withdrew; one who lost it Retreated.

case "equal scores are a draw" {
  covers   = ["F19"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { muster = 1 }
  put "r1" "division" "red" "D" { muster = 1 }

  run { orders = { blue = "b1 advance to C", red = "r1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "auto" }
    dice    = { "battle/blue" = 7, "battle/red" = 7 }
    expect  = { "units.b1" = { at = "B", muster = 1 }, "units.r1" = { at = "D", muster = 1 } }
  }
}

case "a margin of 1 is marginal" {
  covers   = ["F19"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "D" { muster = 1 }

  run { orders = { blue = "b1 advance to C", red = "r1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "auto" }
    dice    = { "battle/blue" = 8, "battle/red" = 7 }
    expect  = { "units.b1.at" = "C", "units.r1" = { at = "D", muster = 1 } }
  }
}

case "a margin of 3 is marginal" {
  covers   = ["F19"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { muster = 1 }
  put "r1" "division" "red" "D" {}

  run { orders = { blue = "b1 advance to C", red = "r1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "auto" }
    dice    = { "battle/blue" = 4, "battle/red" = 7 }
    expect  = { "units.b1" = { at = "B", muster = 1 }, "units.r1.at" = "C" }
  }
}

case "a margin of 4 is decisive" {
  covers   = ["F19", "Retreat"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "D" { muster = 1 }

  run { orders = { blue = "b1 advance to C", red = "r1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "auto" }
    dice    = { "battle/blue" = 11, "battle/red" = 7 }
    expect  = { "units.b1.at" = "C", "units.r1" = { at = "D", muster = 0 } }
  }
}

case "each division adds 2" {
  covers   = ["F19"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "r1" "division" "red" "D" {}

  run { orders = { blue = ["b1 advance to C", "b2 advance to C"], red = "r1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "auto" }
    dice    = { "battle/blue" = 5, "battle/red" = 7 }
    expect  = { "units.b1.at" = "B", "units.b2.at" = "B", "units.r1.at" = "D" }
  }
}

case "a side's Muster units and works are summed, halved and rounded down" {
  covers   = ["F19"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {
    muster = 1
    forts  = 2
  }
  put "r2" "division" "red" "C" {
    muster = 3
    forts  = 1
  }
  options { draw = "defender_holds" }

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "auto" }
    dice    = { "battle/blue" = 10, "battle/red" = 5 }
  }
  expect "blue" { report_has = "was a draw" }
}
