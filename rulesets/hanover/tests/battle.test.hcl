# Table battles.

position "clash" {
  put "fm" "main_force" "french" "B3" {
    points = 800
    light  = 200
  }
  put "am" "main_force" "allied" "C3" { points = 700 }
}

case "the winner divides by 2 + D6, the loser by D3, and captures count in full" {
  covers   = ["Battle Attrition", "Battles"]
  position = ["sides", "plain", "clash"]

  run {
    orders = { french = "fm move to C3", allied = "am defend" }
    expect = {
      "waiting.battle/C3.facts.chooses_side"     = "allied"
      "waiting.battle/C3.facts.forces.fm.from"   = "west"
      "waiting.battle/C3.facts.forces.fm.enters" = 1
      "waiting.battle/C3.facts.forces.am.from"   = null
    }
  }
  answer "battle/C3" {
    fields  = "winner=french lost.am=600 captured.am=101"
    refused = "cannot lose"
  }
  run {
    dice    = { "attrition/french" = 3, "attrition/allied" = 2 }
    answers = { "battle/C3" = "winner=french lost.fm=200 lost.am=201 captured.am=50" }
    expect  = { "units.fm.points" = 760, "units.fm.light" = 190, "units.am.points" = 549, "units.am.at" = "C2" }
  }
}

case "in a draw both divide by 2 + D6, and the last to arrive retreats" {
  covers   = ["H20"]
  position = ["sides", "plain", "clash"]

  run { orders = { french = "fm move to C3" } }
  run {
    dice    = { "attrition/french" = 2, "attrition/allied" = 6 }
    answers = { "battle/C3" = "winner=none lost.fm=200 lost.am=160" }
    expect  = { "units.fm.points" = 750, "units.fm.at" = "B3", "units.am.points" = 680, "units.am.at" = "C3" }
  }
}

case "a battle may be settled as a skirmish" {
  covers   = ["H17", "Skirmishes"]
  position = ["sides", "plain", "clash"]

  run { orders = { french = "fm move to C3" } }
  run {
    dice    = { "skirmish/french" = 3, "skirmish/allied" = 1, "attrition/french" = 5, "attrition/allied" = 1 }
    answers = { "battle/C3" = "skirmish=true" }
    expect  = { "units.fm.points" = 798, "units.am.points" = 652 }
  }
}

case "the sheet gives the scores to break off, and the optional rules" {
  covers   = ["H21", "Disengaging during Battle", "Optional Black Powder Rules Modifications"]
  position = ["sides", "plain", "clash"]

  run { orders = { french = "fm move to C3" } }
  expect { report_has = ["5+ on turn 5", "4+ on turn 6", "7+ on turn 5", "16\"", "24\"", "32\"", "40\"", "first fire"] }
  expect "allied" {
    report_has   = ["800 points", "7+ on turn 5"]
    report_lacks = ["200 light", "(fm)"]
    absent       = ["units.fm", "waiting.battle/C3.facts.forces.fm.light"]
  }
}

case "in a meeting the side with more light troops chooses its side of the table" {
  covers   = ["H21", "Battles"]
  position = ["sides", "plain"]
  place "C3" { terrain = ["woods"] }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "D3" {
    points = 400
    light  = 1
  }

  run {
    orders = { french = "fc move to C3", allied = "al move to C3" }
    expect = {
      "waiting.battle/C3.facts.chooses_side"   = "allied"
      "waiting.battle/C3.facts.terrain"        = "hills"
      "waiting.battle/C3.facts.forces.al.from" = "east"
    }
  }
}

case "with equal light troops they dice for the side of the table" {
  covers   = ["H21", "Battles"]
  position = ["sides", "plain"]
  place "C3" { town = "town" }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "D3" { points = 400 }

  run {
    orders = { french = "fc move to C3", allied = "al move to C3" }
    dice   = { "roll_off/french" = 6, "roll_off/allied" = 1 }
    expect = { "waiting.battle/C3.facts.chooses_side" = "french", "waiting.battle/C3.facts.terrain" = "town" }
  }
}

