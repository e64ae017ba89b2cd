# Pursuers on the map. The battle at 0501 ends at 10:00.

# At 9 points a day a road hex takes 80 minutes.
case "a pursuit by forced march attacks a loser who stands in the next hex" {
  covers   = ["7.4.2", "7.5.2", "N34"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  place "0601" { terrain = ["woods"] }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=3" }
    expect  = { "units.d1.at" = "0601", "waiting.battle/0601.facts.time" = "11:20" }
  }
}

# He leaves 0601 at noon, and the pursuer is two hexes behind.
case "a pursuit at the usual rate attacks a loser who offers battle" {
  covers   = ["7.4.2", "7.5.2", "N34"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  place "0701" { terrain = ["woods"] }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=2" }
    expect  = { "waiting.battle/0701.facts.time" = "16:00" }
  }
}

case "a leisurely pursuit follows, and brings on no battle" {
  covers   = ["7.5.2", "N34"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  place "0701" { terrain = ["woods"] }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    expect  = { turn = 2, "units.d1.at" = "0601", "units.a1.at" = "0701" }
  }
  run { expect = { turn = 3, "units.d1.at" = "0601" } }
}

case "a pursuit at the usual rate does not attack a loser who has no wish to fight" {
  covers   = ["7.4.2", "7.5.2", "N34"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  place "0601" { source = "allied" }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=2" }
    expect  = { turn = 2, "units.d1.at" = "0501" }
  }
}

case "a pursuit by forced march attacks him wherever he halts" {
  covers   = ["7.5.2", "N34"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  place "0601" { source = "allied" }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=3" }
    expect  = { "waiting.battle/0601.facts.time" = "11:20" }
  }
}

case "a loser beaten twice in a day checks for straggling twice" {
  covers   = ["7.4.4", "U1"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  place "0601" { terrain = ["woods"] }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=2" }
    dice    = { "pursuit/french" = 1, "pursuit/allied" = 6, "straggle/a1" = 4 }
    expect  = { "units.a1.castings" = 96 }
  }
  run { answers = { "battle/0601" = "winner=french" } }
  run {
    answers = { "retreat/0601" = "intent=1", "pursuit/0601" = "intent=1" }
    dice    = { "pursuit/french" = 1, "pursuit/allied" = 6, "straggle/a1" = 5 }
    expect  = { "units.a1" = { at = "0701", castings = 91 } }
  }
}

# Six hours are three hexes for the new loser. His pursuer waits for 0501 until 14:00, and for 0401 until 16:00.
case "a loser who turns and wins pursues in his turn" {
  covers   = ["7.4.2", "N34"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  place "0601" { terrain = ["woods"] }
  place "0101" { source = "french" }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run { answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=2" } }
  run { answers = { "battle/0601" = "winner=allied ends=12:00" } }
  run {
    answers = { "retreat/0601" = "intent=2", "pursuit/0601" = "intent=2" }
    expect  = { turn = 2, "units.d1.at" = "0301", "units.a1.at" = "0401" }
  }
}

case "only those named pursue, and they leave their column" {
  covers   = ["7.5.1", "N34"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "hus" "light_cavalry" "french" "0401" {
    castings = 20
    parent   = "d1"
  }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=2 units=hus" }
    expect  = { "units.hus" = { at = "0801", parent = null }, "units.d1.at" = "0501", "units.a1.at" = "0901" }
  }
}

# From noon there is time for two hexes at 5 points a day.
case "a column that pursues whole takes its leader and its train" {
  covers   = ["7.5.1", "N34"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "hq" "leader" "french" "0401" { parent = "d1" }
  put "wagons" "supply_train" "french" "0401" { parent = "d1" }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=2" }
    expect  = { "units.d1.at" = "0701", "units.hq.at" = "0701", "units.wagons" = { at = "0701", parent = "d1" } }
  }
}

case "a pursuit by forced march leaves its train" {
  covers   = ["7.5.2", "N34"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  place "0601" { terrain = ["woods"] }
  put "wagons" "supply_train" "french" "0401" { parent = "d1" }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=3" }
    expect  = { "waiting.battle/0601.facts.time" = "11:20", "units.wagons.at" = "0501" }
  }
}

case "a pursuit ends the pursuer's orders, and goes no further next day" {
  covers   = ["N34"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 2001" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=2" }
    expect  = { "units.d1.at" = "0801" }
  }
  run { expect = { turn = 3, "units.d1.at" = "0801" } }
}

case "a pursuit at dusk goes nowhere, and its orders stand" {
  covers   = ["N34"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 2001" } }
  run { answers = { "battle/0501" = "winner=french" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=2" }
    expect  = { "units.d1.at" = "0501" }
  }
  run { expect = { turn = 2, "waiting.battle/0601.facts.time" = "08:00" } }
}

case "nobody is told of trains taken if there were none" {
  covers   = ["U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 4, "pursuit/allied" = 1 }
  }
  expect "french" {
    report_has   = "hard pressed"
    report_lacks = "trains taken"
  }
}

case "both sides are told of trains that are taken" {
  covers   = ["U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source", "b_baggage"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 4, "pursuit/allied" = 1 }
  }
  expect "french" { report_has = "trains taken" }
  expect "allied" { report_has = "trains taken" }
}

case "a pursuit follows over the loser's pontoon, and takes the train once he has left it" {
  covers   = ["7.5.2", "11.1.1", "N34"]
  position = ["sides", "clear", "row", "b_river", "b_meeting"]
  place "2401" { source = "allied" }
  put "boats" "pontoon_train" "allied" "0601" {}

  run { orders = { allied = "boats lay pontoon" } }
  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=2" }
    expect  = { "units.d1.at" = "0601", "units.boats.side" = "french", "links.0501-0601.pontoon" = true }
  }
}
