# Table battles: the clock, the sheet and the result.

# By road, d1 reaches a1 at 08:00.
position "b_meeting" {
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }
}

case "the sheet gives the time, the ground, the weather and the forces" {
  covers   = ["7.1", "5.3.4", "N9"]
  position = ["sides", "row", "road", "b_meeting"]
  options { weather = "rain" }
  place "0501" { terrain = ["woods"] }

  run {
    orders = { french = "d1 march to 0501" }
    expect = {
      "waiting.battle/0501.facts"           = { time = "08:00", terrain = ["woods"], weather = "rain" }
      "waiting.battle/0501.facts.forces.d1" = { castings = 100, enters = 1, from = "0401", fire = 1 }
      "waiting.battle/0501.facts.forces.a1" = { castings = 100, enters = 1, from = null }
    }
  }
  expect "french" { report_has = "BATTLE AT 0501" }
}

case "the clock stops for a battle, and then runs on for everyone else" {
  covers   = ["5.3.3", "N9"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "1501" { castings = 50 }

  run {
    orders = { french = ["d1 march to 0501", "d2 march to 2101"] }
    expect = { "units.d2.at" = "1601" }
  }
  run {
    answers = { "battle/0501" = "winner=none" }
    expect  = { turn = 2, "units.d2.at" = "2101" }
  }
}

case "a result must fit the sheet and the day" {
  covers   = ["7.1", "N9"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run { orders = { french = "d1 march to 0501" } }
  answer "battle/0501" {
    fields  = "winner=french lost.a1=101"
    refused = "100"
  }
  answer "battle/0501" {
    fields  = "winner=french ends=07:59"
    refused = "between"
  }
  answer "battle/0501" {
    fields  = "winner=french ends=18:01"
    refused = "between"
  }
  answer "battle/0501" { fields = "winner=french ends=08:00" }
}

# Six hours are left: three hexes.
case "a winner marches on from the end of the battle" {
  covers   = ["5.3.2", "7.4.3", "N9"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run { orders = { french = "d1 march to 1001" } }
  run {
    answers = { "battle/0501" = "winner=french ends=12:00 lost.d1=10 lost.a1=100" }
    expect  = { turn = 2, "units.d1" = { at = "0801", castings = 90 } }
  }
  expect { absent = ["units.a1"] }
}

case "a battle lasts until dusk unless the result says otherwise" {
  covers   = ["N9"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run { orders = { french = "d1 march to 1001" } }
  run {
    answers = { "battle/0501" = "winner=french lost.a1=100" }
    expect  = { "units.d1.at" = "0501" }
  }
  run { expect = { "units.d1.at" = "1001" } }
}

# 1% of 93 is one straggler.
case "after a draw the last to arrive steps back" {
  covers   = ["N9"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=none lost.d1=7 lost.a1=9" }
    dice    = { "straggle/d1" = 1 }
    expect  = { turn = 2, "units.d1" = { at = "0401", castings = 92 }, "units.a1" = { at = "0501", castings = 91 } }
  }
  expect "allied" { report_has = "drawn" }
}

case "after a draw both step back if they came together" {
  covers   = ["N9"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run { orders = { french = "d1 march to 0501", allied = "a1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=none" }
    expect  = { "units.d1.at" = "0401", "units.a1.at" = "0601" }
  }
}

case "a draw from which nobody can step back is fought again at dawn" {
  covers   = ["N23"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }
  link "0401" "0501" {
    river  = true
    bridge = false
  }
  link "0501" "0601" {
    river  = true
    bridge = false
  }

  run {}
  run {
    answers = { "battle/0501" = "winner=none ends=09:00" }
    expect  = { turn = 2 }
  }
  run { expect = { turn = 2, "waiting.battle/0501.facts.time" = "06:00" } }
}

case "a leader can be lost on the table" {
  covers   = ["7.1"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "hq" "leader" "french" "0401" { parent = "d1" }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=none lost.hq=1" } }
  expect { absent = ["units.hq"] }
}

# 10.5 and 12.5 round up. The loser also sheds 2% of 50 in the retreat.
case "half of the winner's losses and a quarter of the loser's return after 14 days" {
  covers   = ["N12"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french lost.d1=21 lost.a1=50" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    dice    = { "straggle/a1" = 2 }
  }
  run {
    turns  = 12
    expect = { turn = 14, "units.d1.castings" = 79, "units.a1.castings" = 49 }
  }
  run { expect = { turn = 15, "units.d1.castings" = 90, "units.a1.castings" = 62 } }
}

case "in a draw the side that stays has held the field for its wounded" {
  covers   = ["N12"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=none lost.d1=20 lost.a1=20" }
    dice    = { "straggle/d1" = 1 } # one of 80
  }
  run {
    turns  = 13
    expect = { turn = 15, "units.d1.castings" = 84, "units.a1.castings" = 90 }
  }
}

case "with battles_at_dusk the day's battles are asked together" {
  covers   = ["N26"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  options { battles_at_dusk = true }
  put "d2" "line_infantry" "french" "1101" { castings = 50 }
  put "a2" "line_infantry" "allied" "1401" { castings = 50 }
  put "d3" "line_infantry" "french" "1801" { castings = 50 }

  run {
    orders = { french = ["d1 march to 0501", "d2 march to 1401", "d3 march to 2401"] }
    expect = {
      "waiting.battle/0501.facts.time" = "08:00"
      "waiting.battle/1401.facts.time" = "12:00"
      "units.d3.at"                    = "2401"
    }
  }
  run {
    answers = { "battle/0501" = "winner=none", "battle/1401" = "winner=none" }
    expect  = { turn = 2, "units.d1.at" = "0401", "units.d2.at" = "1301" }
  }
}

case "with battles_at_dusk an early end frees nobody" {
  covers   = ["N26"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  options { battles_at_dusk = true }

  run { orders = { french = "d1 march to 1001" } }
  run {
    answers = { "battle/0501" = "winner=french ends=09:00 lost.a1=100" }
    expect  = { turn = 2, "units.d1.at" = "0501" }
  }
}

case "a train waits outside a battlefield until the battle is over" {
  covers   = ["N26"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "wagons" "supply_train" "french" "0301" {}

  run { orders = { french = ["d1 march to 0501", "wagons march to 0801"] } }
  run {
    answers = { "battle/0501" = "winner=french lost.a1=100" }
    expect  = { "units.wagons.at" = "0401" }
  }
}
