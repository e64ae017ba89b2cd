# The order of a turn, and what a status report says. A run stops at the next orders, so a turn's scouting and battles
# come in the run after its moves.

case "the campaign opens at turn 0 with supply checked and first orders wanted" {
  covers   = ["Turns", "F1"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}

  expect {
    status = {
      "turn"                     = 0
      "phase"                    = "orders"
      "units.b1.supplied"        = true
      "waiting.orders/blue.turn" = 1
      "waiting.orders/red.turn"  = 1
    }
  }
}

case "a side without divisions is asked for orders every turn" {
  covers   = ["F1"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}

  run { expect = { "turn" = 1, "waiting.orders/red.turn" = 2 } }
}

case "the next orders are sealed before scouts report or a battle is fought" {
  covers   = ["Turns", "F1"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "H" {}
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "G" {}

  run {
    orders = { blue = ["b1 advance to C", "b2 scout"] }
    expect = { "phase" = "orders", "waiting.orders/blue.turn" = 2 }
  }
  expect { absent = "waiting.battle/C" }
  expect "blue" { status = { "sightings" = [] } }
  run { expect = { "turn" = 1, "waiting.battle/C.facts.type" = "attack" } }
  expect "blue" {
    status = { "sightings" = [{ at = "G", turn = 1 }] }
    absent = "waiting.orders/blue"
  }
}

case "a sealed order does nothing until the next moves" {
  covers   = ["F1"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "A" {}
  put "b3" "division" "blue" "F" { forts = 1 }
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run {
    orders = { blue = ["b2 muster", "b3 advance to G"] }
    expect = { "units.b2.muster" = 0, "units.b3" = { at = "F", forts = 1 } }
  }
  run {
    answers = { "battle/C" = "winner=red victory=marginal" }
    expect  = { "units.b2.muster" = 1, "units.b3" = { at = "G", forts = 0 } }
  }
}

case "the last turn takes no orders but still fights its battles" {
  covers   = ["F1", "Turns"]
  position = ["map", "magazines", "one_turn"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run {
    orders = { blue = "b1 advance to C" }
    expect = { "over" = false, "waiting.battle/C.facts.type" = "attack" }
  }
  expect { absent = ["waiting.orders/blue", "waiting.orders/red"] }
  run {
    answers = { "battle/C" = "winner=red victory=marginal" }
    expect  = { "over" = true, "turn" = 1, "waiting" = {}, "units.b1.at" = "B" }
  }
}

case "a status report gives places, marks, supply, fates and contact" {
  covers   = ["F2", "Writing Orders"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "A" {
    muster = 2
    forts  = 3
  }
  put "r1" "division" "red" "C" {
    muster = 3
    forts  = 2
  }
  put "r2" "division" "red" "C" {}
  put "r3" "division" "red" "H" {}

  run { orders = { blue = "b1 advance to C" } }
  expect "blue" {
    status       = { "units.b1.in_contact" = true, "units.b2.in_contact" = false, "sightings" = [] }
    absent       = ["units.r1", "units.r2", "units.r3", "units.rm"]
    report_has   = ["b1 at C: in supply, IN CONTACT", "b2 (M2F3) at A: in supply", "b1: Advance to C. Carried out"]
    report_lacks = ["r1", "r2", "r3", "M3", "at H", "at E"]
  }
}

case "the report marks a provisioned division that is out of supply" {
  covers   = ["F2", "Writing Orders", "Provision"]
  position = ["map"]
  put "b1" "division" "blue" "B" {}

  run { orders = { blue = "b1 provision" } }
  expect "blue" { report_has = "b1 (P) at B: OUT OF SUPPLY" }
}

case "the loser's sealed order is cancelled and the winner's stands" {
  covers   = ["F3"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run { orders = { blue = "b1 advance to D", red = "r1 fortify" } }
  run {
    answers = { "battle/C" = "winner=red victory=marginal" }
    expect  = { "units.b1.at" = "B", "units.r1.forts" = 1 }
  }
  expect "blue" { report_has = "Cancelled" }
}

case "a retreat cancels the sealed order too" {
  covers   = ["F3", "Retreat"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run { orders = { blue = "b1 muster" } }
  run {
    answers = { "battle/C" = "winner=red victory=decisive" }
    expect  = { "units.b1" = { at = "B", muster = 0 } }
  }
}

case "an Advance is carried out although a battle has since cut its supply" {
  covers   = ["F4"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "r1" "division" "red" "D" {}
  put "r2" "division" "red" "G" {}

  run { orders = { blue = "b1 advance to D" } }
  run { orders = { red = "r2 advance to H" } }
  run { answers = { "battle/D" = "winner=blue victory=marginal" } }
  run {
    answers = { "retreat/r1" = "to=E" }
    expect  = { "units.r2" = { at = "H", supplied = false } }
  }
}

case "a Muster gains nothing after a battle has cut its supply, though the line reopens" {
  covers   = ["F4", "Muster"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "r1" "division" "red" "D" {}
  put "r2" "division" "red" "G" {}

  run { orders = { blue = "b1 advance to D" } }
  run { orders = { blue = "b1 advance to C", red = "r2 muster" } }
  run { answers = { "battle/D" = "winner=blue victory=marginal" } }
  run {
    answers = { "retreat/r1" = "to=E" }
    expect  = { "units.b1.at" = "C", "units.r2" = { muster = 0, supplied = true } }
  }
}

case "a Muster still gains if a battle has only lengthened its line" {
  covers   = ["F4", "Muster"]
  position = ["map", "magazines"]
  put "bm2" "magazine" "blue" "H" {}
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "C" {}
  put "r1" "division" "red" "F" {}

  run { orders = { red = "r1 advance to B" } }
  run { orders = { blue = "b2 muster" } }
  run { answers = { "battle/B" = "winner=red victory=marginal" } }
  run {
    answers = { "retreat/b1" = "to=A" }
    expect  = { "units.b2" = { muster = 1, supplied = true, near_magazine = false } }
  }
}

case "a refused order counts as none" {
  covers   = ["F4", "Writing Orders"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { forts = 1 }

  orders "blue" {
    text    = "b1 advance to D"
    refused = "no road"
    receipt = { "orders" = [] }
  }
  run { expect = { "units.b1" = { at = "B", forts = 1 } } }
}

case "orders do not repeat, and a division without any stays" {
  covers   = ["F4", "Writing Orders"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "A" {}
  put "b2" "division" "blue" "A" {}
  put "b3" "division" "blue" "B" {}

  run { orders = { blue = ["b1 muster", "b2 fortify", "b3 no orders"] } }
  run {
    expect = {
      "units.b1"    = { at = "A", muster = 1 }
      "units.b2"    = { at = "A", forts = 1 }
      "units.b3.at" = "B"
    }
  }
}

case "wrong annotations bring a warning and the record wins" {
  covers   = ["F4", "Writing Orders"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { muster = 1 }

  orders "blue" {
    text  = "b1 (M3F2) muster"
    warns = "M1"
  }
  run { expect = { "units.b1" = { muster = 2, forts = 0 } } }
}

case "right annotations pass without remark" {
  covers   = ["Writing Orders"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {
    muster = 2
    forts  = 3
  }

  orders "blue" {
    text    = "b1 (M2F3) advance to C"
    receipt = { "orders" = [{ unit = "b1", order = "advance", args = { to = "C" } }] }
  }
}