case "a battle over a river is a river crossing" {
  covers   = ["H21"]
  position = ["sides", "plain", "clash"]
  link "B3" "C3" { river = true }

  run {
    orders = { french = "fm move to C3" }
    expect = { "waiting.battle/C3.facts.terrain" = "river" }
  }
}

case "in a drawn meeting both retreat" {
  covers   = ["H20"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "D3" { points = 400 }

  run { orders = { french = "fc move to C3", allied = "al move to C3" } }
  run {
    answers = { "battle/C3" = "winner=none" }
    expect  = { "units.fc.at" = "B3", "units.al.at" = "D3" }
  }
}

case "two elements roll for no arrival" {
  covers   = ["H19"]
  position = ["sides", "plain", "clash"]

  run {
    orders = { french = "fm move to C3" }
    dice   = { "arrival/fm" = 6 }
    expect = { "waiting.battle/C3.facts.forces.fm.enters" = 1 }
  }
  run {
    answers = { "battle/C3" = "winner=french" }
    warns   = "not needed"
    expect  = { "turn" = 2 }
  }
}

case "three arrivals enter by the differences of their dice, and one roll divides a side's losses" {
  covers   = ["H19", "H20", "Battles"]
  position = ["sides", "plain"]
  put "f1" "column" "french" "C2" { points = 300 }
  put "al" "column" "allied" "C4" { points = 400 }
  put "f2" "column" "french" "B3" { points = 300 }

  run {
    orders = { french = ["f1 move to C3", "f2 move to C3"], allied = "al move to C3" }
    dice   = { "arrival/f1" = 2, "arrival/al" = 4, "arrival/f2" = 6 }
    expect = {
      "waiting.battle/C3.facts.forces.f1.enters" = 1
      "waiting.battle/C3.facts.forces.f1.from"   = "north"
      "waiting.battle/C3.facts.forces.al.enters" = 3
      "waiting.battle/C3.facts.forces.al.from"   = "south"
      "waiting.battle/C3.facts.forces.f2.enters" = 5
    }
  }
  run {
    dice    = { "attrition/french" = 2, "attrition/allied" = 1 }
    answers = { "battle/C3" = "winner=french lost.f1=10 lost.f2=10" }
    expect  = { "units.f1.points" = 297, "units.f2.points" = 297 }
  }
}

case "one a step behind enters its D6 after the last" {
  covers   = ["H19", "Battles"]
  position = ["sides", "plain"]
  put "f1" "column" "french" "C2" { points = 400 }
  put "al" "column" "allied" "C4" { points = 400 }
  put "f2" "column" "french" "A3" { points = 300 }

  run {
    orders = { french = ["f1 move to C3", "f2 move to C3"], allied = "al move to C3" }
    dice   = { "arrival/f1" = 2, "arrival/al" = 4, "arrival/f2" = 6 }
    expect = {
      "waiting.battle/C3.facts.forces.f1.enters" = 1
      "waiting.battle/C3.facts.forces.al.enters" = 3
      "waiting.battle/C3.facts.forces.f2.enters" = 9
      "waiting.battle/C3.facts.forces.f2.from"   = "west"
    }
  }
}

case "one two steps behind is left out" {
  covers   = ["H19"]
  position = ["sides", "plain", "clash"]
  put "f2" "column" "french" "E2" { points = 300 }

  run {
    orders = { french = ["fm move to C3", "f2 move to C3"] }
    expect = { "waiting.battle/C3.facts.forces.fm.points" = 800 }
  }
  expect { absent = "waiting.battle/C3.facts.forces.f2" }
}

case "a side fields up to 1200 points, and one already there starts on the table" {
  covers   = ["H19"]
  position = ["sides", "plain", "clash"]
  put "fn" "column" "french" "B3" { points = 400 }

  run {
    orders = { french = ["fm move to C3", "fn move to C3"] }
    dice   = { "arrival/fm" = 5, "arrival/fn" = 3 }
    expect = {
      "waiting.battle/C3.facts.forces.fm.enters" = 3
      "waiting.battle/C3.facts.forces.fn.enters" = 1
      "waiting.battle/C3.facts.forces.am.enters" = 1
    }
  }
}

case "those beyond 1200 points fight next" {
  covers   = ["H19"]
  position = ["sides", "plain", "clash"]
  put "fn" "column" "french" "B3" { points = 401 }

  run { orders = { french = ["fm move to C3", "fn move to C3 and attack"] } }
  expect { absent = "waiting.battle/C3.facts.forces.fn" }
  run {
    answers = { "battle/C3" = "winner=allied" }
    expect  = { "units.fm.at" = "B3", "waiting.battle/C3.facts.forces.fn.points" = 401 }
  }
}

case "an element of more than 1200 points fields 1200, and cannot lose more" {
  covers   = ["H19", "Battles"]
  position = ["sides", "plain", "clash"]
  put "fn" "main_force" "french" "B3" { points = 700 }

  orders "french" {
    text  = ["fn merge into fm", "fm move to C3"]
    warns = "size"
  }
  run { expect = {
    "waiting.battle/C3.facts.forces.fm.points" = 1200
    "waiting.battle/C3.facts.forces.fm.light"  = 160
  } }
  expect { report_has = "1200 of its 1500 points" }
  answer "battle/C3" {
    fields  = "winner=allied lost.fm=1201"
    refused = "cannot lose"
  }
  # As a skirmish it inflicts 3 x 1200 / 50 = 72.
  run {
    answers = { "battle/C3" = "skirmish=true" }
    dice    = { "skirmish/french" = 3, "skirmish/allied" = 1, "attrition/allied" = 1 }
    expect  = { "units.am.points" = 628 }
  }
}

case "a garrison counts toward the 1200" {
  covers   = ["H19", "H22"]
  position = ["sides", "plain", "clash"]
  place "C3" {
    town  = "city"
    owner = "allied"
  }
  put "an" "column" "allied" "C3" { points = 500 }

  orders "allied" {
    text  = ["an merge into am", "am defend"]
    warns = "size"
  }
  run {
    orders = { french = "fm move to C3 and storm" }
    expect = {
      "waiting.battle/C3.facts.forces.am.points"       = 1100
      "waiting.battle/C3.facts.forces.garrison.points" = 100
    }
  }
}

case "the limit holds for a skirmish too, however large a one is allowed" {
  covers   = ["H19", "H17"]
  position = ["sides", "plain", "clash"]
  options { skirmish_below = 9000 }
  put "fn" "main_force" "french" "B3" { points = 600 }

  # The first 800 inflict 3 x 800 / 50 = 48.
  run {
    orders = { french = ["fm move to C3", "fn move to C3"] }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1, "attrition/allied" = 1 }
    expect = { "units.am.points" = 652 }
  }
}

