# Nobody but a courier passes through a hex that holds an enemy.

case "a train halts at an enemy depot, and needs a new order to go on" {
  covers   = ["5.3.1", "N22"]
  position = ["sides", "clear", "row", "road"]
  put "wagons" "supply_train" "french" "0301" {}
  put "store" "depot" "allied" "0501" { stock = 2 }

  run {
    orders = { french = "wagons march to 0801" }
    expect = { "units.wagons.at" = "0501" }
  }
  expect "french" { report_has = "met the enemy at 0501" }
  run { expect = { "units.wagons.at" = "0501" } }
  run {
    orders = { french = "wagons march to 0801" }
    expect = { "units.wagons.at" = "0801" }
  }
}

# He enters their hex at 07:36, before they have left it.
case "a leader and a train that meet on the road both halt" {
  covers   = ["5.3.1", "N22"]
  position = ["sides", "clear", "row", "road"]
  put "hq" "leader" "french" "0301" {}
  put "wagons" "supply_train" "allied" "0501" {}

  run {
    orders = { french = "hq march to 0901", allied = "wagons march to 0101" }
    expect = { "units.hq.at" = "0501", "units.wagons.at" = "0501" }
  }
}

case "a unit that is going after its parent halts too" {
  covers   = ["5.3.1", "N22", "N19"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0901" { castings = 100 }
  put "hq" "leader" "french" "0301" { parent = "d1" }

  run {
    turns  = 2
    expect = { "units.hq.at" = "0501" }
  }
}

case "a victor does not march on past the garrison" {
  covers   = ["5.3.1", "N22"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 20 }

  run { orders = { french = "d1 march to 0901" } }
  run {
    answers = { "battle/0501" = "winner=french ends=10:00 lost.a1=20" }
    expect  = { turn = 2, "units.d1.at" = "0501" }
  }
  expect "french" { report_has = "halted before" }
}

# On the second day it enters 0501 at 10:00, and the courier at 12:24.
case "a new order does not take a unit past a garrison on the day that it came" {
  covers   = ["5.3.1", "N22"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  commander "nap" {
    side   = "french"
    leader = "hq"
  }
  put "hq" "leader" "french" "1301" {}
  put "d1" "line_infantry" "french" "1301" { castings = 100 }

  run {
    orders = { nap = "d1 march to 0501" }
    expect = { "units.d1.at" = "0701" }
  }
  run {
    orders = { nap = "d1 march to 0101" }
    expect = { "units.d1.at" = "0501" }
  }
  run { expect = { "units.d1.at" = "0101" } }
}

case "a train that drives up to a besieged fortress is captured" {
  covers   = ["5.3.1", "7.3.2", "N22"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "wagons" "supply_train" "allied" "0701" { stock = 4 }

  run {
    orders = { french = "d1 invest", allied = "wagons enter 0501" }
    expect = { "units.wagons" = { side = "french", inside = false, stock = 2 } }
  }
}

case "so is a leader" {
  covers   = ["5.3.1", "N22"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "hq" "leader" "allied" "0901" {}

  edit { set = { "places.0501.fortress" = 2 } }
  run { orders = { french = "d1 invest", allied = "hq march to 0501" } }
  expect { absent = ["units.hq"] }
}

# The wagons come at 08:24, and the enemy at 10:00.
case "a train that reaches the fortress before the enemy is taken in" {
  covers   = ["N22"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0301" { castings = 100 }
  put "wagons" "supply_train" "allied" "0601" { stock = 4 }

  run {
    orders = { french = "d1 invest 0501", allied = "wagons march to 0501" }
    expect = { "units.wagons" = { side = "allied", inside = true } }
  }
}

case "the train of a relief that is destroyed does not slip inside" {
  covers   = ["7.3.2", "N22"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 20 }
  put "wagons" "supply_train" "allied" "0601" { parent = "a1" }

  run { orders = { french = "d1 invest", allied = "a1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=french lost.a1=20" }
    expect  = { "units.wagons.side" = "french" }
  }
}

case "troops cannot go in past an enemy who stands before the gates" {
  covers   = ["5.3.1", "7.3.2"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }

  edit { set = { "places.0501.fortress" = 3 } }
  run {
    orders = { french = "d1 invest", allied = "a1 enter" }
    expect = { "waiting.battle/0501.facts.time" = "06:00", "units.a1.inside" = false }
  }
}

case "a screen that spreads over a depot takes it" {
  covers   = ["5.7.2", "N9"]
  position = ["sides", "clear", "row", "road"]
  put "hus" "light_cavalry" "french" "0401" {
    castings = 8
    size     = "regiment"
  }
  put "store" "depot" "allied" "0501" { stock = 4 }

  run {
    orders = { french = "hus screen 0401, 0501" }
    expect = { "units.store" = { side = "french", stock = 2 } }
  }
}

# Their step from 0501 and his from 0601 both end at 10:00.
case "troops who meet a lone leader head on take him, and lose no time" {
  covers   = ["N5", "5.3.1"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "hq" "leader" "allied" "1001" {}

  run {
    orders = { french = "d1 march to 2401", allied = "hq march to 0101" }
    expect = { "units.d1.at" = "1001" }
  }
  expect { absent = ["units.hq"] }
}

# The hussars enter 0401 at 08:00, and give way. Ten hours are left.
case "troops who are met head on go on with their march if there is no battle" {
  covers   = ["N5", "5.3.2"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "hus" "light_cavalry" "allied" "0601" {
    castings = 8
    size     = "regiment"
  }

  run {
    orders = { french = "d1 march to 0901", allied = "hus screen 0101" }
    expect = { turn = 2, "units.d1.at" = "0901" }
  }
}

# The hussars go to the guns with their column at 08:00, and the order finds them there at 10:48.
case "a unit that is sent an order in the middle of a battle stays until it ends" {
  covers   = ["5.3.1", "5.3.3"]
  position = ["sides", "clear", "row", "road"]
  options { battles_at_dusk = true }
  commander "nap" {
    side   = "french"
    leader = "hq"
  }
  put "hq" "leader" "french" "1101" {}
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "d2" "line_infantry" "french" "0601" { castings = 100 }
  put "hus" "light_cavalry" "french" "0601" {
    castings = 8
    parent   = "d2"
  }
  put "a1" "line_infantry" "allied" "0401" { castings = 100 }

  orders "nap" {
    text  = "hus march to 0101"
    warns = "takes hus away"
  }
  run {
    orders = { allied = "a1 march to 0501" }
    dice   = { "intercept/french" = 6 }
    expect = { "units.hus.at" = "0501" }
  }
}

# It is at 0501 by 09:00, and has its boats ready at 15:00.
case "boats do not take a division past a garrison on the day that it came" {
  covers   = ["5.3.1", "11.1.2", "N22"]
  position = ["sides", "clear", "row", "b_river", "b_walls", "b_column"]

  run {
    orders = { french = "d1 cross to 0601 from 0501" }
    expect = { "units.d1.at" = "0501" }
  }
  run { expect = { "units.d1.at" = "0601" } }
}

case "a pursuit does not go past a garrison, and its commander is told so" {
  covers   = ["5.3.1", "7.5.2", "N22"]
  position = ["sides", "clear", "row", "road", "b_walls", "b_meeting"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=3" }
    expect  = { turn = 2, "units.d1.at" = "0501", "units.a1.at" = "0601" }
  }
  expect "french" { report_has = "cannot follow the enemy past the garrison" }
}

# An enemy division comes up behind them, and the only hex with room is beyond the fortress.
case "a division that finds no room before a garrison is not quartered beyond it" {
  covers   = ["5.3.1", "6", "N6"]
  position = ["sides", "row", "road", "b_walls", "b_column"]
  options {
    weather  = "clear"
    stacking = 1
  }
  put "d2" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0201" { castings = 100 }

  run {
    orders = { french = "d1 march to 0501", allied = "a1 march to 0401" }
    expect = { turn = 2, "units.d1.at" = "0501" }
  }
}
