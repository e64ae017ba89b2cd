# Who joins an action from the grids around it.

position "small_clash" {
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 300 }
}

case "one a step behind counts toward making it a battle" {
  covers   = ["H17", "H19", "Battles"]
  position = ["sides", "plain", "small_clash"]
  put "am" "main_force" "allied" "E3" { points = 900 }

  run {
    orders = { french = "fc move to C3", allied = "am move to C3" }
    dice   = { "arrival/fc" = 5, "arrival/am" = 2 }
    expect = {
      "waiting.battle/C3.facts.forces.al.points" = 300
      "waiting.battle/C3.facts.forces.am.points" = 900
      "waiting.battle/C3.facts.forces.am.enters" = 3
    }
  }
}

case "one a step behind joins a skirmish, and outflanks" {
  covers   = ["H17", "H18"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 200 }
  put "f2" "column" "french" "C5" { points = 200 }
  put "al" "column" "allied" "C3" { points = 300 }

  # The French inflict (1 + 2) x 400 / 50 = 24, and the Allies 3 x 300 / 50 = 18.
  run {
    orders = { french = ["fc move to C3", "f2 move to C3"] }
    dice   = { "skirmish/french" = 1, "skirmish/allied" = 3, "attrition/allied" = 1 }
    expect = { "units.al.points" = 276, "units.f2.at" = "C3" }
  }
}

case "one a step behind that is to avoid this enemy is not drawn in" {
  covers   = ["H19", "H15"]
  position = ["sides", "plain", "clash"]
  put "fw" "column" "french" "E3" { points = 200 }

  run {
    orders = { french = ["fm move to C3", "fw move to C3 and avoid"] }
    expect = { "waiting.battle/C3.facts.forces.fm.points" = 800, "units.fw.at" = "D3" }
  }
}

case "an element beside a battle marches to the sound of the guns" {
  covers   = ["H31", "Battles"]
  position = ["sides", "plain", "clash"]
  put "al" "column" "allied" "C4" { points = 300 }

  run {
    orders = { french = "fm move to C3" }
    dice   = { "arrival/fm" = 2, "arrival/al" = 4 }
    expect = {
      "waiting.battle/C3.facts.forces.al.from"   = "south"
      "waiting.battle/C3.facts.forces.al.enters" = 5
    }
  }
  expect "allied" { report_has = "sound of the guns" }
  expect "french" { report_has = "1000 points" }
}

case "one that was marching past turns aside, and goes on next turn" {
  covers   = ["H31", "H11"]
  position = ["sides", "plain", "clash"]
  put "fc" "column" "french" "B4" { points = 300 }

  run {
    orders = { french = ["fm move to C3", "fc move to E4 via C4"] }
    expect = { "waiting.battle/C3.facts.forces.fc.from" = "south" }
  }
  run {
    answers = { "battle/C3" = "winner=french" }
    expect  = { "units.fc.at" = "C3" }
  }
  run { expect = { "units.fc.at" = "E4" } }
}

case "orders to defend, fortify or avoid keep an element from the guns" {
  covers   = ["H31"]
  position = ["sides", "plain", "clash"]
  put "a1" "column" "allied" "C4" { points = 200 }
  put "a2" "column" "allied" "C2" { points = 200 }
  put "a3" "column" "allied" "D3" { points = 200 }

  run {
    orders = { french = "fm move to C3", allied = ["a1 defend", "a2 fortify", "a3 avoid"] }
    expect = {
      "waiting.battle/C3.facts.forces.am.points" = 700
      "units.a1.at"                              = "C4"
      "units.a2.at"                              = "C2"
      "units.a3.at"                              = "D3"
    }
  }
}

case "so do a spent allowance, a distance of two grids, and the limit of 1200" {
  covers   = ["H31", "H19"]
  position = ["sides", "plain", "clash"]
  put "a1" "column" "allied" "D4" {
    points     = 200
    siege_guns = true
  }
  put "a2" "column" "allied" "E3" { points = 200 }
  put "a3" "main_force" "allied" "C2" { points = 501 }

  run {
    orders = { french = "fm move to C3", allied = "a1 move to C4" }
    expect = {
      "waiting.battle/C3.facts.forces.am.points" = 700
      "units.a1.at"                              = "C4"
      "units.a2.at"                              = "E3"
      "units.a3.at"                              = "C2"
    }
  }
}

case "a skirmish draws nobody to the guns" {
  covers   = ["H31"]
  position = ["sides", "plain", "small_clash"]
  put "am" "main_force" "allied" "C4" { points = 900 }

  run {
    orders = { french = "fc move to C3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
    expect = { "units.am.at" = "C4", "units.al.at" = "C2" }
  }
}

case "an element between two battles joins the one that it is marching to" {
  covers   = ["H31"]
  position = ["sides", "plain"]
  put "f2" "column" "french" "F4" { points = 400 }
  put "a2" "column" "allied" "E4" { points = 400 }
  put "f3" "column" "french" "D4" { points = 300 }
  link "D4" "E4" { river = true }
  put "f1" "column" "french" "B4" { points = 400 }
  put "a1" "column" "allied" "C4" { points = 400 }

  run {
    orders = { french = ["f1 move to C4", "f2 move to E4", "f3 move to E4"] }
    expect = { "units.f3.at" = "E4" }
  }
}

case "the besieged do not march to the guns, and nor do their besiegers" {
  covers   = ["H31", "H24"]
  position = ["sides", "plain", "clash"]
  place "C4" {
    town     = "city"
    owner    = "allied"
    besieger = "french"
  }
  put "fc" "column" "french" "C4" { points = 300 }
  put "al" "column" "allied" "C4" {
    points   = 200
    besieged = true
  }

  run {
    orders = { french = "fm move to C3" }
    expect = { "waiting.battle/C3.facts.forces.am.points" = 700, "units.fc.at" = "C4", "units.al.at" = "C4" }
  }
}
