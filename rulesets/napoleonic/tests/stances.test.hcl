# Avoiding battle, and falling back. On the road a hex takes infantry two hours, and hussars one.

position "hussars_at_0301" {
  put "d1" "line_infantry" "french" "0101" { castings = 400 }
  put "hus" "light_cavalry" "allied" "0301" { castings = 8 }
}

# The infantry enters 0301 at 10:00, and 0701 at dusk.
case "faster troops give way as often as they are followed, day after day, and lose nothing" {
  covers   = ["5.6", "N51", "N53"]
  position = ["sides", "clear", "row", "road", "hussars_at_0301"]

  run {
    orders = { french = "d1 march to 1001", allied = "hus hold, avoid battle" }
    dice   = { "straggle/hus" = 6 }
    warns  = "not needed"
    expect = { turn = 2, "units.d1.at" = "0701", "units.hus" = { at = "0801", castings = 8 } }
  }
  expect "allied" { report_has = ["hus avoided battle at 0301, and gave way to 0401.", "avoiding battle", "infantry"] }
  expect "french" {
    report_has   = "The enemy's cavalry declined battle at 0301, and got away."
    report_lacks = "hus"
  }
  run { expect = { turn = 3, "units.d1.at" = "1001", "units.hus.at" = "1101" } }
}

case "they get away from a forced march and an attack from the march" {
  covers   = ["N51"]
  position = ["sides", "clear", "row", "road"]
  put "guard" "elite_infantry" "french" "0101" { castings = 400 }
  put "cuir" "heavy_cavalry" "allied" "0301" { castings = 8 }

  run {
    orders = { french = "guard forced march to 1301, attack from the march", allied = "cuir do not engage" }
    expect = { turn = 2, "units.guard.at" = "1301", "units.cuir" = { at = "1401", castings = 8 } }
  }
}

