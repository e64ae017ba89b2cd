# Who tries to get away, and what follows.

case "a 6 can fail" {
  covers   = ["H15"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" {
    points = 300
    light  = 300
  }
  put "al" "column" "allied" "C3" {
    points     = 300
    siege_guns = true
  }

  run {
    orders = { french = "fc move to C3", allied = "al avoid" }
    dice = {
      "disengage/al"     = 6
      "skirmish/french"  = 3
      "skirmish/allied"  = 1
      "attrition/french" = 1
      "attrition/allied" = 1
    }
    expect = { "units.al.points" = 282 }
  }
}

case "more than double makes an element try unbidden, and the pursuer goes on" {
  covers   = ["H15"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 401 }
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to E3" }
    dice   = { "disengage/al" = 3 }
    expect = { "units.al.at" = "C2", "units.al.points" = 200, "units.fc.at" = "E3" }
  }
}

case "exactly double does not" {
  covers   = ["H15"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to C3" }
    dice = {
      "disengage/al"     = 6
      "skirmish/french"  = 1
      "skirmish/allied"  = 1
      "attrition/french" = 1
      "attrition/allied" = 1
    }
    warns  = "not needed"
    expect = { "units.al.points" = 192 }
  }
}

case "an order to defend stands against any odds" {
  covers   = ["H15"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 500 }
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to C3", allied = "al defend" }
    dice = {
      "disengage/al"     = 6
      "skirmish/french"  = 1
      "skirmish/allied"  = 1
      "attrition/french" = 1
      "attrition/allied" = 1
    }
    warns  = "not needed"
    expect = { "units.al.points" = 190 }
  }
}

case "an order to attack stands against any odds" {
  covers   = ["H15"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 500 }
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to C3", allied = "al attack" }
    dice = {
      "disengage/al"     = 6
      "skirmish/french"  = 1
      "skirmish/allied"  = 1
      "attrition/french" = 1
      "attrition/allied" = 1
    }
    warns  = "not needed"
    expect = { "units.al.points" = 190 }
  }
}

case "an order to garrison stands against any odds" {
  covers   = ["H15"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 500 }
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to C3", allied = "al garrison" }
    dice = {
      "disengage/al"     = 6
      "skirmish/french"  = 1
      "skirmish/allied"  = 1
      "attrition/french" = 1
      "attrition/allied" = 1
    }
    warns  = "not needed"
    expect = { "units.al.points" = 190 }
  }
}

case "an order to storm stands against any odds" {
  covers   = ["H15"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 500 }
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to C3", allied = "al storm" }
    dice = {
      "disengage/al"     = 6
      "skirmish/french"  = 1
      "skirmish/allied"  = 1
      "attrition/french" = 1
      "attrition/allied" = 1
    }
    warns  = "not needed"
    expect = { "units.al.points" = 190 }
  }
}

case "an order to besiege stands against any odds" {
  covers   = ["H15"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 500 }
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to C3", allied = "al besiege" }
    dice = {
      "disengage/al"     = 6
      "skirmish/french"  = 1
      "skirmish/allied"  = 1
      "attrition/french" = 1
      "attrition/allied" = 1
    }
    warns  = "not needed"
    expect = { "units.al.points" = 190 }
  }
}

case "an order to fortify does not" {
  covers   = ["H15"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 500 }
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to C3", allied = "al fortify" }
    dice   = { "disengage/al" = 3 }
    expect = { "units.al.at" = "C2", "units.al.points" = 200 }
  }
}

case "an element may have to disengage twice in a turn" {
  covers   = ["H15", "Disengaging"]
  position = ["sides", "plain"]
  place "I3" { source = "allied" }
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to D3", allied = "al avoid" }
    dice   = { "disengage/al" = [4, 4] }
    expect = { "units.fc.at" = "D3", "units.al.at" = "E3", "units.al.points" = 300 }
  }
}

case "disengaging ends a move" {
  covers   = ["H15", "H11"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "C3" { points = 300 }
  put "al" "column" "allied" "D3" { points = 300 }

  run {
    orders = { french = "fc defend", allied = "al move to A3 via C3 and avoid" }
    dice   = { "disengage/al" = 4 }
    expect = { "units.al.at" = "D3" }
  }
  run { expect = { "units.al.at" = "D3" } }
}

case "a threshold counts the enemy's total, and includes its limit" {
  covers   = ["H15"]
  position = ["sides", "plain"]
  put "f1" "column" "french" "B3" { points = 200 }
  put "f2" "column" "french" "B3" { points = 200 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = ["f1 move to C3", "f2 move to C3"], allied = "al hold and avoid from 400" }
    dice   = { "disengage/al" = 4 }
    expect = { "units.al.at" = "C2", "units.al.points" = 300 }
  }
}

case "an enemy under the threshold is fought" {
  covers   = ["H15"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to C3", allied = "al hold and avoid from 401" }
    dice = {
      "disengage/al"     = 6
      "skirmish/french"  = 1
      "skirmish/allied"  = 1
      "attrition/french" = 1
      "attrition/allied" = 1
    }
    warns  = "not needed"
    expect = { "units.al.points" = 292 }
  }
}

case "if both avoid, both step back with no roll" {
  covers   = ["H15"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "D3" { points = 300 }

  run {
    orders = { french = "fc move to E3 and avoid", allied = "al move to A3 and avoid" }
    dice   = { "disengage/al" = 1 }
    warns  = "not needed"
    expect = { "units.fc.at" = "B3", "units.al.at" = "D3", "units.al.points" = 300 }
  }
}
