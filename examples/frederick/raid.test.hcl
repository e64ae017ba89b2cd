case "a raid takes 1, and a place worth nothing cannot be raided" {
  side "blue" {}
  side "red" {}
  place "town" { value = 1 }
  put "b1" "division" "blue" "town" {}

  run {
    orders = { blue = "b1 raid" }
    expect = { "places.town.value" = 0 }
  }
  orders "blue" {
    text    = "b1 plunder"
    refused = "nothing left"
  }
}
