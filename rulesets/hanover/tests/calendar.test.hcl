# Commanders, reinforcements and the pool.

case "thirteen months bring their commanders and reinforcements by the table" {
  covers   = ["Turns, Commanders and Events", "The Campaign Game", "H1", "H2", "H3"]
  position = ["sides", "plain"]
  scenario {
    start = "1757-07"
    turns = 13
  }
  put "fm" "main_force" "french" "A1" { points = 600 }
  put "am" "main_force" "allied" "I5" { points = 600 }
  put "fc" "column" "french" "A2" {
    points = 300
    rating = 6
  }

  expect {
    status = {
      "sides.french.rating" = 8
      "sides.allied.rating" = 7
      "sides.french.pool"   = 0
      "sides.allied.pool"   = 0
      "units.fm.rating"     = 8
      "units.am.rating"     = 7
    }
  }
  run {
    dice = { "reinforcement/french" = 2 }
    expect = {
      "date"                = "1757-08"
      "sides.french.rating" = 7
      "units.fm.rating"     = 7
      "units.fc.rating"     = 6
      "sides.french.pool"   = 200
      "sides.allied.pool"   = 0
    }
  }
  run {
    turns  = 2
    expect = { "date" = "1757-10", "sides.allied.rating" = 7 }
  }
  run {
    expect = { "sides.allied.rating" = 9, "units.am.rating" = 9, "sides.french.pool" = 200, "sides.allied.pool" = 0 }
  }
  run {
    dice   = { "reinforcement/allied" = 1 }
    expect = { "date" = "1757-12", "sides.allied.pool" = 100 }
  }
  run {
    expect = { "date" = "1758-01", "sides.allied.pool" = 100, "sides.french.pool" = 200, "sides.french.rating" = 7 }
  }
  run {
    dice   = { "reinforcement/french" = 3, "reinforcement/allied" = 2 }
    expect = { "sides.french.rating" = 8, "sides.french.pool" = 500, "sides.allied.pool" = 300 }
  }
  run {
    turns  = 3
    expect = { "date" = "1758-05", "sides.french.pool" = 500, "sides.allied.pool" = 300 }
  }
  run {
    dice   = { "reinforcement/allied" = 3 }
    expect = { "sides.french.pool" = 500, "sides.allied.pool" = 600 }
  }
  run { expect = { "date" = "1758-07", "turn" = 13, "over" = false } }
  run { expect = { "over" = true } }
}

case "events go by date in a scenario that starts late" {
  covers   = ["H1"]
  position = ["sides", "plain"]
  scenario { start = "1758-05" }
  put "am" "main_force" "allied" "I5" { points = 600 }

  expect { status = { "sides.french.rating" = 8, "sides.allied.rating" = 9, "sides.allied.pool" = 0 } }
  run {
    dice   = { "reinforcement/allied" = 2 }
    expect = { "sides.allied.pool" = 200, "sides.french.pool" = 0 }
  }
}

position "may" {
  scenario { start = "1758-05" }
  place "I5" { source = "allied" }
}

case "the pool joins the largest element on a source" {
  covers   = ["H3"]
  position = ["sides", "plain", "may"]
  put "a1" "column" "allied" "I5" { points = 200 }
  put "a2" "column" "allied" "I5" { points = 300 }
  put "am" "main_force" "allied" "H5" { points = 600 }

  run {
    dice   = { "reinforcement/allied" = 2 }
    expect = { "units.a1.points" = 200, "units.a2.points" = 500, "units.am.points" = 600, "sides.allied.pool" = 0 }
  }
}

case "what passes the size limit waits while it is under 200" {
  covers   = ["H3"]
  position = ["sides", "plain", "may"]
  put "a1" "column" "allied" "I5" { points = 499 }

  run {
    dice   = { "reinforcement/allied" = 2 }
    expect = { "units.a1.points" = 500, "sides.allied.pool" = 199, "sides.allied.army_points" = 500 }
  }
}

case "a pool of 200 forms a column on a free source" {
  covers   = ["H3"]
  position = ["sides", "plain", "may"]

  run {
    dice = { "reinforcement/allied" = 2 }
    expect = {
      "sides.allied.pool"          = 0
      "units.allied_column_2.kind" = "column"
      "units.allied_column_2.at"   = "I5"
      "sides.allied.army_points"   = 200
    }
  }
  expect "french" {
    absent       = ["units.allied_column_2", "sides.allied.pool"]
    report_lacks = "reinforcements have"
  }
}

case "a pool of 100 forms no column" {
  covers   = ["H3"]
  position = ["sides", "plain", "may"]

  run {
    dice   = { "reinforcement/allied" = 1 }
    expect = { "sides.allied.pool" = 100, "sides.allied.army_points" = 0 }
  }
}

case "no column forms on a source that the enemy stands on" {
  covers   = ["H3"]
  position = ["sides", "plain", "may"]
  put "fc" "column" "french" "I5" { points = 300 }

  run {
    dice   = { "reinforcement/allied" = 3 }
    expect = { "sides.allied.pool" = 300, "sides.allied.army_points" = 0 }
  }
  run {
    orders = { french = "fc move to G5" }
    expect = { "sides.allied.pool" = 0, "sides.allied.army_points" = 300 }
  }
}
