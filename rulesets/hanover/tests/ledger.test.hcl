# Each army's account of points.

case "the ledger runs from the start through gains and losses, for its own side only" {
  covers   = ["Starting Army Campaign Points", "H8"]
  position = ["sides", "plain"]
  scenario { start = "1758-05" }
  place "C2" { source = "allied" }
  put "fc" "column" "french" "B3" { points = 411 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to C3" }
    dice = {
      "skirmish/french"      = 3
      "skirmish/allied"      = 1
      "attrition/french"     = 1
      "attrition/allied"     = 1
      "reinforcement/allied" = 1
    }
    expect = {
      "sides.allied.starting_points"      = 300
      "sides.allied.losses.skirmishes"    = 25
      "sides.allied.gains.reinforcements" = 100
      "sides.allied.army_points"          = 375
    }
  }
  expect "allied" {
    report_has   = ["300 at the start", "+ 100 from reinforcements", "- 25 to skirmishes", "= 375 now"]
    report_lacks = "411 at the start"
  }
  expect "french" {
    absent = [
      "sides.allied.starting_points",
      "sides.allied.gains",
      "sides.allied.losses",
      "sides.allied.army_points",
    ]
    report_lacks = "375"
  }
}

case "the referee's edits are entered in the ledger" {
  covers   = ["Starting Army Campaign Points"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 400 }

  edit { set = { "units.fc.points" = 350 } }
  run { expect = { "sides.french.army_points" = 350 } }
  expect "french" { report_has = ["- 50 to the referee", "= 350 now"] }
}
