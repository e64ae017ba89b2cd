position "spring" {
  scenario { start = "1713-04" }
  side "blue" {}
  side "red" {}
  place "town" {}
  place "plain" {}
  place "hills" {}
  link "town" "plain" {}
  link "town" "hills" { road = "red" }
  put "store" "magazine" "blue" "town" {}
  put "b1" "division" "blue" "town" {}
  put "b2" "division" "blue" "town" {}
}

case "on a black road only a 1 bogs down" {
  position = "spring"
  run {
    orders = { blue = "b1 and b2 advance to plain" }
    dice   = { "mud/b1" = 1, "mud/b2" = 2 }
    expect = { "units.b1.at" = "town", "units.b2.at" = "plain" }
  }
  expect "blue" { report_has = "spring mud" }
}

case "on a red road a 2 does too" {
  position = "spring"
  run {
    orders = { blue = "b1 and b2 advance to hills" }
    dice   = { "red_road/b1" = 12, "red_road/b2" = 12, "mud/b1" = 2, "mud/b2" = 3 }
    expect = { "units.b1.at" = "town", "units.b2.at" = "hills" }
  }
}

case "May is dry" {
  position = "spring"
  scenario { start = "1713-05" }
  run {
    orders = { blue = "b1 advance to plain" }
    dice   = { "mud/b1" = 1 }
    warns  = "not needed"
    expect = { "units.b1.at" = "plain" }
  }
}
