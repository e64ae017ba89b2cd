# Sieges and reliefs.

position "walls" {
  place "C3" {
    town  = "city"
    owner = "allied"
  }
  put "fc" "column" "french" "B3" { points = 400 }
}

case "a round is fought each turn from arrival, with +1 for the defence and losses in full" {
  covers   = ["H24", "Sieges"]
  position = ["sides", "plain", "walls"]

  run {
    orders = { french = "fc move to C3 and besiege" }
    dice   = { "siege/french" = 2, "siege/allied" = 3 }
    expect = { "places.C3.garrison" = 84, "units.fc.points" = 392, "places.C3.besieger" = "french" }
  }
  run {
    dice   = { "siege/french" = 3, "siege/allied" = 1 }
    expect = { "places.C3.garrison" = 60, "units.fc.points" = 389 }
  }
}

case "siege guns give the besieger +1" {
  covers   = ["H24", "Sieges"]
  position = ["sides", "plain"]
  place "C3" {
    town  = "city"
    owner = "allied"
  }
  put "fc" "column" "french" "B3" {
    points     = 400
    siege_guns = true
  }

  run {
    orders = { french = "fc move to C3 and besiege" }
    dice   = { "siege/french" = 2, "siege/allied" = 1 }
    expect = { "places.C3.garrison" = 76 }
  }
}

case "the garrison takes losses first, and those inside cannot leave" {
  covers   = ["H24", "Sieges"]
  position = ["sides", "plain"]
  place "C3" {
    town     = "city"
    owner    = "allied"
    garrison = 10
  }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 290 }

  run {
    orders = { french = "fc move to C3 and besiege", allied = "al defend" }
    dice   = { "siege/french" = 3, "siege/allied" = 1 }
    expect = {
      "places.C3.garrison" = 0
      "units.al.points"    = 276
      "units.fc.points"    = 388
      "places.C3.owner"    = "allied"
    }
  }
  orders "allied" {
    text  = "al move to E3"
    warns = "besieged"
  }
  run { expect = { "units.al.at" = "C3" } }
}

case "a defence inflicts at least 1, and the city falls when it is destroyed" {
  covers   = ["H24", "Sieges"]
  position = ["sides", "plain"]
  place "C3" {
    town     = "city"
    owner    = "allied"
    garrison = 5
  }
  put "fc" "column" "french" "B3" { points = 400 }

  run {
    orders = { french = "fc move to C3 and besiege" }
    dice   = { "siege/french" = 1, "siege/allied" = 1 }
    expect = { "units.fc.points" = 399, "places.C3.owner" = "french", "places.C3.besieger" = null }
  }
}

case "a siege lifts when the besieger leaves, and the garrison waits a whole turn" {
  covers   = ["H24", "H22"]
  position = ["sides", "plain", "walls"]

  run {
    orders = { french = "fc move to C3 and besiege" }
    dice   = { "siege/french" = 1, "siege/allied" = 1 }
    expect = { "places.C3.garrison" = 92 }
  }
  run {
    orders = { french = "fc move to A3" }
    expect = { "places.C3.besieger" = null, "places.C3.garrison" = 92 }
  }
  run { expect = { "places.C3.garrison" = 100 } }
}

case "a relief that wins lifts the siege before the round" {
  covers   = ["H24", "H2"]
  position = ["sides", "plain", "walls"]
  put "al" "column" "allied" "E3" { points = 300 }

  run {
    orders = { french = "fc move to C3 and besiege" }
    dice   = { "siege/french" = 1, "siege/allied" = 1 }
    expect = { "units.fc.points" = 396 }
  }
  run {
    orders = { allied = "al move to C3 and attack" }
    dice   = { "skirmish/french" = 1, "skirmish/allied" = 3, "attrition/french" = 1, "attrition/allied" = 1 }
    expect = {
      "units.fc.points"    = 378
      "units.al.points"    = 297
      "places.C3.besieger" = null
      "places.C3.garrison" = 92
    }
  }
}

case "a relief that loses is followed by the round" {
  covers   = ["H24"]
  position = ["sides", "plain", "walls"]
  put "al" "column" "allied" "E3" { points = 300 }

  run {
    orders = { french = "fc move to C3 and besiege" }
    dice   = { "siege/french" = 1, "siege/allied" = 1 }
  }
  run {
    orders = { allied = "al move to C3 and attack" }
    dice = {
      "skirmish/french"  = 3
      "skirmish/allied"  = 1
      "attrition/french" = 1
      "attrition/allied" = 1
      "siege/french"     = 1
      "siege/allied"     = 1
    }
    expect = {
      "units.al.at"        = "D3"
      "units.al.points"    = 276
      "places.C3.besieger" = "french"
      "places.C3.garrison" = 84
      "units.fc.points"    = 390
    }
  }
}

