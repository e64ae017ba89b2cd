# Assaults on a fortress. A case for a modifier fails by one on the first day, makes good the losses, and succeeds on
# the second.

# A full fortress, with 28 days' food.
position "b_walls" {
  place "0501" {
    fortress = 1.25
    owner    = "allied"
  }
  put "g" "line_infantry" "allied" "0501" {
    castings = 100
    inside   = true
  }
}

# The attacker loses 3 x 5% of 100.
case "an assault on 11 takes the fortress and its garrison" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 200 }

  run {
    orders = { french = "d1 assault" }
    dice   = { "assault/0501" = 11, "assault_loss/french" = 3 }
    expect = { "places.0501.owner" = "french", "units.d1.castings" = 185 }
  }
  expect { absent = ["units.g"] }
  expect "allied" { report_has = "has fallen" }
}

case "an assault on 10 fails, at twice the cost" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 200 }

  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 10, "assault_loss/french" = 3, "assault_loss/allied" = 4 }
    expect = {
      "places.0501.owner"         = "allied"
      "units.d1.castings"         = 170
      "units.g.castings"          = 96
      "places.0501.invested_days" = 1
    }
  }
  expect "french" {
    report_has = "repulsed"
    absent     = ["units.g"]
  }
}

case "a breach adds 3 to an assault" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 200 }
  place "0501" { breach = true }

  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 7, "assault_loss/allied" = 1 }
    expect = { "places.0501.owner" = "allied" }
  }
  edit { set = { "units.d1.castings" = 200, "units.g.castings" = 100 } }
  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 8 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "under 2 to 1 takes 2 from an assault" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 199 }
  place "0501" { breach = true }

  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 9, "assault_loss/allied" = 1 }
    expect = { "places.0501.owner" = "allied" }
  }
  edit { set = { "units.d1.castings" = 199, "units.g.castings" = 100 } }
  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 10 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "an assault at 299 to 100 needs 11" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 299 }

  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 10, "assault_loss/allied" = 1 }
    expect = { "places.0501.owner" = "allied" }
  }
  edit { set = { "units.d1.castings" = 299, "units.g.castings" = 100 } }
  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 11 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "an assault at 300 to 100 needs 10" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 300 }

  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 9, "assault_loss/allied" = 1 }
    expect = { "places.0501.owner" = "allied" }
  }
  edit { set = { "units.d1.castings" = 300, "units.g.castings" = 100 } }
  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 10 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "an assault at 399 to 100 needs 10" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 399 }

  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 9, "assault_loss/allied" = 1 }
    expect = { "places.0501.owner" = "allied" }
  }
  edit { set = { "units.d1.castings" = 399, "units.g.castings" = 100 } }
  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 10 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "an assault at 400 to 100 needs 9" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 400 }

  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 8, "assault_loss/allied" = 1 }
    expect = { "places.0501.owner" = "allied" }
  }
  edit { set = { "units.d1.castings" = 400, "units.g.castings" = 100 } }
  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 9 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "an assault at 599 to 100 needs 9" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 599 }

  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 8, "assault_loss/allied" = 1 }
    expect = { "places.0501.owner" = "allied" }
  }
  edit { set = { "units.d1.castings" = 599, "units.g.castings" = 100 } }
  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 9 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "an assault at 600 to 100 needs 8" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 600 }

  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 7, "assault_loss/allied" = 1 }
    expect = { "places.0501.owner" = "allied" }
  }
  edit { set = { "units.d1.castings" = 600, "units.g.castings" = 100 } }
  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 8 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "engineers add 1 to an assault" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" {
    castings  = 200
    engineers = true
  }

  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 9, "assault_loss/allied" = 1 }
    expect = { "places.0501.owner" = "allied" }
  }
  edit { set = { "units.d1.castings" = 200, "units.g.castings" = 100 } }
  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 10 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "a starving garrison adds 1 to an assault" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 200 }
  place "0501" { invested_days = 29 }

  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 10 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "a garrison that has just finished its food is not yet starving" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 200 }
  place "0501" { invested_days = 28 }

  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 10, "assault_loss/allied" = 1 }
    expect = { "places.0501.owner" = "allied" }
  }
}

# At +3 the three tries need 8, 9 and 10.
case "each earlier try takes 1 from an assault, and three are the most" {
  covers   = ["7.3.2", "U5", "N14"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 700 }

  run {
    orders = { french = "d1 assault" }
    dice   = { "assault/0501" = [7, 8, 9], "assault_loss/french" = [1, 1, 1], "assault_loss/allied" = [1, 1, 1] }
    expect = { "places.0501.owner" = "allied", "units.d1.castings" = 670, "units.g.castings" = 97 }
  }
  run { expect = { "units.d1.castings" = 670, "places.0501.invested_days" = 2 } }
}

case "a third assault can succeed" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 700 }

  run {
    orders = { french = "d1 assault" }
    dice   = { "assault/0501" = [7, 8, 10] }
    expect = { "places.0501.owner" = "french" }
  }
}

case "an assault can be limited to two tries, and four are refused" {
  covers   = ["7.3.2", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 700 }

  orders "french" {
    text    = "d1 assault 4 times"
    refused = "3"
  }
  run {
    orders = { french = "d1 assault twice" }
    dice   = { "assault/0501" = [2, 2], "assault_loss/french" = [1, 1] }
    expect = { "units.d1.castings" = 680 }
  }
}

# It arrives at noon, which leaves time for one.
case "an assault takes four hours" {
  covers   = ["N14"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0201" { castings = 700 }

  run {
    orders = { french = "d1 assault 0501" }
    dice   = { "assault/0501" = 2, "assault_loss/french" = 1 }
    expect = { "units.d1.castings" = 690 }
  }
}

# 300 to 100 is +1, and the 15 lost are shared 2 to 1.
case "all who are ordered to assault go in together" {
  covers   = ["N14", "U5"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 200 }
  put "d2" "line_infantry" "french" "0501" { castings = 100 }
  put "d3" "line_infantry" "french" "0501" { castings = 100 }

  run {
    orders = { french = ["d1 assault once", "d2 assault once"] }
    dice   = { "assault/0501" = 10, "assault_loss/french" = 3 }
    expect = {
      "places.0501.owner" = "french"
      "units.d1.castings" = 190
      "units.d2.castings" = 95
      "units.d3.castings" = 100
    }
  }
}
