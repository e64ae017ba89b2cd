# Lines of supply, and Provision.

case "supply reaches 8 roads of either colour and not 9" {
  covers   = ["Units", "F5"]
  position = ["line"]
  put "b1" "division" "blue" "P0" {}
  put "b2" "division" "blue" "P8" {}
  put "b3" "division" "blue" "P9" {}

  expect {
    status = {
      "units.b1"          = { supplied = true, supply_distance = 0 }
      "units.b2.supplied" = true
      "units.b3.supplied" = false
    }
  }
}

case "supply_range sets the reach of a magazine" {
  covers   = ["Units", "F5"]
  position = ["line"]
  options { supply_range = 3 }
  put "b1" "division" "blue" "P3" {}
  put "b2" "division" "blue" "P4" {}

  expect { status = { "units.b1.supplied" = true, "units.b2.supplied" = false } }
}

case "the nearest magazine serves, and the enemy's never does" {
  covers   = ["F5"]
  position = ["line"]
  put "bm2" "magazine" "blue" "P10" {}
  put "b1" "division" "blue" "P9" {}
  put "r1" "division" "red" "P0" {}

  expect { status = { "units.b1" = { supplied = true, supply_distance = 1 }, "units.r1.supplied" = false } }
}

case "a place held only by the enemy cuts the line" {
  covers   = ["F5"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "r1" "division" "red" "B" {}

  expect { status = { "units.b1.supplied" = false } }
}

case "a line goes round the enemy, and the commander is not told its length" {
  covers   = ["F5", "F2"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "D" {}
  put "r1" "division" "red" "C" {}

  expect { status = { "units.b1" = { supplied = true, supply_distance = 4 } } }
  expect "blue" { absent = "units.b1.supply_distance" }
}

case "a contested place lets supply through" {
  covers   = ["F5"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "b2" "division" "blue" "B" {}
  put "r1" "division" "red" "B" {}

  expect { status = { "units.b1.supplied" = true } }
}

case "an enemy alone at the magazine cuts its supply" {
  covers   = ["F5"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "A" {}

  expect { status = { "units.bm.at" = "A", "units.b1.supplied" = false } }
}

case "an enemy magazine does not cut the line" {
  covers   = ["F5"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "rm2" "magazine" "red" "B" {}

  expect { status = { "units.b1.supplied" = true } }
}

case "marching out of supply loses Muster units for good, but more can be raised" {
  covers   = ["Muster", "F6"]
  position = ["line"]
  options { supply_range = 2 }
  put "b1" "division" "blue" "P2" { muster = 3 }

  run {
    orders = { blue = "b1 advance to P3" }
    expect = { "units.b1" = { muster = 0, supplied = false } }
  }
  run { orders = { blue = "b1 provision" } }
  run {
    orders = { blue = "b1 advance to P2" }
    expect = { "units.b1" = { muster = 0, supplied = true } }
  }
  run {
    orders = { blue = "b1 muster" }
    expect = { "units.b1.muster" = 1 }
  }
}

case "the opening check takes Muster units at 9 and not at 8" {
  covers   = ["F6", "F1"]
  position = ["line"]
  put "b1" "division" "blue" "P8" { muster = 2 }
  put "b2" "division" "blue" "P9" {
    muster = 2
    forts  = 1
  }

  expect { status = { "units.b1.muster" = 2, "units.b2" = { muster = 0, forts = 1 } } }
}

case "the check after battles takes Muster units too" {
  covers   = ["F6", "F1"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "r1" "division" "red" "D" {}
  put "r2" "division" "red" "G" { muster = 2 }

  run {
    orders = { blue = "b1 advance to D" }
    expect = { "units.r2.muster" = 2 }
  }
  run { orders = { blue = "b1 advance to C" } }
  run { answers = { "battle/D" = "winner=blue victory=marginal" } }
  run {
    answers = { "retreat/r1" = "to=E" }
    expect  = { "units.r2" = { muster = 0, supplied = true } }
  }
}

case "out of supply a division may Scout and Fortify but not Advance or Muster" {
  covers   = ["Units"]
  position = ["map"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}

  orders "blue" {
    text    = "b1 advance to C"
    refused = "must Provision"
  }
  orders "blue" {
    text    = "b1 muster"
    refused = "out of supply"
  }
  run {
    orders = { blue = ["b1 scout", "b2 fortify"] }
    expect = { "units.b2.forts" = 1 }
  }
}

case "Provision is refused in supply" {
  covers   = ["Provision", "F7"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}

  orders "blue" {
    text    = "b1 provision"
    refused = "in supply"
  }
}

case "a Provision keeps, cannot be doubled, and pays for one Advance" {
  covers   = ["Provision", "F7"]
  position = ["map"]
  put "b1" "division" "blue" "B" {}

  run {
    orders = { blue = "b1 provision" }
    expect = { "units.b1" = { at = "B", provisioned = true } }
  }
  orders "blue" {
    text    = "b1 provision"
    refused = "already"
  }
  run { expect = { "units.b1.provisioned" = true } }
  run {
    orders = { blue = "b1 advance to C" }
    expect = { "units.b1" = { at = "C", provisioned = false } }
  }
  orders "blue" {
    text    = "b1 advance to D"
    refused = "must Provision"
  }
}

case "a Provision outlasts a failed roll and pays for the second try" {
  covers   = ["Provision", "F7"]
  position = ["map"]
  put "b1" "division" "blue" "C" { provisioned = true }

  run {
    orders = { blue = "b1 advance to F" }
    dice   = { "red_road/b1" = 7 }
    expect = { "units.b1" = { at = "C", provisioned = true } }
  }
  run {
    orders = { blue = "b1 advance to F" }
    expect = { "units.b1" = { at = "F", provisioned = false } }
  }
}

case "a Provision kept after a failed roll serves for another road" {
  covers   = ["F7"]
  position = ["map"]
  put "b1" "division" "blue" "C" { provisioned = true }

  run {
    orders = { blue = "b1 advance to F" }
    dice   = { "red_road/b1" = 7 }
  }
  run {
    orders = { blue = "b1 advance to D" }
    expect = { "units.b1" = { at = "D", provisioned = false } }
  }
}

case "a Provision is kept when there is no room ahead" {
  covers   = ["F7", "F15"]
  position = ["map"]
  put "b1" "division" "blue" "B" { provisioned = true }
  put "b2" "division" "blue" "C" {}
  put "b3" "division" "blue" "C" {}
  put "b4" "division" "blue" "C" {}

  run {
    orders = { blue = "b1 advance to C" }
    expect = { "units.b1" = { at = "B", provisioned = true } }
  }
}

case "a Provision is kept when the enemy turns the division back" {
  covers   = ["F7", "F14"]
  position = ["map"]
  options { head_on = "bounce" }
  put "b1" "division" "blue" "B" { provisioned = true }
  put "r1" "division" "red" "C" { provisioned = true }

  run {
    orders = { blue = "b1 advance to C", red = "r1 advance to B" }
    expect = {
      "units.b1" = { at = "B", provisioned = true }
      "units.r1" = { at = "C", provisioned = true }
    }
  }
}

case "a Provision lapses when supply returns" {
  covers   = ["F7"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "r1" "division" "red" "B" {}

  run {
    orders = { blue = "b1 provision" }
    expect = { "units.b1.provisioned" = true }
  }
  run {
    orders = { red = "r1 advance to F" }
    expect = { "units.b1" = { supplied = true, provisioned = false } }
  }
}
