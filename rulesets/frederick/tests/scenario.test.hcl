# What a scenario may and may not hold.

position "ten_more_sides" {
  side "s3" {}
  side "s4" {}
  side "s5" {}
  side "s6" {}
  side "s7" {}
  side "s8" {}
  side "s9" {}
  side "s10" {}
  side "s11" {}
  side "s12" {}
}

case "twelve sides may play" {
  covers   = ["F25"]
  position = ["map", "magazines", "ten_more_sides"]

  expect { status = { "sides.s12.enemies.10" = "s11" } }
}

case "a thirteenth side is refused" {
  covers   = ["F25"]
  position = ["map", "magazines", "ten_more_sides"]
  refused  = "2 to 12 sides, and this scenario has 13"
  side "s13" {}
}

case "a single side is refused" {
  covers  = ["F25"]
  refused = "2 to 12 sides"
  scenario { start = "1712-10" }
  side "blue" {}
  place "A" {}
}

case "four divisions of a side may not start together" {
  covers   = ["Stacking Units"]
  position = ["map", "magazines"]
  refused  = "most allowed"
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "b3" "division" "blue" "B" {}
  put "b4" "division" "blue" "B" {}
}

case "three a side and a magazine may share a place" {
  covers   = ["Stacking Units"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "A" {}
  put "b2" "division" "blue" "A" {}
  put "b3" "division" "blue" "A" {}
  put "r1" "division" "red" "A" {}
  put "r2" "division" "red" "A" {}
  put "r3" "division" "red" "A" {}

  expect { status = { "units.b3.at" = "A", "units.r3.at" = "A" } }
}

case "a division may not start with five Muster units" {
  covers   = ["Muster", "F11"]
  position = ["map", "magazines"]
  refused  = "muster"
  put "b1" "division" "blue" "B" { muster = 5 }
}

case "a division may not start with four works" {
  covers   = ["Fortify", "F11"]
  position = ["map", "magazines"]
  refused  = "forts"
  put "b1" "division" "blue" "B" { forts = 4 }
}

case "a road is black or red" {
  covers   = ["Advance"]
  position = ["map", "magazines"]
  refused  = "black"
  link "A" "H" { road = "green" }
}

case "an option takes only its listed values" {
  covers   = ["F14"]
  position = ["map", "magazines"]
  refused  = "bounce"
  options { head_on = "swerve" }
}

case "everything left unsaid has its default" {
  covers   = ["Units", "F8"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}

  expect {
    status = {
      "units.b1"       = { muster = 0, forts = 0, provisioned = false }
      "links.A-B.road" = "black"
      "places.H"       = { value = 0, owner = null }
      "options" = {
        head_on           = "fight"
        draw              = "both_withdraw"
        no_retreat        = "eliminated"
        captured_magazine = "destroyed"
      }
      "options.supply_range"   = 8
      "options.muster_range"   = 2
      "options.muster_limit"   = 4
      "options.fort_limit"     = 3
      "options.stacking_limit" = 3
    }
  }
}
