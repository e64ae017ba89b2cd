# Red roads.

case "a red road needs 8, and the second try needs no roll" {
  covers   = ["Advance", "F9", "F10", "F12", "Fortify"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" { forts = 2 }
  put "b2" "division" "blue" "C" {}

  run {
    orders = { blue = ["b1 advance to F", "b2 advance to F"] }
    dice   = { "red_road/b1" = 7, "red_road/b2" = 8 }
    expect = { "units.b1" = { at = "C", forts = 0 }, "units.b2.at" = "F" }
  }
  expect "blue" { report_has = "held up on the red road to F" }
  run {
    orders = { blue = "b1 advance to F" }
    dice   = { "red_road/b1" = 2 }
    warns  = "red_road/b1=2 were not needed"
    expect = { "units.b1.at" = "F" }
  }
}

case "the free try is lost by a turn without orders" {
  covers   = ["F10"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}

  run {
    orders = { blue = "b1 advance to F" }
    dice   = { "red_road/b1" = 7 }
  }
  run {}
  run {
    orders = { blue = "b1 advance to F" }
    dice   = { "red_road/b1" = 7 }
    expect = { "units.b1.at" = "C" }
  }
}

case "the free try is lost by another order" {
  covers   = ["F10"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}

  run {
    orders = { blue = "b1 advance to F" }
    dice   = { "red_road/b1" = 7 }
  }
  run { orders = { blue = "b1 fortify" } }
  run {
    orders = { blue = "b1 advance to F" }
    dice   = { "red_road/b1" = 7 }
    expect = { "units.b1.at" = "C" }
  }
}

case "the free try is for the same road and the same division" {
  covers   = ["F10"]
  position = ["map", "magazines"]
  link "C" "H" { road = "red" }
  put "b1" "division" "blue" "C" {}
  put "b2" "division" "blue" "C" {}

  run {
    orders = { blue = "b1 advance to F" }
    dice   = { "red_road/b1" = 7 }
  }
  run {
    orders = { blue = ["b1 advance to H", "b2 advance to F"] }
    dice   = { "red_road/b1" = 7, "red_road/b2" = 7 }
    expect = { "units.b1.at" = "C", "units.b2.at" = "C" }
  }
}

case "the way back over a red road needs its own roll" {
  covers   = ["F10"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}

  run {
    orders = { blue = "b1 advance to F" }
    dice   = { "red_road/b1" = 7 }
  }
  run { orders = { blue = "b1 advance to F" } }
  run {
    orders = { blue = "b1 advance to C" }
    dice   = { "red_road/b1" = 7 }
    expect = { "units.b1.at" = "F" }
  }
}

case "being turned back on the free try uses it up" {
  covers   = ["F10", "F15"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "b2" "division" "blue" "F" {}
  put "b3" "division" "blue" "F" {}
  put "b4" "division" "blue" "F" {}

  run {
    orders = { blue = "b1 advance to F" }
    dice   = { "red_road/b1" = 7 }
  }
  run {
    orders = { blue = "b1 advance to F" }
    expect = { "units.b1.at" = "C" }
  }
  run {
    orders = { blue = ["b1 advance to F", "b2 advance to G"] }
    dice   = { "red_road/b1" = 7 }
    expect = { "units.b1.at" = "C" }
  }
}

case "a passed roll that finds no room earns no free try" {
  covers   = ["F10", "F15"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "b2" "division" "blue" "F" {}
  put "b3" "division" "blue" "F" {}
  put "b4" "division" "blue" "F" {}

  run {
    orders = { blue = "b1 advance to F" }
    dice   = { "red_road/b1" = 8 }
    expect = { "units.b1.at" = "C" }
  }
  run {
    orders = { blue = ["b1 advance to F", "b2 advance to G"] }
    dice   = { "red_road/b1" = 7 }
    expect = { "units.b1.at" = "C" }
  }
}

case "a withdrawal over the same road forfeits the free try" {
  covers   = ["F10", "F3"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "r1" "division" "red" "D" {}
  put "r2" "division" "red" "A" { provisioned = true }
  put "bm2" "magazine" "blue" "H" {}

  run {
    orders = { blue = "b1 advance to F", red = ["r1 advance to C", "r2 advance to B"] }
    dice   = { "red_road/b1" = 7 }
  }
  run { orders = { blue = "b1 advance to F" } }
  run {
    answers = { "battle/C" = "winner=red victory=marginal" }
    dice    = { "withdraw/b1" = 6 }
    expect  = { "units.b1.at" = "F" }
  }
  run {
    orders = { blue = "b1 advance to C" }
    dice   = { "red_road/b1" = 7 }
    expect = { "units.b1.at" = "F" }
  }
}

case "a defender who wins keeps the free try" {
  covers   = ["F10", "F3"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "r1" "division" "red" "D" {}

  run {
    orders = { blue = "b1 advance to F", red = "r1 advance to C" }
    dice   = { "red_road/b1" = 7 }
  }
  run { orders = { blue = "b1 advance to F" } }
  run {
    answers = { "battle/C" = "winner=blue victory=marginal" }
    expect  = { "units.b1.at" = "F" }
  }
}

case "after a Scout a red road needs 6, for that division alone" {
  covers   = ["Scout", "F10"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "b2" "division" "blue" "C" {}
  put "b3" "division" "blue" "C" {}

  run {
    orders = { blue = ["b1 scout", "b2 scout"] }
    expect = { "units.b1.at" = "C" }
  }
  run {
    orders = { blue = ["b1 advance to F", "b2 advance to F", "b3 advance to F"] }
    dice   = { "red_road/b1" = 6, "red_road/b2" = 5, "red_road/b3" = 7 }
    expect = { "units.b1.at" = "F", "units.b2.at" = "C", "units.b3.at" = "C" }
  }
  run {
    orders = { blue = "b2 advance to F" }
    expect = { "units.b2.at" = "F" }
  }
}

case "the Scout bonus is gone after a turn" {
  covers   = ["Scout", "F10"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}

  run { orders = { blue = "b1 scout" } }
  run {}
  run {
    orders = { blue = "b1 advance to F" }
    dice   = { "red_road/b1" = 7 }
    expect = { "units.b1.at" = "C" }
  }
}

case "a cancelled Scout gives no bonus" {
  covers   = ["F10", "F3"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "F" {}
  put "r1" "division" "red" "B" {}
  put "bm2" "magazine" "blue" "H" {}

  run { orders = { blue = "b1 advance to B" } }
  run { orders = { blue = "b1 scout" } }
  run {
    answers = { "battle/B" = "winner=red victory=marginal" }
    expect  = { "units.b1.at" = "F" }
  }
  run {
    orders = { blue = "b1 advance to C" }
    dice   = { "red_road/b1" = 7 }
    expect = { "units.b1.at" = "F" }
  }
}
