# Attacks from the march.

position "b_picket" {
  put "a1" "line_infantry" "allied" "0501" {
    castings = 12
    size     = "regiment"
  }
}

case "an overrun on 1 is held: the attacker loses a quarter of 12, and there is a battle" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 60 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 1 }
    expect = {
      "waiting.battle/0501.facts.forces.d1" = { castings = 57 }
      "waiting.battle/0501.facts.forces.a1" = { castings = 12 }
    }
  }
}

# The defender loses 25% of 12, and the attacker 10% of 12.
case "an overrun on 2 drives the defender back a hex" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 60 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 2 }
    expect = { "units.d1" = { at = "0501", castings = 59 }, "units.a1" = { at = "0601", castings = 9 } }
  }
  expect "french" { report_has = "driven back" }
  expect "allied" { report_has = "driven back" }
}

case "an overrun on 3 drives the defender back a hex" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 60 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 3 }
    expect = { "units.d1" = { at = "0501", castings = 59 }, "units.a1" = { at = "0601", castings = 9 } }
  }
}

# 0501 at 08:00, away at 09:00, and four more hexes by 17:00.
case "an overrun on 4 captures, and the march goes on an hour late" {
  covers   = ["5.7.1", "U4", "5.3.2"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 60 }

  run {
    orders = { french = "d1 march to 1001, attack from the march" }
    dice   = { "overrun/d1" = 4 }
    expect = { "units.d1" = { at = "0901", castings = 59 } }
  }
  expect { absent = ["units.a1"] }
  expect "allied" { report_has = "captured" }
}

case "the hour lost in an overrun is one hex to light cavalry" {
  covers   = ["5.7.1", "U4", "5.3.2"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "light_cavalry" "french" "0401" { castings = 60 }

  run {
    orders = { french = "d1 march to 1601, attack from the march" }
    dice   = { "overrun/d1" = 6 }
    expect = { "units.d1.at" = "1501" }
  }
}

case "without the order there is no overrun" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 200 }

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.facts.forces.d1" = { castings = 200 } }
  }
}

case "59 to 12 is too few for an overrun" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 59 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    expect = { "waiting.battle/0501.facts.forces.d1" = { castings = 59 } }
  }
}

case "13 castings are too many to overrun" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 200 }
  put "a1" "line_infantry" "allied" "0501" { castings = 13 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    expect = { "waiting.battle/0501.facts.forces.d1" = { castings = 200 } }
  }
}

case "two small units count together against an overrun" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 200 }
  put "a2" "line_infantry" "allied" "0501" { castings = 1 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    expect = { "waiting.battle/0501.facts.forces.d1" = { castings = 200 } }
  }
}

case "119 to 12 adds nothing to an overrun" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 119 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 3 }
    expect = { "units.a1.at" = "0601" }
  }
}

case "10 to 1 turns an overrun's 3 into 4" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 120 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 3 }
    expect = { turn = 2 }
  }
  expect { absent = ["units.a1"] }
}

case "10 to 1 adds no more than 1 to an overrun" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 120 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 2 }
    expect = { "units.a1.at" = "0601" }
  }
}

case "horse against foot in the open turns an overrun's 3 into 4" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "heavy_cavalry" "french" "0401" { castings = 60 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 3 }
    expect = { turn = 2 }
  }
  expect { absent = ["units.a1"] }
}

case "horse against foot adds no more than 1 to an overrun" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "heavy_cavalry" "french" "0401" { castings = 60 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 2 }
    expect = { "units.a1.at" = "0601" }
  }
}

case "horse against horse adds nothing to an overrun" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "heavy_cavalry" "french" "0401" { castings = 60 }
  put "a1" "heavy_cavalry" "allied" "0501" { castings = 12 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 3 }
    expect = { "units.a1.at" = "0601" }
  }
}

case "woods take 2 from an overrun, and horse gains nothing there" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "heavy_cavalry" "french" "0401" { castings = 60 }
  place "0501" { terrain = ["woods"] }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 3 }
    expect = { "waiting.battle/0501.facts.forces.a1.castings" = 12 }
  }
}

case "a city turns an overrun's 5 into 3" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 60 }
  place "0501" { terrain = ["city"] }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 5 }
    expect = { "units.a1.at" = "0601" }
  }
}

case "rough ground turns an overrun's 4 into 2" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 60 }
  place "0501" { terrain = ["rough"] }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 4 }
    expect = { "units.a1.at" = "0601" }
  }
}

case "a bridge takes 2 from an overrun" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 60 }
  link "0401" "0501" { river = true }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 3 }
    expect = { "waiting.battle/0501.facts.forces.a1.castings" = 12 }
  }
}

case "a bridge into a city takes 2 from an overrun only once" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 60 }
  link "0401" "0501" { river = true }
  place "0501" { terrain = ["city"] }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 6 }
    expect = { turn = 2 }
  }
  expect { absent = ["units.a1"] }
}

case "a garrison cannot be overrun" {
  covers   = ["5.7.1", "U4"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 200 }
  place "0501" {
    fortress = 1
    owner    = "allied"
  }
  put "g" "line_infantry" "allied" "0501" {
    castings = 10
    inside   = true
  }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    expect = { "units.d1" = { castings = 200 }, "units.g" = { castings = 10, inside = true } }
  }
}

# It lands at 12:00 and is attacked at 15:00. The attack takes 3 of 12, and the river half of 9, rounded up.
case "troops who came by boat and are driven back by an overrun are forced into the river" {
  covers   = ["5.7.1", "11.1.2", "U4", "N35"]
  position = ["sides", "clear", "row", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 12 }
  put "a1" "line_infantry" "allied" "0901" { castings = 60 }

  run {
    orders = { french = "d1 cross to 0601", allied = "a1 march to 0601, attack from the march" }
    dice   = { "overrun/a1" = 2, "straggle/d1" = 1 }
    expect = { "units.d1" = { at = "0501", castings = 4 }, "units.a1.at" = "0601" }
  }
}

case "troops driven back with only their fortress behind them go inside, and the march ends before it" {
  covers   = ["5.7.1", "7.3.2", "U4"]
  position = ["sides", "clear", "row", "b_fortress", "b_column"]
  link "0501" "0601" { river = true }
  put "a1" "line_infantry" "allied" "0501" { castings = 12 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 2, "straggle/a1" = 1 }
    expect = { "units.a1" = { inside = true, castings = 9 }, "places.0501.owner" = "allied" }
  }
}
