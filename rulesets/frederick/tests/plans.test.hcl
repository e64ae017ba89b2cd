case "a plan is refused whole, however it is written" {
  covers   = ["F41"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "A" {}

  orders "blue" {
    text    = "b1 advance to B then to C"
    refused = "one order a month"
  }
  orders "blue" {
    text    = "b1 hold, then scout"
    refused = "one order a month"
  }
  orders "blue" {
    text    = ["b1 advance to B.", "Then advance to C."]
    refused = "one order a month"
  }
  run { expect = { "units.b1.at" = "A" } }
}
