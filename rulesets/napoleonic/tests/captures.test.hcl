# Contact without a battle: leaders, trains, depots and garrisons.

position "b_column" {
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
}

case "a leader without troops is captured, and costs the captor no time" {
  covers   = ["N9"]
  position = ["sides", "clear", "row", "road", "b_column"]
  put "hq" "leader" "allied" "0501" {}

  run {
    orders = { french = "d1 march to 1001" }
    expect = { turn = 2, "units.d1.at" = "1001" }
  }
  expect { absent = ["units.hq"] }
  expect "french" { report_has = "has captured" }
  expect "allied" { report_has = "has been captured" }
}

case "a leader who rides into the enemy is captured" {
  covers   = ["N9"]
  position = ["sides", "clear", "row", "road", "b_column"]
  put "hq" "leader" "allied" "0601" {}

  run { orders = { allied = "hq march to 0201" } }
  expect { absent = ["units.hq"] }
}

case "a captured train changes sides with half its load, and takes the captor's orders" {
  covers   = ["N9", "N16"]
  position = ["sides", "clear", "row", "road", "b_column"]
  put "wagons" "supply_train" "allied" "0501" { stock = 5 }

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "units.wagons" = { side = "french", stock = 2.5, at = "0501" } }
  }
  run {
    orders = { french = "wagons march to 0301" }
    expect = { "units.wagons.at" = "0301" }
  }
  expect "allied" { absent = ["units.wagons"] }
}

case "a captured depot yields half its stock" {
  covers   = ["N9", "N16"]
  position = ["sides", "clear", "row", "road", "b_column"]
  put "store" "depot" "allied" "0501" { stock = 6 }

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "units.store" = { side = "french", stock = 3 } }
  }
}

# The wagons reach 0501 at 08:24, after the division.
case "a captured train gives up its march" {
  covers   = ["N9"]
  position = ["sides", "clear", "row", "road", "b_column"]
  put "wagons" "supply_train" "allied" "0601" { stock = 2 }

  run {
    orders = { french = "d1 march to 0501", allied = "wagons march to 0101" }
    expect = { "units.wagons" = { side = "french", at = "0501" } }
  }
}

case "the smallest escort makes it a battle" {
  covers   = ["N9", "7.1"]
  position = ["sides", "clear", "row", "road", "b_column"]
  put "wagons" "supply_train" "allied" "0501" { stock = 4 }
  put "guard" "line_infantry" "allied" "0501" { castings = 1 }

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.facts.time" = "08:00", "units.wagons.side" = "allied" }
  }
}

case "leaders and trains capture nothing" {
  covers   = ["N9"]
  position = ["sides", "clear", "row", "road"]
  put "hq" "leader" "french" "0401" {}
  put "wagons" "supply_train" "allied" "0501" { stock = 4 }

  run {
    orders = { french = "hq march to 0501" }
    expect = { turn = 2, "units.hq" = { at = "0501" }, "units.wagons" = { side = "allied", stock = 4 } }
  }
}

case "enemies who begin the day in one hex fight at dawn" {
  covers   = ["N9", "7.1"]
  position = ["sides", "clear", "row", "road", "b_column"]
  put "a1" "line_infantry" "allied" "0401" { castings = 50 }

  run {
    orders = { french = "d1 march to 0101" }
    expect = { "waiting.battle/0401.facts.time" = "06:00" }
  }
}

case "a garrison causes no battle, but a march needs a new order to pass it" {
  covers   = ["N9", "N22"]
  position = ["sides", "clear", "row", "road", "b_column"]
  place "0501" {
    fortress = 1
    owner    = "allied"
  }
  put "g" "line_infantry" "allied" "0501" {
    castings = 40
    inside   = true
  }

  run {
    orders = { french = "d1 march to 0801" }
    expect = { turn = 2, "units.d1.at" = "0501", "places.0501.owner" = "allied" }
  }
  expect "french" {
    report_has = "halted before"
    absent     = ["units.g"]
  }
  run { expect = { "units.d1.at" = "0501" } }
  run {
    orders = { french = "d1 march to 0801" }
    expect = { "units.d1.at" = "0801" }
  }
}

# 77 + 3 for a corps leader = 80.
case "a garrison takes in an unescorted leader and train" {
  covers   = ["N22", "N13"]
  position = ["sides", "clear", "row", "road", "b_column"]
  place "0501" {
    fortress = 1
    owner    = "allied"
  }
  put "g" "line_infantry" "allied" "0501" {
    castings = 77
    inside   = true
  }
  put "hq" "leader" "allied" "0501" {}
  put "wagons" "supply_train" "allied" "0501" { stock = 4 }

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "units.hq" = { inside = true }, "units.wagons" = { inside = true, side = "allied", stock = 4 } }
  }
}

case "a leader for whom the garrison has no room is captured" {
  covers   = ["N22", "N13"]
  position = ["sides", "clear", "row", "road", "b_column"]
  place "0501" {
    fortress = 1
    owner    = "allied"
  }
  put "g" "line_infantry" "allied" "0501" {
    castings = 78
    inside   = true
  }
  put "hq" "leader" "allied" "0501" {}

  run { orders = { french = "d1 march to 0501" } }
  expect { absent = ["units.hq"] }
}
