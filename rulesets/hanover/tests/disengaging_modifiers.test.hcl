# The score to disengage, each modifier at its boundary.

case "disengaging takes a 4" {
  covers   = ["H15", "Disengaging"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 4 }
    expect = { "units.al.at" = "C2", "units.al.points" = 300, "units.fc.at" = "C3" }
  }
  edit { set = { "units.fc.at" = "B3", "units.al.at" = "C3" } }
  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 3, "skirmish/french" = 3, "skirmish/allied" = 1 }
  }
  expect "allied" { report_has = "was caught" }
}

case "more light points give +1, and exactly half light gives nothing" {
  covers   = ["H15", "Disengaging"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" {
    points = 300
    light  = 149
  }
  put "al" "column" "allied" "C3" {
    points = 300
    light  = 150
  }

  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 3 }
    expect = { "units.al.at" = "C2", "units.al.points" = 300, "units.fc.at" = "C3" }
  }
  edit { set = { "units.fc.at" = "B3", "units.al.at" = "C3" } }
  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 2, "skirmish/french" = 3, "skirmish/allied" = 1 }
  }
  expect "allied" { report_has = "was caught" }
}

case "fewer light points give -1" {
  covers   = ["H15", "Disengaging"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" {
    points = 400
    light  = 101
  }
  put "al" "column" "allied" "C3" {
    points = 250
    light  = 100
  }

  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 5 }
    expect = { "units.al.at" = "C2", "units.al.points" = 250, "units.fc.at" = "C3" }
  }
  edit { set = { "units.fc.at" = "B3", "units.al.at" = "C3" } }
  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 4, "skirmish/french" = 3, "skirmish/allied" = 1 }
  }
  expect "allied" { report_has = "was caught" }
}

case "being over half light gives +1" {
  covers   = ["H15", "Disengaging"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" {
    points = 400
    light  = 151
  }
  put "al" "column" "allied" "C3" {
    points = 300
    light  = 151
  }

  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 3 }
    expect = { "units.al.at" = "C2", "units.al.points" = 300, "units.fc.at" = "C3" }
  }
  edit { set = { "units.fc.at" = "B3", "units.al.at" = "C3" } }
  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 2, "skirmish/french" = 3, "skirmish/allied" = 1 }
  }
  expect "allied" { report_has = "was caught" }
}

case "a pursuer over half light gives -1" {
  covers   = ["H15", "Disengaging"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" {
    points = 300
    light  = 151
  }
  put "al" "column" "allied" "C3" {
    points = 400
    light  = 151
  }

  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 5 }
    expect = { "units.al.at" = "C2", "units.al.points" = 400, "units.fc.at" = "C3" }
  }
  edit { set = { "units.fc.at" = "B3", "units.al.at" = "C3" } }
  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 4, "skirmish/french" = 3, "skirmish/allied" = 1 }
  }
  expect "allied" { report_has = "was caught" }
}

case "being half the size gives +1" {
  covers   = ["H15", "Disengaging"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 3 }
    expect = { "units.al.at" = "C2", "units.al.points" = 200, "units.fc.at" = "C3" }
  }
  edit { set = { "units.fc.at" = "B3", "units.al.at" = "C3" } }
  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 2, "skirmish/french" = 3, "skirmish/allied" = 1 }
  }
  expect "allied" { report_has = "was caught" }
}

case "being just over half the size gives nothing" {
  covers   = ["H15", "Disengaging"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 201 }

  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 4 }
    expect = { "units.al.at" = "C2", "units.al.points" = 201, "units.fc.at" = "C3" }
  }
  edit { set = { "units.fc.at" = "B3", "units.al.at" = "C3" } }
  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 3, "skirmish/french" = 3, "skirmish/allied" = 1 }
  }
  expect "allied" { report_has = "was caught" }
}

case "24-pdrs give -1" {
  covers   = ["H15", "Disengaging"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "C3" {
    points     = 300
    heavy_guns = true
  }

  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 5 }
    expect = { "units.al.at" = "C2", "units.al.points" = 300, "units.fc.at" = "C3" }
  }
  edit { set = { "units.fc.at" = "B3", "units.al.at" = "C3" } }
  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 4, "skirmish/french" = 3, "skirmish/allied" = 1 }
  }
  expect "allied" { report_has = "was caught" }
}

case "a pursuer's siege guns give +1" {
  covers   = ["H15", "Disengaging"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" {
    points     = 300
    siege_guns = true
  }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 3 }
    expect = { "units.al.at" = "C2", "units.al.points" = 300, "units.fc.at" = "C3" }
  }
  edit { set = { "units.fc.at" = "B3", "units.al.at" = "C3" } }
  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 2, "skirmish/french" = 3, "skirmish/allied" = 1 }
  }
  expect "allied" { report_has = "was caught" }
}

case "field guns change nothing" {
  covers   = ["H15", "Disengaging"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "C3" {
    points     = 300
    field_guns = true
  }

  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 4 }
    expect = { "units.al.at" = "C2", "units.al.points" = 300, "units.fc.at" = "C3" }
  }
  edit { set = { "units.fc.at" = "B3", "units.al.at" = "C3" } }
  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 3, "skirmish/french" = 3, "skirmish/allied" = 1 }
  }
  expect "allied" { report_has = "was caught" }
}

case "the modifiers add, and a 1 can succeed" {
  covers   = ["H15", "Disengaging"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" {
    points = 200
    light  = 200
  }

  run {
    orders = { french = "fc move to C3 and attack", allied = "al avoid" }
    dice   = { "disengage/al" = 1 }
    expect = { "units.al.at" = "C2", "units.al.points" = 200, "units.fc.at" = "C3" }
  }
}
