# Taking, fortifying and storming.

case "a town is taken in passing, and both sides are told" {
  covers   = ["H13", "H8", "Capturing Towns and Cities"]
  position = ["sides", "plain"]
  place "B3" {
    town      = "town"
    owner     = "allied"
    value     = 4
    fortified = true
  }
  put "fc" "column" "french" "A3" { points = 300 }

  run {
    orders = { french = "fc move to D3" }
    expect = {
      "units.fc.at"              = "D3"
      "places.B3.owner"          = "french"
      "places.B3.fortified"      = false
      "sides.french.town_points" = 4
      "sides.allied.town_points" = 0
    }
  }
  expect "allied" {
    status     = { "places.B3.owner" = "french" }
    report_has = "has fallen"
    absent     = "units.fc"
  }
}

case "a town goes to the last side to enter it unopposed" {
  covers   = ["H13"]
  position = ["sides", "plain"]
  place "C3" { town = "town" }
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "C5" { points = 300 }

  run {
    orders = { french = "fc move to C2 via C3", allied = "al move to C3" }
    expect = { "places.C3.owner" = "allied" }
  }
}

case "a whole turn in a town fortifies it, unknown to the enemy" {
  covers   = ["H25", "H8"]
  position = ["sides", "plain"]
  place "C3" {
    town  = "town"
    owner = "allied"
  }
  put "al" "column" "allied" "D3" { points = 300 }

  run {
    orders = { allied = "al move to C3 and fortify" }
    expect = { "places.C3.fortified" = false }
  }
  run { expect = { "places.C3.fortified" = true } }
  expect "french" {
    status       = { "places.C3.fortified" = false }
    report_lacks = ["has fortified", "Fa"]
  }
}

case "a garrisoned fortified town is stormed or besieged, and gives +1" {
  covers   = ["H25", "H18"]
  position = ["sides", "plain"]
  place "C3" {
    town      = "town"
    owner     = "allied"
    fortified = true
  }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to C3", allied = "al garrison" }
    expect = { "waiting.city/C3.for" = "french", "places.C3.garrison" = 0 }
  }
  run {
    dice    = { "skirmish/french" = 3, "skirmish/allied" = 2, "attrition/french" = 1, "attrition/allied" = 1 }
    answers = { "city/C3" = "choice=storm" }
    expect = {
      "units.fc.points"     = 394
      "units.al.points"     = 276
      "places.C3.owner"     = "french"
      "places.C3.fortified" = false
    }
  }
}

case "an unfortified town cannot be besieged, and gives no advantage" {
  covers   = ["H25", "H18"]
  position = ["sides", "plain"]
  place "C3" {
    town  = "town"
    owner = "allied"
  }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to C3 and besiege", allied = "al garrison" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 2, "attrition/french" = 1, "attrition/allied" = 1 }
    expect = { "units.fc.points" = 396, "places.C3.owner" = "french", "places.C3.besieger" = null }
  }
}

case "a town falls to an attacker whose enemy disengages from it" {
  covers   = ["H13", "H15"]
  position = ["sides", "plain"]
  place "C3" {
    town  = "town"
    owner = "allied"
  }
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to D3", allied = "al avoid" }
    dice   = { "disengage/al" = 6 }
    expect = { "places.C3.owner" = "french", "units.fc.at" = "D3" }
  }
}

case "a beaten attacker takes no town" {
  covers   = ["H13"]
  position = ["sides", "plain"]
  place "C3" {
    town  = "town"
    owner = "allied"
  }
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to C3" }
    dice   = { "skirmish/french" = 1, "skirmish/allied" = 3 }
    expect = { "places.C3.owner" = "allied" }
  }
}

case "a fortified town that nobody garrisons or defends is fought for at once" {
  covers   = ["H25", "H18"]
  position = ["sides", "plain"]
  place "C3" {
    town      = "town"
    owner     = "allied"
    fortified = true
  }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to C3 and besiege" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 2, "attrition/french" = 1, "attrition/allied" = 1 }
    expect = { "units.fc.points" = 394, "places.C3.owner" = "french" }
  }
}

position "city" {
  place "C3" {
    town  = "city"
    owner = "allied"
    value = 10
  }
}

case "a garrison that loses a storm surrenders, and is restored after a quiet turn" {
  covers   = ["H22", "H23", "Capturing Towns and Cities"]
  position = ["sides", "plain", "city"]
  put "fc" "column" "french" "B3" { points = 400 }

  expect { status = { "places.C3.garrison" = 100, "sides.allied.army_points" = 0 } }
  run {
    orders = { french = "fc move to C3 and storm" }
    dice   = { "skirmish/french" = 2, "skirmish/allied" = 1, "attrition/french" = 1, "attrition/allied" = 3 }
    expect = { "units.fc.points" = 398, "places.C3.owner" = "french", "places.C3.garrison" = 0 }
  }
  run { expect = { "places.C3.garrison" = 100, "sides.french.army_points" = 398 } }
}