case "a march that runs into the enemy steps back and ends, and the stance goes on" {
  covers   = ["N51", "N53"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0201" { castings = 100 }
  put "hus" "light_cavalry" "allied" "0501" { castings = 8 }

  run {
    orders = { allied = "hus march to 0101, avoiding battle" }
    expect = { turn = 2, "units.hus" = { at = "0301", order = null } }
  }
  run {
    orders = { french = "d1 march to 0301" }
    expect = { turn = 3, "units.hus.at" = "0401" }
  }
}

# At 08:00 the hussars, who entered 0201 at 07:00, and the infantry would swap hexes.
case "they get away from a meeting head on" {
  covers   = ["N5", "N51"]
  position = ["sides", "clear", "row", "road", "hussars_at_0301"]

  run {
    orders = { french = "d1 march to 0301", allied = "hus march to 0101, avoid contact" }
    expect = { turn = 2, "units.d1.at" = "0301", "units.hus.at" = "0401" }
  }
}

# They rest until 12:00, and are found at 10:00.
case "troops who are driven along their own route march on" {
  covers   = ["N51"]
  position = ["sides", "clear", "row", "road", "hussars_at_0301"]

  run {
    orders = { french = "d1 march to 0301", allied = "hus march to 0701, rest half a day first, avoid battle" }
    expect = { turn = 2, "units.hus.at" = "0701" }
  }
}

case "with no open hex they must fight" {
  covers   = ["N51"]
  position = ["sides", "clear", "row", "road", "hussars_at_0301"]
  link "0301" "0401" {
    river  = true
    bridge = false
  }

  run {
    orders = { french = "d1 march to 0301", allied = "hus hold, avoid battle" }
    expect = { "waiting.battle/0301.turn" = 1 }
  }
}

position "infantry_at_0501" {
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "x" "line_infantry" "allied" "0501" { castings = 50 }
}

case "troops who are just as fast get away once a day, and straggle" {
  covers   = ["N51"]
  position = ["sides", "clear", "row", "road", "infantry_at_0501"]

  run {
    orders = { french = "d1 march to 0601", allied = "x hold, avoid battle" }
    dice   = { "straggle/x" = 4 }
    expect = { "waiting.battle/0601.turn" = 1, "units.x.castings" = 48 }
  }
}

case "slower troops do not get away" {
  covers   = ["N51"]
  position = ["sides", "clear", "row", "road", "hussars_at_0301"]

  run {
    orders = { french = "d1 hold, avoid battle", allied = "hus march to 0101" }
    expect = { "waiting.battle/0101.turn" = 1 }
  }
}

case "a column is as slow as its train" {
  covers   = ["N3", "N51"]
  position = ["sides", "clear", "row", "road", "hussars_at_0301"]
  put "wagons" "supply_train" "allied" "0301" { parent = "hus" }

  run {
    orders = { french = "d1 march to 0301", allied = "hus hold, avoid battle" }
    expect = { "waiting.battle/0301.turn" = 1 }
  }
}

case "some avoid battle while others stand, and do not come back to the guns" {
  covers   = ["N51", "N53"]
  position = ["sides", "clear", "row", "road", "infantry_at_0501"]
  put "hus" "light_cavalry" "allied" "0501" {
    castings = 8
    parent   = "x"
  }
  put "near" "light_cavalry" "allied" "0701" { castings = 8 }
  put "keen" "light_cavalry" "allied" "0701" { castings = 8 }

  run {
    orders = { french = "d1 march to 0501", allied = ["hus hold, avoid battle", "near hold, avoid battle"] }
    expect = { "units.hus.at" = "0601", "waiting.battle/0501.facts.forces.keen.castings" = 8 }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.hus", "waiting.battle/0501.facts.forces.near"] }
}

case "a leader goes with the last troops to leave" {
  covers   = ["N53"]
  position = ["sides", "clear", "row", "road", "hussars_at_0301"]
  put "general" "leader" "allied" "0301" {}

  run {
    orders = { french = "d1 march to 0401", allied = "hus hold, avoid battle" }
    expect = { "units.general.at" = "0501", "units.hus.at" = "0501" }
  }
}

case "troops who avoid battle still push a screen aside" {
  covers   = ["N20", "N51"]
  position = ["sides", "clear", "row", "road", "hussars_at_0301"]

  run {
    orders = { french = "d1 march to 0301, avoid battle", allied = "hus screen 0301" }
    expect = { turn = 2, "units.d1.at" = "0301", "units.hus.at" = "0401" }
  }
}

case "a screen that avoids battle leaves the formed troops beside it to fight" {
  covers   = ["N51"]
  position = ["sides", "clear", "row", "road", "infantry_at_0501"]
  put "hus" "light_cavalry" "allied" "0501" { castings = 8 }

  run {
    orders = { french = "d1 march to 0501", allied = "hus screen 0501, avoid battle" }
    expect = { "waiting.battle/0501.turn" = 1, "units.hus.at" = "0601" }
  }
}

case "a new order ends a stance" {
  covers   = ["N53"]
  position = ["sides", "clear", "row", "road", "hussars_at_0301"]

  run { orders = { allied = "hus hold, avoid battle" } }
  run {
    orders = { french = "d1 march to 0301", allied = "hus hold" }
    expect = { "waiting.battle/0301.turn" = 2 }
  }
}

case "troops who find the enemy at the end of one step of a plan get away, and drop the rest" {
  covers   = ["N53", "N61"]
  position = ["sides", "clear", "row", "road", "hussars_at_0301"]

  run {
    orders = { allied = "hus march to 0101, avoid battle, then march to 0901" }
    expect = { turn = 2, "units.hus.at" = "0201" }
  }
}

case "each step of a plan has its own stance" {
  covers   = ["N53", "N61"]
  position = ["sides", "clear", "row", "road", "hussars_at_0301"]

  run {
    orders = { french = "d1 march to 0401", allied = "hus march to 0401, then hold, avoid battle" }
    expect = { turn = 2, "units.hus.at" = "0501" }
  }
}

# Falling back

# It is in 0601 at 08:00, and five hexes further by dusk, just ahead of the enemy.
case "outnumbered troops fall back to their place, over two days, and stop there" {
  covers   = ["5.6", "N52", "N54"]
  position = ["sides", "clear", "row", "road", "infantry_at_0501"]

  run {
    orders = { french = "d1 march to 1001", allied = "x hold, fall back to 1401 if outnumbered" }
    dice   = { "straggle/x" = 4 }
    expect = { turn = 2, "units.d1.at" = "1001", "units.x" = { at = "1101", castings = 48 } }
  }
  expect "allied" { report_has = ["x was outnumbered at 0501, and is falling back to 1401.", "retreating to 1401"] }
  run { expect = { "units.x.at" = "1401" } }
  expect "allied" {
    report_has   = "x has reached 1401, and halted there."
    report_lacks = "retreating to"
  }
}

case "at their place they stand and fight" {
  covers   = ["N52"]
  position = ["sides", "clear", "row", "road", "infantry_at_0501"]

  run {
    orders = { french = "d1 march to 1001", allied = "x: if outnumbered, fall back to 0701" }
    expect = { "waiting.battle/0701.turn" = 1 }
  }
}

case "an ally's castings count, a neutral's do not, and equal numbers stand" {
  covers   = ["N52"]
  position = ["coalition", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "b1" "line_infantry" "anglo" "0501" { castings = 50 }
  put "p1" "line_infantry" "prussian" "0501" { castings = 50 }
  put "d2" "line_infantry" "french" "1401" { castings = 100 }
  put "b2" "line_infantry" "anglo" "1501" { castings = 99 }
  put "s1" "line_infantry" "saxon" "1501" { castings = 50 }

  run {
    orders = {
      french = ["d1 march to 0501", "d2 march to 1501"]
      anglo  = ["b1 hold, but retire on 0701 if outnumbered", "b2 hold, but retire on 1701 if outnumbered"]
    }
    expect = { "waiting.battle/0501.turn" = 1, "units.b1.at" = "0501", "units.b2.at" = "1601" }
  }
}

case "friends who avoid battle do not count" {
  covers   = ["N52", "N53"]
  position = ["sides", "clear", "row", "road", "infantry_at_0501"]
  put "hus" "light_cavalry" "allied" "0501" { castings = 60 }

  run {
    orders = { french = "d1 march to 0501", allied = ["x fall back to 0801 if outnumbered", "hus avoid battle"] }
    expect = { turn = 2, "units.x.at" = "0801", "units.hus.at" = "0601" }
  }
}

# The hussars enter 0501 at 07:00, and 0601 at 08:00, an hour before the infantry would have left it.
case "slower troops who are overtaken must fight" {
  covers   = ["N52"]
  position = ["sides", "clear", "row", "road"]
  put "hus" "light_cavalry" "french" "0401" { castings = 60 }
  put "x" "line_infantry" "allied" "0501" { castings = 50 }

  run {
    orders = { french = "hus march to 1001", allied = "x hold, fall back to 1401 if outnumbered" }
    expect = { "waiting.battle/0601.turn" = 1 }
  }
}

case "a march that finds the enemy too strong turns back" {
  covers   = ["N52"]
  position = ["sides", "clear", "row", "road", "infantry_at_0501"]

  run {
    orders = { allied = "x march to 0101, fall back to 0801 if outnumbered" }
    expect = { turn = 2, "units.x.at" = "0801" }
  }
}

case "a screen falls back from any of its hexes" {
  covers   = ["N52"]
  position = ["sides", "clear", "row", "road", "hussars_at_0301"]

  run {
    orders = { french = "d1 march to 0201", allied = "hus screen 0301, 0201, fall back to 0901 if outnumbered" }
    expect = { turn = 2, "units.hus" = { at = "0901", order = null } }
  }
}

case "a place beyond the enemy is given up" {
  covers   = ["N52", "N54"]
  position = ["sides", "clear", "row", "road", "infantry_at_0501"]

  run {
    orders = { french = "d1 march to 0501", allied = "x hold, fall back to 0101 if outnumbered" }
    expect = { turn = 2, "units.x.at" = "0601" }
  }
  expect "allied" { report_has = "x could not get through to 0101 from 0601" }
}

# Orders that are not taken

case "stances that cannot be meant are refused, or warned of" {
  covers   = ["N51", "N52"]
  position = ["sides", "clear", "row", "road", "infantry_at_0501"]
  place "0901" { name = "Leipzig" }

  orders "allied" {
    text    = "x march to 0101, attack from the march, avoid battle"
    refused = "cannot both"
  }
  orders "allied" {
    text    = "x fall back if outnumbered"
    refused = "fall back to PLACE if outnumbered"
  }
  orders "allied" {
    text  = "x fall back to Leipzig if outnumbered 3 to 1"
    warns = "odds"
  }
  orders "allied" {
    text    = "x fall back to Leipzig if badly outnumbered"
    refused = "fall back to PLACE if outnumbered"
  }
  orders "allied" {
    text    = "x march to 0101, fall back to Lepzig if outnumbered"
    refused = "Did you mean Leipzig?"
  }
  orders "allied" {
    text  = "x rest, avoid battle"
    warns = "Only march, hold and screen"
  }
}
