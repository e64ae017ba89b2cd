# Where beaten divisions may go, in what order, and who chooses.

case "the owner alone is asked, and may not pick the enemy's road" {
  covers   = ["F21", "F22", "Withdraw"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "winner=blue victory=marginal" }
    expect  = { "waiting.retreat/r1.for" = "red", "waiting.retreat/r1.facts.choices" = ["D", "F"] }
  }
  expect "red" { status = { "waiting.retreat/r1.facts.choices" = ["D", "F"] } }
  expect "blue" {
    status       = { "waiting" = {} }
    report_lacks = "r1"
  }
  answer "retreat/r1" {
    fields  = "to=B"
    refused = "B"
  }
  answer "retreat/r1" {
    fields  = "to=E"
    refused = "E"
  }
}

case "a failed roll allows no second choice" {
  covers   = ["F22"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run { answers = { "battle/C" = "winner=blue victory=marginal" } }
  run {
    answers = { "retreat/r1" = "to=F" }
    dice    = { "withdraw/r1" = 5 }
    expect  = { "phase" = "orders" }
  }
  expect { absent = "units.r1" }
}

case "a place with an enemy division is barred, and one with his magazine is not" {
  covers   = ["F21"]
  position = ["map", "magazines"]
  put "bm2" "magazine" "blue" "D" {}
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "F" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "winner=blue victory=marginal" }
    expect  = { "units.r1.at" = "D" }
  }
  expect { absent = "units.bm2" }
}

case "a place with three friends is barred" {
  covers   = ["F21", "Stacking Units", "Withdraw"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "F" {}
  put "r3" "division" "red" "F" {}
  put "r4" "division" "red" "F" {}
  put "r5" "division" "red" "D" {}
  put "r6" "division" "red" "D" {}

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "winner=blue victory=marginal" }
    expect  = { "units.r1.at" = "D" }
  }
}

case "an attacker whose way back is full chooses another" {
  covers   = ["F21"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "A" {}
  put "b3" "division" "blue" "A" {}
  put "b4" "division" "blue" "A" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = ["b1 advance to C", "b2 advance to B", "b3 advance to B", "b4 advance to B"] } }
  run {}
  run {
    answers = { "battle/C" = "winner=red victory=marginal" }
    expect  = { "waiting.retreat/b1.facts.choices" = ["D", "F"] }
  }
}

case "a division turned back on the road has no way back" {
  covers   = ["F21", "F14"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = ["b1 advance to C", "b2 advance to C"], red = "r1 advance to B" } }
  run {}
  run {
    answers = { "battle/C" = "winner=blue victory=marginal" }
    expect  = { "waiting.retreat/r1.facts.choices" = ["D", "F"] }
  }
}

case "a division turned back on the road bars no place" {
  covers   = ["F21", "F14"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = ["b1 advance to C", "b2 advance to C"], red = "r1 advance to B" } }
  run {}
  run {
    answers = { "battle/C" = "winner=red victory=marginal" }
    expect  = { "units.b1.at" = "B", "units.b2.at" = "B" }
  }
}

