# The troops and dice of a battle, and who is told them.

case "a basic division has 13 units in three brigades, whether it advances or waits" {
  covers   = ["Basic Division Components", "Units", "Advance", "F18"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run {
    expect = {
      "waiting.battle/C.facts.forces.b1" = { brigades = 3, works = 0 }
      "waiting.battle/C.facts.forces.b1.troops" = {
        line_infantry  = 6
        grenadiers     = 1
        light_infantry = 1
        light_cavalry  = 1
      }
      "waiting.battle/C.facts.forces.b1.troops.heavy_cavalry"   = 2
      "waiting.battle/C.facts.forces.b1.troops.heavy_artillery" = 2
      "waiting.battle/C.facts.forces.b1.troops.light_artillery" = 0
      "waiting.battle/C.facts.forces.r1.troops" = {
        line_infantry  = 6
        light_infantry = 1
        light_cavalry  = 1
      }
    }
  }
}

case "Scout detaches the basic light cavalry only" {
  covers   = ["Scout", "F18"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "C" { muster = 1 }

  run { orders = { blue = "b1 advance to C", red = ["r1 scout", "r2 scout"] } }
  run {
    dice = { "muster/r2" = 8 }
    expect = {
      "waiting.battle/C.facts.forces.r1.troops"               = { light_cavalry = 0, light_infantry = 1 }
      "waiting.battle/C.facts.forces.r2.troops.light_cavalry" = 1
    }
  }
}

case "Provision detaches the light cavalry and light infantry" {
  covers   = ["Provision", "F18"]
  position = ["map"]
  put "bm" "magazine" "blue" "A" {}
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C", red = "r1 provision" } }
  run {
    expect = {
      "waiting.battle/C.facts.forces.r1.troops" = { light_cavalry = 0, light_infantry = 0, line_infantry = 6 }
    }
  }
}

case "Fortify gives its work at once and detaches a line battalion" {
  covers   = ["Fortify", "F18"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" { forts = 1 }
  put "r2" "division" "red" "C" { forts = 3 }

  run { orders = { blue = "b1 advance to C", red = "r1 fortify" } }
  run {
    expect = {
      "waiting.battle/C.facts.forces.r1" = { works = 2, troops = { line_infantry = 5 } }
      "waiting.battle/C.facts.forces.r2" = { works = 3, troops = { line_infantry = 6 } }
    }
  }
}

case "the order sealed for next turn does not touch the sheet" {
  covers   = ["F18", "F1"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run {
    orders = { blue = "b1 scout", red = "r1 fortify" }
    expect = {
      "waiting.battle/C.facts.forces.r1"                      = { works = 0, troops = { line_infantry = 6 } }
      "waiting.battle/C.facts.forces.b1.troops.light_cavalry" = 1
    }
  }
}

case "this turn's Muster fights, and a third unit makes a fourth brigade" {
  covers   = ["Muster", "Units", "F18"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { muster = 2 }
  put "r1" "division" "red" "C" { muster = 2 }

  run { orders = { blue = "b1 advance to C", red = "r1 muster" } }
  run {
    dice = { "muster/r1" = [2, 3, 4] }
    expect = {
      "waiting.battle/C.facts.forces.r1"          = { brigades = 4, troops = { line_infantry = 9 } }
      "waiting.battle/C.facts.forces.b1.brigades" = 3
    }
  }
}

case "each Muster roll gives the unit on its row, with 0 or 10 for the guns" {
  covers   = ["Muster Unit Availability", "Muster", "F18"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { muster = 4 }
  put "r1" "division" "red" "C" { muster = 4 }

  run { orders = { blue = "b1 advance to C" } }
  run {
    dice = { "muster/b1" = [1, 5, 6, 7], "muster/r1" = [8, 9, 0, 10] }
    expect = {
      "waiting.battle/C.facts.forces.b1" = {
        brigades = 4
        troops   = { line_infantry = 8, grenadiers = 2, light_infantry = 2 }
      }
      "waiting.battle/C.facts.forces.r1.troops" = {
        line_infantry   = 6
        light_cavalry   = 2
        heavy_cavalry   = 3
        light_artillery = 2
      }
    }
  }
}

case "Muster units are rolled afresh and no losses carry over" {
  covers   = ["Muster", "F11", "F18"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { muster = 1 }
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run {
    dice   = { "muster/b1" = 6 }
    expect = { "waiting.battle/C.facts.forces.b1.troops.grenadiers" = 2 }
  }
  run { answers = { "battle/C" = "winner=red victory=marginal" } }
  run { orders = { blue = "b1 advance to C" } }
  run {
    dice = { "muster/b1" = 9 }
    expect = {
      "waiting.battle/C.facts.forces.b1.troops" = { line_infantry = 6, grenadiers = 1, heavy_cavalry = 3 }
    }
  }
}

case "nobody places works in a Meeting" {
  covers   = ["Battle Engagements", "F18"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" { forts = 2 }
  put "r1" "division" "red" "C" { forts = 1 }

  run {
    expect = {
      "waiting.battle/C.facts" = { type = "meeting", forces = { b1 = { works = 0 }, r1 = { works = 0 } } }
    }
  }
}

case "each attacking brigade after the first rolls for its entry" {
  covers   = ["Attack/Defense Engagements", "F18"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "F" {}
  put "r1" "division" "red" "C" {}

  run {
    orders = { blue = ["b1 advance to C", "b2 advance to C"] }
    dice   = { "red_road/b2" = 8 }
  }
  run {
    dice = { "entry/b1" = [1, 2], "entry/b2" = [5, 6, 3] }
    expect = {
      "waiting.battle/C.facts.forces.b1"             = { from = "B", road = "black", entry_rolls = [1, 2] }
      "waiting.battle/C.facts.forces.b2"             = { from = "F", road = "red", entry_rolls = [5, 6, 3] }
      "waiting.battle/C.facts.forces.r1.entry_rolls" = []
      "waiting.battle/C.facts.placement"             = null
    }
  }
  expect {
    report_has = [
      "brigade 2: 1, 24\" to the left",
      "brigade 3: 2, as planned",
      "brigade 1: 5, as planned",
      "brigade 2: 6, 24\" to the right",
      "24\" from the side edges",
      "within 12\"",
      "at most 6\"",
    ]
  }
  expect "blue" {
    absent       = ["units.b1.entry_rolls", "waiting.battle/C"]
    report_lacks = ["to the left", "to the right", "as planned"]
  }
  expect "red" { report_lacks = ["to the left", "to the right", "as planned"] }
}

case "in a Meeting the higher 2d6 places first and both sides roll for entry" {
  covers   = ["Meeting Engagement", "F18"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { muster = 3 }
  put "r1" "division" "red" "D" {}

  run { orders = { blue = "b1 advance to C", red = "r1 advance to C" } }
  run {
    dice = {
      "placement/blue" = [7, 5]
      "placement/red"  = [7, 6]
      "entry/b1"       = [2, 3, 4]
      "entry/r1"       = [1, 6]
    }
    expect = {
      "waiting.battle/C.facts.placement"             = { blue = 5, red = 6 }
      "waiting.battle/C.facts.forces.b1.entry_rolls" = [2, 3, 4]
      "waiting.battle/C.facts.forces.r1.entry_rolls" = [1, 6]
    }
  }
  expect { report_has = "Red places the first brigade" }
}

case "a commander is briefed on his own troops and not the enemy's" {
  covers   = ["F18", "F2"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {
    muster = 1
    forts  = 2
  }

  run { orders = { blue = "b1 advance to C", red = "r1 scout" } }
  run {
    orders = { red = "r1 muster" }
    dice   = { "muster/r1" = 10 }
  }
  expect "red" {
    report_has   = ["light artillery 1", "Works: 2", "came by the black road from B"]
    report_lacks = "b1"
  }
  expect "blue" {
    absent       = "units.r1"
    report_has   = "an attack by Blue on Red"
    report_lacks = ["r1", "light artillery", "Works: 2", "Scout", "Muster"]
  }
}

case "a commander learns nothing of a battle that only a colleague is in" {
  covers   = ["F2", "F18"]
  position = ["map"]
  commander "blue" { side = "blue" }
  commander "ally" { side = "blue" }
  put "bm" "magazine" "blue" "A" { commander = "blue" }
  put "b1" "division" "blue" "B" { commander = "blue" }
  put "b2" "division" "blue" "H" { commander = "ally" }
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 advance to C" } }
  run { expect = { "waiting.battle/C.facts.type" = "attack" } }
  expect "ally" {
    status       = { "sightings" = [], "waiting" = {} }
    absent       = ["units.b1", "units.r1"]
    report_lacks = ["battle at", "b1", "r1"]
  }
}

case "a commander with two battles is told once how to set up, and what his marks mean" {
  covers   = ["F18"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { muster = 1 }
  put "b2" "division" "blue" "F" {}
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "G" {}

  run { orders = { blue = ["b1 advance to C", "b2 advance to G"] } }
  run {}
  expect "blue" {
    report_has = [
      "An enemy division was already there. Setting up:",
      "as his sketch shows. BATTLE AT G",
      "An enemy division was already there. YOUR FORCES",
      "M and a number is how many extra units",
    ]
  }
}
