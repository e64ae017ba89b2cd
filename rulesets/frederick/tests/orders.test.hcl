# Muster, Fortify, and what may be ordered.

case "Muster is allowed at 2 Supply Moves and not at 3" {
  covers   = ["Muster", "F5"]
  position = ["line"]
  put "b1" "division" "blue" "P2" {}
  put "b2" "division" "blue" "P3" {}

  orders "blue" {
    text    = "b2 muster"
    refused = "more than 2"
  }
  run {
    orders = { blue = "b1 muster" }
    expect = { "units.b1" = { at = "P2", muster = 1 } }
  }
}

case "muster_range sets how far off a division may Muster" {
  covers   = ["Muster", "F5"]
  position = ["line"]
  options { muster_range = 4 }
  put "b1" "division" "blue" "P4" {}
  put "b2" "division" "blue" "P5" {}

  orders "blue" {
    text    = "b2 muster"
    refused = "more than 4"
  }
  run {
    orders = { blue = "b1 muster" }
    expect = { "units.b1.muster" = 1 }
  }
}

case "the Muster range is measured round the enemy" {
  covers   = ["Muster", "F5"]
  position = ["map", "magazines"]
  link "H" "A" {}
  put "b1" "division" "blue" "F" {}
  put "r1" "division" "red" "B" {}

  orders "blue" {
    text    = "b1 muster"
    refused = "more than 2"
  }
}

case "a fourth Muster is taken without a roll and a fifth is refused" {
  covers   = ["Muster", "F11"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "A" { muster = 3 }

  run {
    orders = { blue = "b1 muster" }
    dice   = { "muster/b1" = 6 }
    warns  = "not needed"
    expect = { "units.b1.muster" = 4 }
  }
  orders "blue" {
    text    = "b1 muster"
    refused = "most allowed"
  }
}

case "muster_limit sets the most Muster units" {
  covers   = ["Muster", "F11"]
  position = ["map", "magazines"]
  options { muster_limit = 5 }
  put "b1" "division" "blue" "A" { muster = 4 }

  run {
    orders = { blue = "b1 muster" }
    expect = { "units.b1.muster" = 5 }
  }
  orders "blue" {
    text    = "b1 muster"
    refused = "most allowed"
  }
}

case "a third Fortify is taken and a fourth is refused" {
  covers   = ["Fortify", "F11"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { forts = 2 }

  run {
    orders = { blue = "b1 fortify" }
    expect = { "units.b1" = { at = "B", forts = 3 } }
  }
  orders "blue" {
    text    = "b1 fortify"
    refused = "most allowed"
  }
}

case "fort_limit sets the most works" {
  covers   = ["Fortify", "F11"]
  position = ["map", "magazines"]
  options { fort_limit = 1 }
  put "b1" "division" "blue" "B" {}

  run {
    orders = { blue = "b1 fortify" }
    expect = { "units.b1.forts" = 1 }
  }
  orders "blue" {
    text    = "b1 fortify"
    refused = "most allowed"
  }
}

case "an Advance loses works for good and keeps Muster units" {
  covers   = ["Fortify", "F12", "Advance"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {
    forts  = 3
    muster = 2
  }

  run {
    orders = { blue = "b1 advance to C" }
    expect = { "units.b1" = { at = "C", forts = 0, muster = 2 } }
  }
  run {
    orders = { blue = "b1 advance to B" }
    expect = { "units.b1" = { at = "B", forts = 0 } }
  }
}

case "works are lost by an Advance that finds no room" {
  covers   = ["F12"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { forts = 2 }
  put "b2" "division" "blue" "C" {}
  put "b3" "division" "blue" "C" {}
  put "b4" "division" "blue" "C" {}

  run {
    orders = { blue = "b1 advance to C" }
    expect = { "units.b1" = { at = "B", forts = 0 } }
  }
}

case "works are lost by an Advance that the enemy turns back" {
  covers   = ["F12"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { forts = 2 }
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "C" {}

  run {
    orders = { blue = "b1 advance to C", red = ["r1 advance to B", "r2 advance to B"] }
    expect = { "units.b1" = { at = "B", forts = 0 } }
  }
}

case "an edit is a correction and not a move, so it leaves the works alone" {
  covers   = ["F12"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { forts = 2 }

  edit { set = { "units.b1.at" = "C" } }
  expect { status = { "units.b1" = { at = "C", forts = 2 } } }
}

case "works outlast every order that stays put" {
  covers   = ["Fortify"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" { forts = 2 }

  run { orders = { blue = "b1 scout" } }
  run { orders = { blue = "b1 muster" } }
  run { expect = { "units.b1.forts" = 2 } }
}

case "an Advance goes exactly one road" {
  covers   = ["Advance", "F9"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "A" {}

  orders "blue" {
    text    = "b1 advance to C"
    refused = "no road"
  }
  orders "blue" {
    text    = "b1 advance to A"
    refused = "no road"
  }
  run {
    orders = { blue = "b1 advance to B" }
    dice   = { "red_road/b1" = 2 }
    warns  = "not needed"
    expect = { "units.b1.at" = "B" }
  }
}

case "a magazine cannot be ordered to move" {
  covers   = ["Units"]
  position = ["map", "magazines"]

  orders "blue" {
    text    = "bm advance to B"
    refused = "bm"
  }
  run { expect = { "units.bm.at" = "A" } }
}

case "divisions in one place cannot pass assets between them" {
  covers   = ["Transfer of Assets"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {
    muster = 2
    forts  = 1
  }
  put "b2" "division" "blue" "B" {}

  orders "blue" {
    text    = "b1 transfer muster to b2"
    refused = "cannot pass Muster units"
  }
  run { expect = { "units.b1" = { muster = 2, forts = 1 }, "units.b2" = { muster = 0, forts = 0 } } }
}

case "one division's Provision does not feed another" {
  covers   = ["Transfer of Assets", "Provision"]
  position = ["map"]
  put "b1" "division" "blue" "B" { provisioned = true }
  put "b2" "division" "blue" "B" {}

  orders "blue" {
    text    = "b2 advance to C"
    refused = "must Provision"
  }
}

case "the same as last turn gives each division the order that it had" {
  covers   = ["Writing Orders"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "A" {}

  run { orders = { blue = "b1 fortify" } }
  orders "blue" {
    text    = "Same as last turn, please."
    receipt = { "orders" = [{ unit = "b1", order = "fortify" }], "problems" = [] }
  }
}