case "the road of an enemy in another battle is not barred" {
  covers   = ["F21"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "D" {}
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "E" {}

  run { orders = { blue = ["b1 advance to C", "b2 advance to E"] } }
  run {}
  run {
    answers = { "battle/C" = "winner=blue victory=marginal", "battle/E" = "winner=blue victory=marginal" }
    expect  = { "waiting.retreat/r1.facts.choices" = ["D", "F"] }
  }
}

case "battles wait together, and nobody moves until all are answered" {
  covers   = ["F20"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "F" {}
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "G" {}

  run { orders = { blue = ["b1 advance to C", "b2 advance to G"] } }
  run { expect = { "waiting.battle/C.facts.type" = "attack", "waiting.battle/G.facts.type" = "attack" } }
  answer "battle/C" { fields = "winner=red victory=marginal" }
  run { expect = { "units.b1.at" = "C", "waiting.battle/G.facts.type" = "attack" } }
  run {
    answers = { "battle/G" = "winner=red victory=marginal" }
    expect  = { "units.b1.at" = "B", "units.b2.at" = "F" }
  }
}

case "battles are cleared by place id, not by the order of units" {
  covers   = ["F20"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "F" {}
  put "b2" "division" "blue" "B" {}
  put "r1" "division" "red" "G" {}
  put "r2" "division" "red" "C" {}

  run { orders = { blue = ["b1 advance to G", "b2 advance to C"] } }
  run {}
  run {
    answers = { "battle/C" = "winner=blue victory=marginal", "battle/G" = "winner=blue victory=marginal" }
    expect  = { "waiting.retreat/r2.for" = "red" }
  }
  expect { absent = "waiting.retreat/r1" }
  run {
    answers = { "retreat/r2" = "to=D" }
    expect  = { "units.r2.at" = "D", "waiting.retreat/r1.facts.choices" = ["D", "H"] }
  }
}

case "divisions go one at a time, and the first can fill the last room" {
  covers   = ["F20", "F21"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r2" "division" "red" "C" {}
  put "r1" "division" "red" "C" {}
  put "r3" "division" "red" "D" {}
  put "r4" "division" "red" "D" {}

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "winner=blue victory=marginal" }
    expect  = { "waiting.retreat/r2.facts.choices" = ["D", "F"] }
  }
  expect { absent = "waiting.retreat/r1" }
  run {
    answers = { "retreat/r2" = "to=D" }
    dice    = { "withdraw/r1" = 6 }
    expect  = { "units.r2.at" = "D", "units.r1.at" = "F" }
  }
}

case "after a draw the defender leaves first" {
  covers   = ["F20"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run {
    answers = { "battle/C" = "winner=none" }
    expect  = { "waiting.retreat/r1.for" = "red", "units.b1.at" = "C" }
  }
}

case "after a drawn Meeting the first side leaves first and bars its new place" {
  covers   = ["F20", "F21"]
  position = ["map", "magazines"]
  put "r1" "division" "red" "C" {}
  put "b1" "division" "blue" "C" {}

  run {}
  run {
    answers = { "battle/C" = "winner=none" }
    expect  = { "waiting.retreat/b1.facts.choices" = ["B", "D", "F"] }
  }
  run {
    answers = { "retreat/b1" = "to=B" }
    expect  = { "waiting.retreat/r1.facts.choices" = ["D", "F"] }
  }
}

case "left to the rules, a black road beats a red one that is nearer supply" {
  covers   = ["F22"]
  position = ["map", "magazines"]
  put "rm2" "magazine" "red" "F" {}
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run {}
  run { answers = { "battle/C" = "winner=blue victory=marginal" } }
  run {
    answers = { "retreat/r1" = "auto" }
    expect  = { "units.r1.at" = "D" }
  }
}

case "left to the rules, the place nearer a magazine is chosen" {
  covers   = ["F22"]
  position = ["map", "magazines"]
  put "rm2" "magazine" "red" "H" {}
  put "b1" "division" "blue" "C" {}
  put "r1" "division" "red" "B" {}
  put "bm2" "magazine" "blue" "D" {}

  run { orders = { blue = "b1 advance to B" } }
  run {}
  run { answers = { "battle/B" = "winner=blue victory=marginal" } }
  run {
    answers = { "retreat/r1" = "auto" }
    expect  = { "units.r1.at" = "F" }
  }
}

case "left to the rules, equal places go by id" {
  covers   = ["F22"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "A" {}
  put "r1" "division" "red" "B" {}

  run { orders = { blue = "b1 advance to B" } }
  run {}
  run { answers = { "battle/B" = "winner=blue victory=marginal" } }
  run {
    answers = { "retreat/r1" = "auto" }
    expect  = { "units.r1.at" = "C" }
  }
}
