# Sources of supply that the enemy has taken, or is besieging.

position "before_june" {
  scenario { start = "1758-05" }
}

case "reinforcements do not pass through a siege, and come once it is lifted" {
  covers   = ["H3", "Sieges"]
  position = ["sides", "plain", "before_june"]
  place "C3" {
    town   = "city"
    owner  = "allied"
    source = "allied"
  }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to C3 and besiege", allied = "al garrison" }
    dice   = { "siege/french" = 1, "reinforcement/allied" = 3 }
    expect = { "units.al.points" = 200, "sides.allied.pool" = 300 }
  }
  run {
    orders = { french = "fc move to A1" }
    expect = { "units.al.points" = 500, "sides.allied.pool" = 0 }
  }
}

case "no column forms in a source that the enemy has taken" {
  covers   = ["H3"]
  position = ["sides", "plain", "before_june"]
  place "C3" {
    town   = "town"
    owner  = "french"
    source = "allied"
  }
  put "fc" "column" "french" "A1" { points = 400 }

  run {
    dice   = { "reinforcement/allied" = 3 }
    expect = { "sides.allied.army_points" = 0, "sides.allied.pool" = 300 }
  }
}

case "a source that the enemy has taken supplies nobody until it is retaken" {
  covers   = ["H26", "Supply"]
  position = ["sides", "plain"]
  place "A3" {
    town      = "town"
    owner     = "french"
    source    = "allied"
    fortified = true
  }
  put "al" "column" "allied" "C3" { points = 400 }

  run {
    dice   = { "supply/al" = 1 }
    expect = { "units.al.unsupplied_turns" = 1, "units.al.points" = 380 }
  }
  run {
    orders = { allied = "al move to A3" }
    expect = { "places.A3.owner" = "allied", "units.al.unsupplied_turns" = 0 }
  }
}

case "a besieged source supplies those inside, and nobody else" {
  covers   = ["H26", "Sieges"]
  position = ["sides", "plain"]
  place "C3" {
    town   = "city"
    owner  = "allied"
    source = "allied"
  }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 200 }
  put "aw" "column" "allied" "H3" { points = 200 }

  run {
    orders = { french = "fc move to C3 and besiege", allied = "al garrison" }
    expect = { "units.al.unsupplied_turns" = 0, "units.aw.unsupplied_turns" = 1 }
  }
}
