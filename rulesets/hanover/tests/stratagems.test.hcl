# The coup de main and the ambush.

case "a coup de main storms lightly defended walls at once, with +1" {
  covers   = ["H29"]
  position = ["sides", "plain", "walls"]

  # The French inflict (1 + 1) x 400 / 50 = 16, and the garrison (3 + 2) x 100 / 50 = 10.
  run {
    orders = { french = "fc move to C3 by coup de main" }
    dice   = { "skirmish/french" = 1, "skirmish/allied" = 3 }
    expect = { "places.C3.owner" = "french" }
  }
}

case "against more than half its points it is not tried, and the other orders stand" {
  covers   = ["H29"]
  position = ["sides", "plain", "walls"]
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to C3 and besiege, by coup de main", allied = "al garrison" }
    expect = { "places.C3.besieger" = "french" }
  }
}

position "road" {
  put "fm" "main_force" "french" "A3" { points = 900 }
  put "aw" "wing" "allied" "C3" {
    points = 200
    light  = 200
  }
}

case "an ambush strikes first, and may then get away" {
  covers   = ["H30"]
  position = ["sides", "plain", "road"]

  # (2 + 1) x 200 / 50 = 12, in full.
  run {
    orders = { french = "fm move to D3", allied = "aw lie in wait and avoid" }
    dice   = { "first_strike/allied" = 2, "disengage/aw" = 1 }
    expect = { "units.fm.points" = 888, "units.fm.at" = "D3", "units.aw.points" = 200, "units.aw.at" = "C2" }
  }
  expect "french" { report_has = "ambushed at C3" }
}

case "line troops can lie in wait only in hills or woods" {
  covers   = ["H30"]
  position = ["sides", "plain"]
  put "f1" "column" "french" "B1" { points = 300 }
  put "a1" "column" "allied" "C1" { points = 300 }
  put "f2" "column" "french" "B5" { points = 300 }
  put "a2" "column" "allied" "C5" { points = 300 }

  run {
    orders = { french = ["f1 move to C1", "f2 move to C5"], allied = ["a1 ambush", "a2 ambush"] }
    dice   = { "first_strike/allied" = 3 }
    expect = { "sides.french.losses.ambushes" = 24 }
  }
}

case "an element that is still marching lays no ambush" {
  covers   = ["H30"]
  position = ["sides", "plain", "road"]

  run {
    orders = { french = "fm move to D3", allied = "aw move to B3 and ambush" }
    dice   = { "disengage/aw" = 6 }
    expect = { "units.fm.points" = 900 }
  }
}