case "a besieger may turn to a storm" {
  covers   = ["H23", "H24"]
  position = ["sides", "plain", "walls"]

  run {
    orders = { french = "fc move to C3 and besiege" }
    dice   = { "siege/french" = 1, "siege/allied" = 1 }
  }
  run {
    orders = { french = "fc storm" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
    expect = { "places.C3.owner" = "french" }
  }
}

case "a garrisoned fortified town can be besieged" {
  covers   = ["H25", "H24"]
  position = ["sides", "plain"]
  place "C3" {
    town      = "town"
    owner     = "allied"
    fortified = true
  }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to C3 and besiege", allied = "al garrison" }
    dice   = { "siege/french" = 1, "siege/allied" = 1 }
    expect = { "units.al.points" = 292, "units.fc.points" = 388, "places.C3.besieger" = "french" }
  }
}

case "an army that marches through its city is fought, and not shut in" {
  covers   = ["H25", "Skirmishes"]
  position = ["sides", "plain", "walls"]
  put "al" "column" "allied" "D3" { points = 200 }

  # The French inflict 1 x 400 / 50 = 8, and the Allies with their garrison (1 + 2) x 300 / 50 = 18.
  run {
    orders = { french = "fc move to C3 and besiege", allied = "al move to A3 via C3 and attack" }
    dice   = { "skirmish/french" = 1, "skirmish/allied" = 1, "attrition/french" = 1 }
    expect = {
      "units.al.besieged"  = false
      "places.C3.besieger" = null
      "units.fc.at"        = "B3"
      "units.fc.points"    = 382
    }
  }
}

case "nor is one that stands in its city with no orders to hold it" {
  covers   = ["H25", "Skirmishes"]
  position = ["sides", "plain", "walls"]
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to C3 and besiege" }
    dice   = { "skirmish/french" = 1, "skirmish/allied" = 1 }
    expect = { "units.al.besieged" = false, "units.fc.at" = "B3" }
  }
}

case "an element with no orders is shut in with one that holds the walls" {
  covers   = ["H25"]
  position = ["sides", "plain", "walls"]
  put "al" "column" "allied" "C3" { points = 400 }

  run {
    orders = { french = "fc move to C3 and besiege", allied = ["al split 200 points", "al garrison"] }
    expect = { "units.al.besieged" = true, "units.al_2.besieged" = true }
  }
}

case "one under orders to attack brings on a fight for all who are there" {
  covers   = ["H25"]
  position = ["sides", "plain", "walls"]
  put "al" "column" "allied" "C3" { points = 200 }
  put "am" "main_force" "allied" "C3" { points = 600 }

  run {
    orders = { french = "fc move to C3 and besiege", allied = ["al garrison", "am attack"] }
    expect = {
      "places.C3.besieger"                             = null
      "waiting.battle/C3.facts.forces.am.points"       = 600
      "waiting.battle/C3.facts.forces.garrison.points" = 100
    }
  }
}

case "laying siege ends a move that was to go further" {
  covers   = ["H24", "H11"]
  position = ["sides", "plain", "walls"]

  run { orders = { french = "fc move to E3 via C3 and besiege" } }
  run { expect = { "units.fc.at" = "C3", "places.C3.besieger" = "french" } }
}

case "those who are stormed in a siege have no way out" {
  covers   = ["H24", "Sieges"]
  position = ["sides", "plain", "walls"]
  put "al" "column" "allied" "C3" { points = 200 }

  # The round leaves 92 of the garrison and 388 French, who then inflict 23.28 against 17.52.
  run {
    orders = { french = "fc move to C3 and besiege", allied = "al garrison" }
    dice   = { "siege/french" = 1, "siege/allied" = 1 }
    expect = { "units.fc.points" = 388, "places.C3.garrison" = 92 }
  }
  run {
    orders = { french = "fc storm" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
    expect = { "places.C3.owner" = "french", "sides.allied.army_points" = 0 }
  }
}

case "a relief cannot march through the besiegers into the city" {
  covers   = ["H24"]
  position = ["sides", "plain", "walls"]
  put "al" "column" "allied" "E3" { points = 200 }

  run { orders = { french = "fc move to C3 and besiege" } }
  run {
    orders = { allied = "al move to C3 and garrison" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
  }
  expect { status = { "units.al" = { at = "D3", besieged = false } } }
}

case "a besieged element cannot deploy its way out" {
  covers   = ["H24", "H7"]
  position = ["sides", "plain"]
  place "C3" {
    town     = "city"
    owner    = "allied"
    besieger = "french"
  }
  place "I1" { zone = "allied" }
  put "fc" "column" "french" "C3" { points = 400 }
  put "al" "column" "allied" "C3" {
    points   = 200
    besieged = true
  }

  orders "allied" {
    text    = "al deploy at I1"
    refused = "besieged"
  }
}

case "a friend of the besieger who passes through is held there until next turn" {
  covers   = ["H24"]
  position = ["sides", "plain", "walls"]
  put "fw" "wing" "french" "A3" { points = 300 }

  run { orders = { french = "fc move to C3 and besiege" } }
  run {
    orders = { french = "fw move to D3 via C3" }
    expect = { "units.fw.at" = "C3" }
  }
  run { expect = { "units.fw.at" = "D3", "places.C3.besieger" = "french" } }
}
