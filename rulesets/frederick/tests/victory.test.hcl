# Captures, and the winner.

case "an unguarded magazine is destroyed after battles, not on arrival" {
  covers   = ["F8", "F1"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "D" {}

  run {
    orders = { blue = "b1 advance to E" }
    expect = { "units.rm.at" = "E" }
  }
  run {}
  expect { absent = "units.rm" }
  expect "red" {
    absent       = "units.rm"
    report_has   = "Your magazine at E has been destroyed"
    report_lacks = "b1"
  }
}

case "under captured a magazine changes sides and supplies its taker" {
  covers   = ["F8"]
  position = ["map", "magazines"]
  options {
    captured_magazine = "captured"
    supply_range      = 3
  }
  put "b1" "division" "blue" "D" {}

  run {
    orders = { blue = "b1 advance to E" }
    expect = { "units.b1.supplied" = false }
  }
  run { expect = { "units.rm.side" = "blue", "units.b1.supplied" = true } }
  expect "blue" { status = { "units.rm.at" = "E" } }
  expect "red" { absent = "units.rm" }
}

case "a magazine survives if its guard wins" {
  covers   = ["F8"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "D" {}
  put "r1" "division" "red" "E" {}

  run { orders = { blue = "b1 advance to E" } }
  run {}
  run {
    answers = { "battle/E" = "winner=red victory=marginal" }
    expect  = { "units.rm.side" = "red", "places.E.owner" = "red" }
  }
}

case "a magazine falls with its guard" {
  covers   = ["F8"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "D" {}
  put "r1" "division" "red" "E" {}

  run { orders = { blue = "b1 advance to E" } }
  run {}
  run {
    answers = { "battle/E" = "winner=blue victory=marginal" }
    expect  = { "places.E.owner" = "blue" }
  }
  expect { absent = "units.rm" }
}

case "a place is taken after battles and stays taken when left" {
  covers   = ["F8"]
  position = ["map", "magazines"]
  place "C" {
    owner = "red"
    value = 2
  }
  put "b1" "division" "blue" "B" {}

  run {
    orders = { blue = "b1 advance to C" }
    expect = { "places.C.owner" = "red" }
  }
  run {
    orders = { blue = "b1 advance to B" }
    expect = { "places.C.owner" = "blue" }
  }
  run { expect = { "places.C.owner" = "blue", "places.E.owner" = null } }
  expect "blue" { status = { "places.C.owner" = "blue" } }
  expect "red" {
    status = { "places.C.owner" = "red", "sides.red.score" = 2 }
    absent = "sides.blue.score"
  }
}

case "a place that both sides leave does not change hands" {
  covers   = ["F8"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "D" {}

  run { orders = { blue = "b1 advance to C", red = "r1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "winner=none" }
    expect  = { "places.C.owner" = null }
  }
}

case "the higher total value wins, counting the last turn's captures" {
  covers   = ["F8"]
  position = ["map", "magazines", "one_turn"]
  place "C" { value = 3 }
  place "D" { value = 1 }
  place "E" { value = 1 }
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "D" {}
  put "r2" "division" "red" "E" {}

  run {
    orders = { blue = "b1 advance to C" }
    expect = { "over" = true, "winner" = "blue", "sides.blue.score" = 3, "sides.red.score" = 2 }
  }
}

case "equal totals leave no winner" {
  covers   = ["F8"]
  position = ["map", "magazines", "one_turn"]
  place "B" { value = 2 }
  place "D" { value = 2 }
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "D" {}

  run { expect = { "over" = true, "winner" = null } }
}

case "a campaign runs its twelve months though one side has no divisions" {
  covers   = ["F8", "F1"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}

  run {
    turns  = 11
    expect = { "over" = false, "turn" = 11, "date" = "1713-08" }
  }
  run { expect = { "over" = true, "turn" = 12, "date" = "1713-09" } }
}

position "red_town" {
  place "C" {
    owner = "red"
    value = 2
  }
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}
}

case "a commander who is driven out of a town knows that he has lost it" {
  covers   = ["F8"]
  position = ["map", "magazines", "red_town"]

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run { answers = { "battle/C" = "winner=blue victory=marginal" } }
  run { answers = { "retreat/r1" = "to=D" } }
  expect "red" { status = { "units.r1.at" = "D", "places.C.owner" = "blue", "sides.red.score" = 0 } }
}

case "so does one whose division is eliminated there" {
  covers   = ["F8"]
  position = ["map", "magazines", "red_town"]

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run { answers = { "battle/C" = "winner=blue victory=marginal" } }
  run {
    answers = { "retreat/r1" = "to=F" }
    dice    = { "withdraw/r1" = 2 }
  }
  expect "red" {
    status = { "places.C.owner" = "blue" }
    absent = "units.r1"
  }
}

case "so does one whose magazine is taken with it" {
  covers   = ["F8"]
  position = ["map", "magazines"]
  place "E" { owner = "red" }
  put "b1" "division" "blue" "D" {}

  run { orders = { blue = "b1 advance to E" } }
  run {}
  expect "red" { status = { "places.E.owner" = "blue" } }
}

case "an attacker who is beaten off learns whose the town is" {
  covers   = ["F8"]
  position = ["map", "magazines"]
  place "C" { owner = "blue" }
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  expect "blue" { status = { "places.C.owner" = "blue" } }
  run {}
  run { answers = { "battle/C" = "winner=red victory=marginal" } }
  expect "blue" { status = { "units.b1.at" = "B", "places.C.owner" = "red" } }
}
