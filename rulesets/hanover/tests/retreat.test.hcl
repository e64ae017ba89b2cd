# Where a beaten element goes.

position "beaten" {
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 300 }
}

case "a retreat goes toward a source before the lowest id" {
  covers   = ["H16", "Battle Attrition"]
  position = ["sides", "plain", "beaten"]
  place "I3" { source = "allied" }

  run {
    orders = { french = "fc move to C3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
    expect = { "units.al.at" = "D3" }
  }
}

case "a retreat goes the way it came before toward a source" {
  covers   = ["H16"]
  position = ["sides", "plain"]
  place "I3" { source = "allied" }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C4" { points = 300 }

  run {
    orders = { french = "fc move to C3", allied = "al move to C3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
    expect = { "units.al.at" = "C4" }
  }
}

case "enemy cities, fortified towns and elements close a grid, leaving the way the enemy came" {
  covers   = ["H16"]
  position = ["sides", "plain", "beaten"]
  place "C2" {
    town  = "city"
    owner = "french"
  }
  place "C4" {
    town      = "town"
    owner     = "french"
    fortified = true
  }
  put "f2" "column" "french" "D3" { points = 200 }

  run {
    orders = { french = "fc move to C3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
    expect = { "units.al.at" = "B3" }
  }
}

case "an open enemy town is neither friendly nor neutral, so a loser goes elsewhere" {
  covers   = ["H16", "H13"]
  position = ["sides", "plain", "beaten"]
  place "C2" {
    town  = "town"
    owner = "french"
  }

  run {
    orders = { french = "fc move to C3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
    expect = { "units.al.at" = "C4", "places.C2.owner" = "french" }
  }
}

position "cornered" {
  put "fc" "column" "french" "B1" { points = 400 }
  put "f2" "column" "french" "B1" { points = 200 }
  put "f3" "column" "french" "A2" { points = 200 }
  put "al" "column" "allied" "A1" { points = 300 }
}

case "a loser with no way out surrenders" {
  covers   = ["H16", "Battle Attrition"]
  position = ["sides", "plain", "cornered"]

  run {
    orders = { french = "fc move to A1" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1, "attrition/french" = 1, "attrition/allied" = 1 }
    expect = { "sides.allied.army_points" = 0, "sides.allied.losses.surrender" = 276 }
  }
  expect { absent = "units.al" }
}

case "an evader with no way out must fight" {
  covers   = ["H16"]
  position = ["sides", "plain", "cornered"]

  run {
    orders = { french = "fc move to A1", allied = "al avoid" }
    dice = {
      "disengage/al"     = 6
      "skirmish/french"  = 1
      "skirmish/allied"  = 3
      "attrition/french" = 1
      "attrition/allied" = 2
    }
    warns  = "not needed"
    expect = { "units.al.at" = "A1", "units.al.points" = 298, "units.fc.points" = 382 }
  }
}

case "an evader does not go into an enemy town either" {
  covers   = ["H16", "Disengaging"]
  position = ["sides", "plain", "beaten"]
  place "C2" {
    town  = "town"
    owner = "french"
  }

  run {
    orders = { french = "fc move to C3", allied = "al avoid" }
    dice   = { "disengage/al" = 6 }
    expect = { "units.al.at" = "C4", "places.C2.owner" = "french" }
  }
}

case "an enemy garrison closes a grid that has no town" {
  covers   = ["H16"]
  position = ["sides", "plain", "beaten"]
  place "C2" {
    owner    = "french"
    garrison = 50
  }

  run {
    orders = { french = "fc move to C3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
    expect = { "units.al.at" = "C4" }
  }
}

case "a retreat into a neutral town takes it only by staying the next turn" {
  covers   = ["H16", "H13"]
  position = ["sides", "plain", "beaten"]
  place "C2" { town = "town" }

  run {
    orders = { french = "fc move to C3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
    expect = { "units.al.at" = "C2", "places.C2.owner" = null }
  }
  run { expect = { "places.C2.owner" = "allied" } }
}

case "a loser among enemy towns surrenders" {
  covers   = ["H16", "Battle Attrition"]
  position = ["sides", "plain"]
  place "A2" {
    town  = "town"
    owner = "french"
  }
  place "B1" {
    town  = "town"
    owner = "french"
  }
  put "fc" "column" "french" "B1" { points = 400 }
  put "al" "column" "allied" "A1" { points = 300 }

  run {
    orders = { french = "fc move to A1" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
    expect = { "sides.allied.army_points" = 0, "places.A2.owner" = "french", "places.B1.owner" = "french" }
  }
}

case "the victor sees the enemy go, and not where to" {
  covers   = ["H8", "H16"]
  position = ["sides", "plain", "beaten"]

  run {
    orders = { french = "fc move to C3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
  }
  expect "french" {
    report_has   = "An enemy element fell back from C3"
    report_lacks = "to C2"
  }
}
