# Walkovers, the sheet, and each division's record of its battles. A basic division is 13 units.

position "two_to_one" {
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "r1" "division" "red" "D" {}
}

# Blue has 7 + 4, and Red 7 + 2.
case "26 units against 13 are a walkover at 2 to 1, and both sides have the result" {
  covers   = ["F42"]
  position = ["map", "magazines", "two_to_one"]
  options { walkover = 2 }

  run { orders = { blue = ["b1 advance to C", "b2 advance to C"], red = "r1 advance to C" } }
  run {
    dice = { "battle/blue" = 7, "battle/red" = 7 }
    expect = {
      "units.b1.battles.0" = { place = "C", result = "won", strength = 13, lost = 0 }
      "units.r1.battles.0" = { place = "C", result = "lost" }
    }
  }
  expect { absent = ["waiting.battle/C"] }
  expect "blue" { report_has = "The battle at C was a marginal victory for Blue." }
  expect "red" {
    report_has   = "The battle at C was a marginal victory for Blue."
    report_lacks = "You have a sheet for it"
  }
}

case "a Muster unit makes it 26 against 14, which is for the table" {
  covers   = ["F42", "F43"]
  position = ["map", "magazines"]
  options { walkover = 2 }
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "r1" "division" "red" "D" { muster = 1 }

  run { orders = { blue = ["b1 advance to C", "b2 advance to C"], red = "r1 advance to C" } }
  run { expect = { "waiting.battle/C.for" = "referee" } }
  expect "red" { report_has = "You have a sheet for it" }
}

case "a club's scale changes no loss, since none is kept" {
  covers   = ["F44"]
  position = ["map", "magazines", "two_to_one"]
  options { men_per_base = 150 }

  run { orders = { blue = "b1 advance to C", red = "r1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "winner=none" }
    expect  = { "units.b1.battles.0" = { result = "drawn", strength = 13, lost = 0 } }
  }
}
