position "attack_on_c" {
  put "b1" "division" "blue" "B" { muster = 2 }
  put "r1" "division" "red" "C" { muster = 1 }
  put "r2" "division" "red" "E" { muster = 2 }
}

case "Muster rolls are kept, added to and dropped as the referee corrects a division" {
  covers   = ["F24"]
  position = ["map", "magazines", "attack_on_c"]

  run { orders = { blue = "b1 advance to C" } }
  run { dice = { "muster/b1" = [6, 9], "muster/r1" = [10], "entry/b1" = [1, 6] } }

  # Four Muster units make four brigades, of which three roll for their entry.
  edit { set = { "units.b1.muster" = 4 } }
  expect {
    status = {
      "waiting.battle/C.facts.forces.b1.muster_rolls.0" = 6
      "waiting.battle/C.facts.forces.b1.muster_rolls.1" = 9
      "waiting.battle/C.facts.forces.b1.entry_rolls.0"  = 1
      "waiting.battle/C.facts.forces.b1.entry_rolls.1"  = 6
      "waiting.battle/C.facts.forces.r1.muster_rolls"   = [10]
    }
  }
  expect "blue" { report_has = "4 brigades" }
  expect { report_has = "(blue), brigade 2:" }

  edit { set = { "units.b1.muster" = 1 } }
  expect {
    status = {
      "waiting.battle/C.facts.forces.b1" = {
        muster_rolls = [6]
        entry_rolls  = [1, 6]
        troops       = { grenadiers = 2, heavy_cavalry = 2 }
      }
    }
  }
  expect "red" { report_has = "BATTLE AT C" }

  # The battle is fought once.
  run {
    answers = { "battle/C" = "winner=red victory=marginal" }
    expect  = { "units.b1.at" = "B", "units.r1.at" = "C", turn = 2 }
  }
}

case "a division that is put into a battle rolls for its Muster units" {
  covers   = ["F24"]
  position = ["map", "magazines", "attack_on_c"]

  run { orders = { blue = "b1 advance to C" } }
  run {}
  edit { set = { "units.r2.at" = "C" } }
  expect { status = { "waiting.battle/C.facts.forces.r2.entry_rolls" = [] } }
  expect "red" { report_has = "r2 was already there. 3 brigades:" }
  edit { set = { "units.r1.muster" = 0 } }
  expect "red" { report_has = "Among them, by the Muster rolls" }
}

case "a battle that is moved by an edit is fought this turn, as a Meeting" {
  covers   = ["F24"]
  position = ["map", "magazines", "attack_on_c"]

  run { orders = { blue = "b1 advance to C" } }
  run {}
  edit { set = { "units.b1.at" = "G", "units.r1.at" = "G" } }
  expect {
    status = { "waiting.battle/G" = { turn = 1, facts = { type = "meeting" } } }
    absent = ["waiting.battle/C"]
  }
  expect "blue" { report_has = "Placement rolls" }
}

case "an edit before the battles tells nobody of them" {
  covers   = ["F24"]
  position = ["map", "magazines", "attack_on_c"]

  run { orders = { blue = "b1 advance to C" } }
  edit { set = { "units.b1.muster" = 3 } }
  expect "blue" { report_lacks = "BATTLE AT" }
}
