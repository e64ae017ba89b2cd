# What each side is told.

case "a side learns of presence in the eight grids around it, and no more" {
  covers   = ["H8"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "C3" { points = 300 }
  put "a1" "column" "allied" "D4" {
    points = 437
    name   = "Wangenheim"
  }
  put "a2" "column" "allied" "E3" { points = 300 }

  run {}
  expect "french" {
    status = { "sightings.0.at" = "D4" }
    absent = [
      "sightings.1",
      "sightings.0.points",
      "units.a1",
      "units.a2",
      "sides.allied.army_points",
      "sides.allied.losses",
    ]
    report_lacks = ["437", "Wangenheim"]
  }
}

case "an enemy who only passes by is not seen" {
  covers   = ["H8"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "C3" { points = 300 }
  put "ay" "flying_column" "allied" "A2" {
    points = 300
    light  = 300
    name   = "Luckner"
  }

  run { orders = { allied = "ay move to F2" } }
  expect "french" {
    absent       = "sightings.0"
    report_lacks = ["Luckner", "F2"]
  }
}

case "both sides learn of a contact, and not of each other's orders" {
  covers   = ["H8", "Contact and Battle"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" {
    points = 400
    name   = "Broglie"
  }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to E3 and attack" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1, "attrition/french" = 1, "attrition/allied" = 1 }
  }
  expect "allied" {
    report_has   = ["Contact at C3", "400 points"]
    report_lacks = ["Broglie", "E3"]
    absent       = "units.fc"
  }
  expect "french" {
    report_has   = "Contact at C3"
    report_lacks = "276"
    absent       = "units.al"
  }
}

case "a battle sheet keeps the enemy's names, notes and reserves from a commander" {
  covers   = ["H8", "H21"]
  position = ["sides", "plain"]
  put "fm" "main_force" "french" "B3" {
    points = 800
    name   = "Broglie"
  }
  put "fn" "column" "french" "B3" {
    points = 433
    name   = "Chevert"
  }
  put "am" "main_force" "allied" "C3" { points = 700 }

  run { orders = { french = ["fm move to C3 and attack with drums beating", "fn move to C3"] } }
  expect "allied" {
    report_lacks = ["Broglie", "Chevert", "drums", "433"]
    absent       = ["units.fm", "units.fn", "waiting.battle/C3.facts.forces.fm"]
  }
}

case "a besieger is not told the names of those inside" {
  covers   = ["H8", "H24"]
  position = ["sides", "plain"]
  place "C3" {
    town  = "city"
    owner = "allied"
  }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" {
    points = 290
    name   = "Hardenberg"
  }

  run {
    orders = { french = "fc move to C3 and besiege", allied = "al defend" }
    dice   = { "siege/french" = 1, "siege/allied" = 1 }
  }
  expect "french" {
    report_has   = "is besieged"
    report_lacks = "Hardenberg"
    absent       = "units.al"
  }
}

case "a side is not told that an enemy garrison is made up" {
  covers   = ["H8", "H22"]
  position = ["sides", "plain"]
  place "C3" {
    town  = "city"
    owner = "allied"
  }
  put "fc" "column" "french" "B3" { points = 400 }

  run {
    orders = { french = "fc move to C3 and besiege" }
    dice   = { "siege/french" = 1, "siege/allied" = 1 }
  }
  run { orders = { french = "fc move to A3" } }
  run { expect = { "places.C3.garrison" = 100 } }
  expect "french" {
    status       = { "places.C3.garrison" = 92 }
    report_lacks = "full strength"
  }
}

case "open orders publish moves and fortifying" {
  covers   = ["H8", "Army Organization and initial deployments"]
  position = ["sides", "plain"]
  options { open_orders = true }
  place "I5" {
    town  = "town"
    owner = "allied"
  }
  put "fc" "column" "french" "A3" {
    points = 437
    name   = "Broglie"
  }
  put "al" "column" "allied" "I5" { points = 300 }

  run { orders = { french = "fc move to C3", allied = "al fortify" } }
  expect "allied" {
    report_has   = ["Broglie", "A3, B3, C3"]
    report_lacks = "437"
  }
  expect "french" {
    report_has = "has fortified"
    status     = { "places.I5.fortified" = true }
  }
}
