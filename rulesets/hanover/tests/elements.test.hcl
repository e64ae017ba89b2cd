# Sizes, ratings and deployment.

case "sizes include their limits" {
  covers   = ["H6", "Army Orders of Battle"]
  position = ["sides", "plain"]
  options { strict_sizes = true }
  put "f1" "column" "french" "A1" { points = 200 }
  put "f2" "wing" "french" "A2" { points = 500 }
  put "f3" "main_force" "french" "A3" { points = 501 }
  put "f4" "main_force" "french" "A4" { points = 1000 }
  put "f5" "flying_column" "french" "A5" {
    points = 200
    light  = 200
  }

  run {
    expect = { "sides.french.army_points" = 2401, "units.f1.understrength" = false, "units.f3.kind" = "main_force" }
  }
}

case "strict sizes refuse a column of 199" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  refused  = "not 199"
  options { strict_sizes = true }
  put "fc" "column" "french" "A1" { points = 199 }
}

case "strict sizes refuse a column of 501" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  refused  = "not 501"
  options { strict_sizes = true }
  put "fc" "column" "french" "A1" { points = 501 }
}

case "strict sizes refuse a main force of 1001" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  refused  = "not 1001"
  options { strict_sizes = true }
  put "fm" "main_force" "french" "A1" { points = 1001 }
}

case "strict sizes refuse a flying column that is not all light" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  refused  = "all cavalry"
  options { strict_sizes = true }
  put "fy" "flying_column" "french" "A1" {
    points = 300
    light  = 299
  }
}

case "strict sizes refuse a wing with field guns" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  refused  = "4-pdrs"
  options { strict_sizes = true }
  put "fw" "wing" "french" "A1" {
    points     = 300
    field_guns = true
  }
}

case "only a main force may be rated above 8" {
  covers   = ["H6", "Army Orders of Battle"]
  position = ["sides", "plain"]
  refused  = "rating"
  put "fc" "column" "french" "A1" {
    points = 300
    rating = 9
  }
}

case "an element under 200 may move only toward a friend or a source" {
  covers   = ["H6", "Battle Attrition"]
  position = ["sides", "plain"]
  place "I3" { source = "french" }
  put "fc" "column" "french" "E3" { points = 200 }
  put "f2" "column" "french" "E1" { points = 300 }

  edit {
    set   = { "units.fc.points" = 199 }
    warns = "not 199"
  }
  run { expect = { "units.fc.understrength" = true } }
  orders "french" {
    text    = "fc move to D3"
    refused = "under strength"
  }
  orders "french" {
    text    = "fc split 50 points"
    refused = "under strength"
  }
  orders "french" { text = "fc hold and defend" }
  orders "french" { text = "fc move to G3" }
  run {
    orders = { french = "fc move to E2" }
    expect = { "units.fc.at" = "E2" }
  }
}

case "an element that losses take under 200 gives up a march away from help" {
  covers   = ["H6", "H11"]
  position = ["sides", "plain"]
  place "A3" { source = "french" }
  put "fc" "column" "french" "B3" { points = 200 }
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to I3 and attack" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 2, "attrition/french" = 1, "attrition/allied" = 1 }
    expect = { "units.fc.at" = "C3", "units.fc.points" = 197, "units.fc.understrength" = true }
  }
  run { expect = { "units.fc.at" = "C3" } }
}

case "a main force that losses take under 501 becomes a column" {
  covers   = ["H6", "Battle Attrition"]
  position = ["sides", "plain"]
  put "fm" "main_force" "french" "B3" { points = 501 }
  put "al" "column" "allied" "C3" { points = 260 }

  run {
    orders = { french = "fm move to C3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1, "attrition/french" = 3, "attrition/allied" = 1 }
    expect = { "units.fm.points" = 500, "units.fm.kind" = "column" }
  }
}

case "a main force that falls to 500 becomes a column, rated 8 at most" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  put "am" "main_force" "allied" "A1" { points = 701 }
  put "a2" "main_force" "allied" "A5" { points = 700 }

  run {
    orders = { allied = ["am split 200 points", "a2 split 200 points"] }
    expect = {
      "units.am.kind"   = "main_force"
      "units.am.rating" = 9
      "units.a2.kind"   = "column"
      "units.a2.rating" = 8
    }
  }
}

position "zones" {
  place "A1" { zone = "french" }
  place "A5" { zone = "french" }
  place "I1" { zone = "allied" }
  put "fc" "column" "french" "A1" { points = 300 }
  put "al" "column" "allied" "I1" { points = 300 }
}

case "the first orders may deploy anywhere in the own zone, in secret" {
  covers   = ["H7", "Army Organization and initial deployments"]
  position = ["sides", "plain", "zones"]
  options { open_orders = true }

  orders "french" {
    text    = "fc deploy at I1"
    refused = "zone"
  }
  orders "french" {
    text    = "fc deploy at B1"
    refused = "zone"
  }
  run {
    orders = { french = "fc deploy at A5" }
    expect = { "units.fc.at" = "A5" }
  }
  expect "allied" {
    absent       = ["units.fc", "sightings.0"]
    report_lacks = "A5"
  }
  orders "french" {
    text    = "fc deploy at A1"
    refused = "first orders"
  }
}

case "an element moves on from where it deploys" {
  covers   = ["H7", "H2"]
  position = ["sides", "plain", "zones"]

  run {
    orders = { french = ["fc deploy at A5", "fc move to D5"] }
    expect = { "units.fc.at" = "D5" }
  }
}
