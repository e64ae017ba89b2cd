case "a red road needs 8, and the second try needs no roll" {
  covers   = ["Advance", "F9", "F10"]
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
