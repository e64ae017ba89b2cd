# Who fights whom, and with what result.

case "two Advances to one place make a Meeting" {
  covers   = ["Battle Engagements", "F16"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "D" {}

  run { orders = { blue = "b1 advance to C", red = "r1 advance to C" } }
  run {
    expect = {
      "waiting.battle/C.facts" = { type = "meeting", attacker = null }
      "waiting.battle/C.for"   = "referee"
    }
  }
}

case "an enemy who marches away is not caught" {
  covers   = ["F16"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C", red = "r1 advance to D" } }
  run { expect = { "turn" = 2, "phase" = "orders", "units.b1.at" = "C", "units.r1.at" = "D" } }
}

case "a division that failed its roll defends" {
  covers   = ["F16", "Battle Engagements"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run {
    orders = { blue = "b1 advance to C", red = "r1 advance to F" }
    dice   = { "red_road/r1" = 7 }
  }
  run { expect = { "waiting.battle/C.facts" = { type = "attack", attacker = "blue" } } }
}

case "a division that found no room defends" {
  covers   = ["F16"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "D" {}
  put "r3" "division" "red" "D" {}
  put "r4" "division" "red" "D" {}

  run { orders = { blue = "b1 advance to C", red = "r1 advance to D" } }
  run { expect = { "waiting.battle/C.facts" = { type = "attack", attacker = "blue" } } }
}

case "a reinforced defender is still the defender" {
  covers   = ["F16"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "b2" "division" "blue" "B" {}
  put "r1" "division" "red" "D" {}

  run { orders = { blue = "b2 advance to C", red = "r1 advance to C" } }
  run { expect = { "waiting.battle/C.facts" = { type = "attack", attacker = "red" } } }
}

case "two sides that both began the turn in a place fight a Meeting" {
  covers   = ["F16", "Meeting Engagement"]
  position = ["map", "magazines"]
  options { no_retreat = "stripped" }
  put "b1" "division" "blue" "D" {}
  put "r1" "division" "red" "E" {}

  run { orders = { blue = "b1 advance to E" } }
  run {}
  run { answers = { "battle/E" = "winner=blue victory=marginal" } }
  run { expect = { "turn" = 2, "waiting.battle/E.facts" = { type = "meeting", attacker = null } } }
}

case "three attackers beat one without dice or answer, and he Withdraws" {
  covers   = ["Automatic Victory", "F17"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "b3" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {
    muster = 4
    forts  = 3
  }
  put "r2" "division" "red" "F" {}
  put "r3" "division" "red" "F" {}
  put "r4" "division" "red" "F" {}

  run { orders = { blue = ["b1 advance to C", "b2 advance to C", "b3 advance to C"] } }
  run {
    dice   = { "muster/r1" = 1 }
    warns  = "not needed"
    expect = { "turn" = 2, "units.r1" = { at = "D", muster = 4, forts = 0 } }
  }
  expect "red" { report_has = "Automatic Victory" }
}

case "three defenders beat one attacker without an answer" {
  covers   = ["Automatic Victory", "F17"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { muster = 4 }
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "C" {}
  put "r3" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run { expect = { "turn" = 2, "units.b1" = { at = "B", muster = 4 } } }
}

case "three against two must be fought" {
  covers   = ["F17"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "b3" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "C" {}

  run { orders = { blue = ["b1 advance to C", "b2 advance to C", "b3 advance to C"] } }
  run { expect = { "waiting.battle/C.facts.type" = "attack" } }
}

case "two against one must be fought" {
  covers   = ["F17"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = ["b1 advance to C", "b2 advance to C"] } }
  run { expect = { "waiting.battle/C.facts.type" = "attack" } }
}

case "four against one is no Automatic Victory" {
  covers   = ["F17", "Stacking Units"]
  position = ["map", "magazines"]
  options { stacking_limit = 4 }
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "C" {}
  put "r3" "division" "red" "C" {}
  put "r4" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run { expect = { "waiting.battle/C.facts.type" = "attack" } }
}

case "a result names a side and a degree, or a draw alone" {
  covers   = ["Battle Results"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run {}
  answer "battle/C" {
    fields  = "winner=blue"
    refused = "victory"
  }
  answer "battle/C" {
    fields  = "winner=none victory=marginal"
    refused = "victory"
  }
  answer "battle/C" {
    fields  = "winner=green victory=marginal"
    refused = "green"
  }
  answer "battle/C" {
    fields  = "winner=blue victory=crushing"
    refused = "crushing"
  }
}

case "after a draw both sides Withdraw" {
  covers   = ["Battle Results"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { muster = 1 }
  put "r1" "division" "red" "C" { muster = 2 }

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run { answers = { "battle/C" = "winner=none" } }
  run {
    answers = { "retreat/r1" = "to=D" }
    expect  = { "units.b1" = { at = "B", muster = 1 }, "units.r1" = { at = "D", muster = 2 } }
  }
}

case "under defender_holds only the attacker leaves after a draw" {
  covers   = ["Battle Results"]
  position = ["map", "magazines"]
  options { draw = "defender_holds" }
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" { forts = 1 }

  run { orders = { blue = "b1 advance to C" } }
  run { orders = { red = "r1 fortify" } }
  run {
    answers = { "battle/C" = "winner=none" }
    expect  = { "units.b1.at" = "B", "units.r1" = { at = "C", forts = 2 } }
  }
}

case "under defender_holds a drawn Meeting sends both away" {
  covers   = ["Battle Results"]
  position = ["map", "magazines"]
  options { draw = "defender_holds" }
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "D" {}

  run { orders = { blue = "b1 advance to C", red = "r1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "winner=none" }
    expect  = { "units.b1.at" = "B", "units.r1.at" = "D" }
  }
}
