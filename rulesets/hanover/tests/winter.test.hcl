# Winter marches and blizzards.

position "december" {
  scenario { start = "1757-12" }
}

case "December and January take 1 from the allowance, and November and February do not" {
  covers   = ["H1", "H10", "Winter movement and combat"]
  position = ["sides", "plain"]
  scenario { start = "1757-11" }
  put "fc" "column" "french" "A5" { points = 200 }
  put "f2" "column" "french" "A4" { points = 200 }

  run {
    orders = { french = "fc move to I5" }
    expect = { "units.fc.at" = "D5" }
  }
  run {
    dice   = { "blizzard/fc" = 3 }
    expect = { "units.fc.at" = "F5", "units.fc.points" = 200 }
  }
  run {
    dice   = { "blizzard/fc" = 6 }
    expect = { "units.fc.at" = "H5" }
  }
  run {
    orders = { french = "f2 move to I4" }
    expect = { "units.f2.at" = "D4" }
  }
}

case "siege guns still move 1 in winter" {
  covers   = ["H10"]
  position = ["sides", "plain", "december"]
  put "fc" "column" "french" "A5" {
    points     = 200
    siege_guns = true
  }

  run {
    orders = { french = "fc move to I5" }
    dice   = { "blizzard/fc" = 6 }
    expect = { "units.fc.at" = "B5" }
  }
}

case "a blizzard strikes on 1 or 2, once a turn, for D3 x 25" {
  covers   = ["H14", "Winter movement and combat"]
  position = ["sides", "plain", "december"]
  put "f1" "column" "french" "A4" {
    points = 400
    light  = 200
  }
  put "f2" "column" "french" "A5" { points = 400 }

  run {
    orders = { french = ["f1 move to C4", "f2 move to C5"] }
    dice   = { "blizzard/f1" = 2, "blizzard_loss/f1" = 2, "blizzard/f2" = 3 }
    expect = { "units.f1.points" = 350, "units.f1.light" = 175, "units.f2.points" = 400 }
  }
  expect "allied" { report_lacks = "(blizzard)" }
}

case "on the other reading a blizzard strikes on a 3" {
  covers   = ["H14"]
  position = ["sides", "plain", "december"]
  options { blizzard_on = 3 }
  put "f1" "column" "french" "A4" { points = 400 }
  put "f2" "column" "french" "A5" { points = 400 }

  run {
    orders = { french = ["f1 move to B4", "f2 move to B5"] }
    dice   = { "blizzard/f1" = 3, "blizzard_loss/f1" = 3, "blizzard/f2" = 4 }
    expect = { "units.f1.points" = 325, "units.f2.points" = 400 }
  }
}

case "an element that stays put rolls for no blizzard" {
  covers   = ["H14"]
  position = ["sides", "plain", "december"]
  put "fc" "column" "french" "A4" { points = 400 }

  run {
    dice   = { "blizzard/fc" = 1 }
    warns  = "not needed"
    expect = { "units.fc.points" = 400 }
  }
}

case "a defender rolls for a blizzard before it fights" {
  covers   = ["H14"]
  position = ["sides", "plain", "december"]
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to C3" }
    dice = {
      "blizzard/fc"      = 6
      "blizzard/al"      = 1
      "blizzard_loss/al" = 2
      "skirmish/french"  = 3
      "skirmish/allied"  = 3
      "attrition/french" = 1
      "attrition/allied" = 1
    }
    expect = { "units.fc.points" = 295, "units.al.points" = 232 }
  }
}

case "a besieger rolls for a blizzard each winter turn" {
  covers   = ["H14"]
  position = ["sides", "plain", "december"]
  place "C3" {
    town  = "city"
    owner = "allied"
  }
  put "fc" "column" "french" "B3" { points = 400 }

  run {
    orders = { french = "fc move to C3 and besiege" }
    dice   = { "blizzard/fc" = 6, "siege/french" = 1, "siege/allied" = 1 }
    expect = { "units.fc.points" = 396, "places.C3.garrison" = 92 }
  }
  run {
    dice   = { "blizzard/fc" = 1, "blizzard_loss/fc" = 1, "siege/french" = 1, "siege/allied" = 1 }
    expect = { "units.fc.points" = 367, "places.C3.garrison" = 85 }
  }
}
