# Splitting and merging.

case "a split comes before the parent moves, and conserves points" {
  covers   = ["H2", "H6", "Army Orders of Battle"]
  position = ["sides", "plain"]
  put "fm" "main_force" "french" "A3" {
    points = 900
    light  = 300
  }

  run {
    orders = { french = ["fm split 200 points with 100 light as wing named Broglie", "fm move to C3"] }
    expect = {
      "units.fm.at"              = "C3"
      "units.fm.points"          = 700
      "units.fm.light"           = 200
      "units.fm_2.name"          = "Broglie"
      "units.fm_2.at"            = "A3"
      "units.fm_2.kind"          = "wing"
      "units.fm_2.points"        = 200
      "units.fm_2.light"         = 100
      "sides.french.army_points" = 900
    }
  }
  expect "allied" {
    absent       = "units.fm_2"
    report_lacks = "Broglie"
  }
}

case "a split cannot take what the parent lacks" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "A3" {
    points = 500
    light  = 100
  }

  orders "french" {
    text    = "fc split 500 points"
    refused = "cannot give up"
  }
  orders "french" {
    text    = "fc split 200 points with 101 light"
    refused = "light"
  }
}

case "a split of the wrong size or make-up is only a warning" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  put "fm" "main_force" "french" "A3" { points = 900 }

  orders "french" {
    text  = "fm split 199 points"
    warns = "not 199"
  }
  run { expect = { "units.fm.points" = 701 } }
}

case "a split may name a flying column by its id" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  put "fm" "main_force" "french" "A3" {
    points = 900
    light  = 300
  }

  orders "french" {
    text    = "fm split 200 points as flying_column"
    receipt = { "orders.0.args.kind" = "flying_column" }
  }
}

case "a flying column that is split off with foot in it gets a warning" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  put "fm" "main_force" "french" "A3" { points = 900 }

  orders "french" {
    text  = "fm split 200 points as flying column"
    warns = "all cavalry"
  }
}

case "strict sizes refuse a wrong split or merge" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  options { strict_sizes = true }
  put "fc" "column" "french" "A3" { points = 399 }
  put "f2" "column" "french" "A3" { points = 200 }

  orders "french" {
    text    = "fc split 199 points"
    refused = "not 199"
  }
  orders "french" {
    text    = "fc split 200 points"
    refused = "under strength"
  }
  orders "french" {
    text    = "f2 merge into fc"
    refused = "not 599"
  }
}

case "a merge pools points, light troops and guns before the moves" {
  covers   = ["H2", "Battle Attrition"]
  position = ["sides", "plain"]
  put "fm" "main_force" "french" "A3" {
    points = 600
    light  = 50
  }
  put "fc" "column" "french" "A3" {
    points     = 300
    light      = 100
    siege_guns = true
  }

  run {
    orders = { french = ["fc merge into fm", "fm move to D3"] }
    expect = { "units.fm.points" = 900, "units.fm.light" = 150, "units.fm.siege_guns" = true, "units.fm.at" = "B3" }
  }
  expect { absent = "units.fc" }
}

case "a merge needs two friends in one grid" {
  covers   = ["H2"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "A3" { points = 200 }
  put "f2" "column" "french" "B3" { points = 200 }

  orders "french" {
    text    = "fc merge into f2"
    refused = "one grid"
  }
  orders "french" {
    text    = "fc merge into fc"
    refused = "itself"
  }
}

case "an oversize merge is only a warning" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "A3" { points = 300 }
  put "f2" "column" "french" "A3" { points = 201 }

  orders "french" {
    text  = "f2 merge into fc"
    warns = "not 501"
  }
  run { expect = { "units.fc.points" = 501 } }
}