case "a garrison that holds throws the attacker back" {
  covers   = ["H22", "H23", "H18"]
  position = ["sides", "plain", "city"]
  put "fc" "column" "french" "B3" { points = 300 }

  run {
    orders = { french = "fc move to C3 and storm" }
    dice   = { "skirmish/french" = 1, "skirmish/allied" = 3, "attrition/french" = 1, "attrition/allied" = 1 }
    expect = { "units.fc.at" = "B3", "units.fc.points" = 290, "places.C3.garrison" = 98, "places.C3.owner" = "allied" }
  }
  run { expect = { "places.C3.garrison" = 100 } }
}

case "field troops share the loss with the garrison, and retreat from a stormed city" {
  covers   = ["H22", "H23"]
  position = ["sides", "plain", "city"]
  put "fc" "column" "french" "B3" { points = 450 }
  put "al" "column" "allied" "C3" { points = 200 }

  # 27 against 18: the defence loses 27, of which 18 falls on the column
  run {
    orders = { french = "fc move to C3 and storm", allied = "al defend" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1, "attrition/french" = 1, "attrition/allied" = 1 }
    expect = { "units.fc.points" = 444, "units.al.points" = 182, "units.al.at" = "C2", "places.C3.owner" = "french" }
  }
}

case "a storm of 800 points with the garrison is a table battle" {
  covers   = ["H23", "H17", "H22"]
  position = ["sides", "plain", "city"]
  put "fm" "main_force" "french" "B3" { points = 700 }

  run {
    orders = { french = "fm move to C3 and storm" }
    expect = {
      "waiting.battle/C3.facts.terrain"                = "city"
      "waiting.battle/C3.facts.forces.garrison.points" = 100
      "waiting.battle/C3.facts.chooses_side"           = "allied"
    }
  }
  run {
    dice    = { "attrition/french" = 1, "attrition/allied" = 2 }
    answers = { "battle/C3" = "winner=allied lost.garrison=60 lost.fm=50" }
    expect  = { "places.C3.garrison" = 85, "units.fm.points" = 650, "units.fm.at" = "B3" }
  }
}

case "a drawn storm leaves the city with its garrison" {
  covers   = ["H20", "H23"]
  position = ["sides", "plain", "city"]
  put "fm" "main_force" "french" "B3" { points = 700 }

  run { orders = { french = "fm move to C3 and storm" } }
  run {
    dice    = { "attrition/french" = 1, "attrition/allied" = 1 }
    answers = { "battle/C3" = "winner=none lost.garrison=30" }
    expect  = { "places.C3.owner" = "allied", "places.C3.garrison" = 90, "units.fm.at" = "B3" }
  }
}

case "a storm won on the table takes the city" {
  covers   = ["H23"]
  position = ["sides", "plain", "city"]
  put "fm" "main_force" "french" "B3" { points = 700 }
  put "al" "column" "allied" "C3" { points = 300 }

  run { orders = { french = "fm move to C3 and storm", allied = "al defend" } }
  run {
    answers = { "battle/C3" = "winner=french" }
    expect  = { "places.C3.owner" = "french", "places.C3.garrison" = 0, "units.al.at" = "C2", "units.al.points" = 300 }
  }
}

case "a garrison never tries to disengage, and the attacker is asked his choice" {
  covers   = ["H22", "Capturing Towns and Cities"]
  position = ["sides", "plain", "city"]
  put "fc" "column" "french" "B3" { points = 400 }

  orders "french" {
    text    = "fc move to C3 and storm and besiege"
    refused = "both"
  }
  run {
    orders = { french = "fc move to E3 via C3" }
    expect = { "units.fc.at" = "C3", "waiting.city/C3.for" = "french" }
  }
  expect "allied" { absent = "waiting.city/C3" }
  run {
    dice    = { "siege/french" = 1, "siege/allied" = 1 }
    answers = { "city/C3" = "choice=siege" }
    expect  = { "places.C3.besieger" = "french" }
  }
}

case "an element that is turned back does not fortify the town that it was to leave" {
  covers   = ["H25", "H12"]
  position = ["sides", "plain"]
  place "C3" {
    town  = "town"
    owner = "allied"
  }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to C3", allied = "al move to A3 and fortify" }
    dice   = { "skirmish/french" = 1, "skirmish/allied" = 3 }
    expect = { "units.al.at" = "C3", "places.C3.fortified" = false }
  }
}