position "too_many" {
  put "fm" "main_force" "french" "B3" { points = 1000 }
  put "f2" "main_force" "french" "C2" {
    points = 1000
    light  = 900
  }
  put "am" "main_force" "allied" "C3" {
    points = 1000
    light  = 100
  }
}

case "an element for which there is no room does not hinder the enemy in breaking off" {
  covers   = ["H19", "Disengaging during Battle"]
  position = ["sides", "plain", "too_many"]

  run { orders = { french = ["fm move to C3", "f2 move to C3"], allied = "am defend" } }
  expect "allied" { report_has = "5+ on turn 5" }
}

case "nor does it outflank him" {
  covers   = ["H19", "Skirmishes"]
  position = ["sides", "plain", "too_many"]

  run { orders = { french = ["fm move to C3", "f2 move to C3"], allied = "am defend" } }
  run {
    answers = { "battle/C3" = "skirmish=true" }
    dice    = { "skirmish/french" = 2, "skirmish/allied" = 1, "attrition/allied" = 1 }
    expect  = { "units.am.points" = 960 }
  }
}

case "a battle that waits for the table has its sheets sent" {
  covers   = ["H21"]
  position = ["sides", "plain", "clash"]

  run { orders = { french = "fm move to C3", allied = "am defend" } }
  expect "french" { report_has = "BATTLE AT C3" }
}

case "one that dice settle at once is a skirmish, and has none" {
  covers   = ["H21"]
  position = ["sides", "plain", "clash"]

  run {
    orders = { french = "fm move to C3", allied = "am defend" }
    auto   = true
  }
  expect "french" {
    report_has   = "The skirmish at C3"
    report_lacks = "BATTLE AT"
  }
}
