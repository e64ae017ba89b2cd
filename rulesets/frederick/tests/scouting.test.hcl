# What Scout and Advance orders find out.

case "a Scout counts divisions and finds a magazine one road away" {
  covers   = ["Scout", "F13"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "D" {}
  put "r1" "division" "red" "E" {
    muster = 2
    forts  = 1
  }
  put "r2" "division" "red" "E" {}

  run { orders = { blue = "b1 scout" } }
  run { expect = { "units.b1.at" = "D" } }
  expect "blue" {
    status = {
      "sightings" = [{ at = "E", turn = 1, side = "red", divisions = 2, magazine = true, muster = null, forts = null }]
    }
    absent       = ["units.r1", "units.rm"]
    report_has   = "2 enemy divisions and a magazine"
    report_lacks = ["r1", "r2", "M2"]
  }
  expect "red" {
    status       = { "sightings" = [] }
    report_lacks = "b1"
  }
}

case "a Scout sees over a red road" {
  covers   = ["F13"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "r1" "division" "red" "F" {}

  run { orders = { blue = "b1 scout" } }
  run {}
  expect "blue" { status = { "sightings" = [{ at = "F", divisions = 1, magazine = false }] } }
}

case "a lone magazine next door shows as no divisions" {
  covers   = ["F13"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "D" {}

  run { orders = { blue = "b1 scout" } }
  run {}
  expect "blue" { status = { "sightings" = [{ at = "E", divisions = 0, magazine = true }] } }
}

case "at two roads a Scout learns presence only, and at three nothing" {
  covers   = ["Scout", "F13"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "r1" "division" "red" "E" {}
  put "r2" "division" "red" "E" {}
  put "r3" "division" "red" "H" {}

  run { orders = { blue = "b1 scout" } }
  run {}
  expect "blue" { status = { "sightings" = [{ at = "E", turn = 1, side = "red", divisions = null, magazine = null }] } }
}

case "a lone magazine two roads away is not found" {
  covers   = ["F13"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}

  run { orders = { blue = "b1 scout" } }
  run {}
  expect "blue" { status = { "sightings" = [] } }
}

case "a Scout cannot see past enemy divisions" {
  covers   = ["F13"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "r1" "division" "red" "D" {}
  put "r2" "division" "red" "E" {}

  run { orders = { blue = "b1 scout" } }
  run {}
  expect "blue" { status = { "sightings" = [{ at = "D", divisions = 1 }] } }
}

case "a Scout sees round enemy divisions by another road" {
  covers   = ["F13"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "r1" "division" "red" "D" {}
  put "r2" "division" "red" "G" {}

  run { orders = { blue = "b1 scout" } }
  run {}
  expect "blue" { status = { "sightings" = [{ at = "D", divisions = 1 }, { at = "G", divisions = null }] } }
}

case "a Scout finds the enemy where the moves left him" {
  covers   = ["F13"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "A" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = "b1 scout", red = "r1 advance to B" } }
  run {}
  expect "blue" { status = { "sightings" = [{ at = "B", divisions = 1 }] } }
}

case "an Advance learns presence one road from where it arrives" {
  covers   = ["Advance", "F13"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "D" {}
  put "r2" "division" "red" "D" {}
  put "r3" "division" "red" "E" {}
  put "rm2" "magazine" "red" "F" {}

  run { orders = { blue = "b1 advance to C" } }
  run {}
  expect "blue" { status = { "sightings" = [{ at = "D", turn = 1, side = "red", divisions = null, magazine = null }] } }
}

case "a failed Advance looks about from where it stayed" {
  covers   = ["Advance", "F13"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "r1" "division" "red" "D" {}
  put "r2" "division" "red" "G" {}

  run {
    orders = { blue = "b1 advance to F" }
    dice   = { "red_road/b1" = 7 }
  }
  run {}
  expect "blue" { status = { "sightings" = [{ at = "D", divisions = null }] } }
}

case "other orders see nothing" {
  covers   = ["F13", "F2"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "b3" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = ["b1 muster", "b2 fortify"] } }
  run {}
  expect "blue" { status = { "sightings" = [] } }
}

case "a place has one sighting a turn, the fullest, and old ones stay" {
  covers   = ["F13"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "A" {}
  put "b2" "division" "blue" "B" {}
  put "b3" "division" "blue" "A" {}
  put "b4" "division" "blue" "A" {}
  put "r1" "division" "red" "C" {}

  run { orders = { blue = ["b1 advance to B", "b2 scout", "b3 scout"] } }
  run { orders = { blue = "b3 scout" } }
  expect "blue" { status = { "sightings" = [{ at = "C", turn = 1, divisions = 1 }] } }
  run {}
  expect "blue" {
    status = {
      "sightings" = [{ at = "C", turn = 1, divisions = 1 }, { at = "C", turn = 2, divisions = null }]
    }
  }
}
