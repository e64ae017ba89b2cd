# Withdraw and Retreat: what they cost, and the red-road roll.

case "a Withdraw keeps Muster units and loses works" {
  covers   = ["Withdraw", "Battle Results", "F12"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {
    muster = 2
    forts  = 2
  }

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run { answers = { "battle/C" = "winner=blue victory=marginal" } }
  run {
    answers = { "retreat/r1" = "to=D" }
    expect  = { "units.r1" = { at = "D", muster = 2, forts = 0 }, "units.b1.at" = "C" }
  }
}

case "a Retreat loses Muster units and works" {
  covers   = ["Retreat", "Battle Results", "F12"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {
    muster = 2
    forts  = 2
  }

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run { answers = { "battle/C" = "winner=blue victory=decisive" } }
  run {
    answers = { "retreat/r1" = "to=D" }
    expect  = { "units.r1" = { at = "D", muster = 0, forts = 0 } }
  }
}

case "a Withdraw keeps an unused Provision" {
  covers   = ["Withdraw"]
  position = ["map"]
  put "bm" "magazine" "blue" "A" {}
  put "b1" "division" "blue" "A" {}
  put "r1" "division" "red" "B" {}

  run { orders = { blue = "b1 advance to B", red = "r1 provision" } }
  run {}
  run { answers = { "battle/B" = "winner=blue victory=marginal" } }
  run {
    answers = { "retreat/r1" = "to=C" }
    expect  = { "units.r1" = { at = "C", provisioned = true } }
  }
}

case "a Retreat loses a Provision" {
  covers   = ["Retreat"]
  position = ["map"]
  put "bm" "magazine" "blue" "A" {}
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" { provisioned = true }

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run { answers = { "battle/C" = "winner=blue victory=decisive" } }
  run {
    answers = { "retreat/r1" = "to=D" }
    expect  = { "units.r1" = { at = "D", provisioned = false } }
  }
}

case "a Withdraw by red road needs 6, scouted or not" {
  covers   = ["Withdraw", "F10"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "D" {}
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "C" {}

  run { orders = { blue = ["b1 advance to C", "b2 advance to C"], red = "r1 scout" } }
  run {}
  run {
    answers = { "battle/C" = "winner=blue victory=marginal" }
    dice    = { "withdraw/r1" = 5, "withdraw/r2" = 6 }
    expect  = { "units.r2.at" = "F" }
  }
  expect { absent = "units.r1" }
  expect "blue" {
    report_has   = "An enemy division could not get away"
    report_lacks = ["r1", "r2", "to F"]
  }
}

case "a Retreat by red road needs 8, scouted or not" {
  covers   = ["Retreat", "F10"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "D" {}
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "C" {}

  run { orders = { blue = ["b1 advance to C", "b2 advance to C"], red = "r1 scout" } }
  run {}
  run {
    answers = { "battle/C" = "winner=blue victory=decisive" }
    dice    = { "withdraw/r1" = 7, "withdraw/r2" = 8 }
    expect  = { "units.r2.at" = "F" }
  }
  expect { absent = "units.r1" }
}

case "the way back by a red road needs a roll too" {
  covers   = ["Withdraw", "F21"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "F" {}
  put "r1" "division" "red" "C" {}

  run {
    orders = { blue = "b1 advance to C" }
    dice   = { "red_road/b1" = 8 }
  }
  run {}
  run {
    answers = { "battle/C" = "winner=red victory=marginal" }
    dice    = { "withdraw/b1" = 5 }
  }
  expect { absent = "units.b1" }
}

case "a Withdraw with nowhere to go eliminates" {
  covers   = ["Withdraw", "F21"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "D" {}
  put "r1" "division" "red" "E" {}

  run { orders = { blue = "b1 advance to E" } }
  run {}
  run { answers = { "battle/E" = "winner=blue victory=marginal" } }
  expect { absent = "units.r1" }
}

case "a Retreat with nowhere to go eliminates" {
  covers   = ["Retreat", "F21"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "D" {}
  put "r1" "division" "red" "E" {}

  run { orders = { blue = "b1 advance to E" } }
  run {}
  run { answers = { "battle/E" = "winner=blue victory=decisive" } }
  expect { absent = "units.r1" }
}

case "under stripped a trapped division stays without its assets or its order" {
  covers   = ["Withdraw", "F3", "F8"]
  position = ["map", "magazines"]
  options { no_retreat = "stripped" }
  put "b1" "division" "blue" "D" {}
  put "r1" "division" "red" "E" {
    muster = 2
    forts  = 2
  }

  run { orders = { blue = "b1 advance to E" } }
  run { orders = { red = "r1 fortify" } }
  run {
    answers = { "battle/E" = "winner=blue victory=marginal" }
    expect = {
      "units.r1"       = { at = "E", muster = 0, forts = 0 }
      "units.rm.side"  = "red"
      "places.E.owner" = "red"
    }
  }
}

case "under stripped a failed roll costs the Provision and not the division" {
  covers   = ["Withdraw"]
  position = ["map"]
  options { no_retreat = "stripped" }
  put "bm" "magazine" "blue" "A" {}
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "D" {}
  put "r1" "division" "red" "C" { provisioned = true }

  run { orders = { blue = ["b1 advance to C", "b2 advance to C"] } }
  run {}
  run {
    answers = { "battle/C" = "winner=blue victory=marginal" }
    dice    = { "withdraw/r1" = 5 }
    expect  = { "units.r1" = { at = "C", provisioned = false } }
  }
}
