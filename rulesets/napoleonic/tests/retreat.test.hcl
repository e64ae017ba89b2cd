# The loser leaves the field.

position "b_allied_source" {
  place "2401" { source = "allied" }
}

case "the loser and the winner are each asked in secret" {
  covers   = ["7.4.1", "7.4.2", "7.5"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  expect "allied" {
    report_has = "How do you retreat"
    absent     = ["waiting.pursuit/0501"]
  }
  expect "french" {
    report_has = "Do you pursue"
    absent     = ["waiting.retreat/0501"]
  }
  answer "retreat/0501" {
    fields  = "intent=0"
    refused = "1"
  }
  answer "retreat/0501" {
    fields  = "intent=4"
    refused = "3"
  }
  answer "retreat/0501" {
    fields  = "intent=2 units=d1"
    refused = "d1"
  }
  answer "retreat/0501" { fields = "intent=2 units=a1" }
  expect "french" { report_lacks = "intent=2" }
}

# Eight hours are four hexes. Straggling is 3 + 2.
case "a retreat of intent 2 goes toward supply until dusk" {
  covers   = ["7.4.2", "7.4.3", "7.4.4", "N11", "N23", "N29"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    dice    = { "straggle/a1" = 3 }
    expect  = { "units.a1" = { at = "0901", castings = 95, stragglers = 5 } }
  }
  run { expect = { "units.a1.at" = "0901" } }
}

# Eight hours at 9 points a day are six hexes.
case "a retreat of intent 3 is forced, and abandons the trains" {
  covers   = ["7.4.2", "7.4.4", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "wagons" "supply_train" "allied" "0501" {
    parent = "a1"
    stock  = 4
  }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=3", "pursuit/0501" = "intent=0" }
    expect = {
      "units.a1"     = { at = "1101", forced_days = 1 }
      "units.wagons" = { side = "french", stock = 2, at = "0501" }
    }
  }
}

# 8% of 100, and then 2% of 92.
case "a retreat of intent 3 straggles at +5, and again as a forced march" {
  covers   = ["7.4.4", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=3", "pursuit/0501" = "intent=0" }
    dice    = { "straggle/a1" = [3, 2] }
    expect  = { "units.a1" = { castings = 90, stragglers = 10 } }
  }
}

case "a retreat of intent 1 halts at the first woods" {
  covers   = ["7.4.2", "7.4.4", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  place "0701" { terrain = ["woods"] }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    dice    = { "straggle/a1" = 3 }
    expect  = { "units.a1" = { at = "0701", castings = 97 } }
  }
}

case "a retreat of intent 1 halts at the first rough" {
  covers   = ["7.4.2", "7.4.4", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  place "0701" { terrain = ["rough"] }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    dice    = { "straggle/a1" = 3 }
    expect  = { "units.a1" = { at = "0701", castings = 97 } }
  }
}

case "a retreat of intent 1 halts at the first city" {
  covers   = ["7.4.2", "7.4.4", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  place "0701" { terrain = ["city"] }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    dice    = { "straggle/a1" = 3 }
    expect  = { "units.a1" = { at = "0701", castings = 97 } }
  }
}

case "a retreat of intent 1 halts behind a river" {
  covers   = ["7.4.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  link "0701" "0801" { river = true }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    dice    = { "straggle/a1" = 3 }
    expect  = { "units.a1.at" = "0801" }
  }
}

case "a loser goes one hex even at night" {
  covers   = ["N11"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=18:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    dice    = { "straggle/a1" = 3 }
    expect  = { "units.a1.at" = "0601" }
  }
}

case "with no source a loser goes away from the enemy" {
  covers   = ["N11"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=18:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    dice    = { "straggle/a1" = 3 }
    expect  = { "units.a1.at" = "0601" }
  }
}

case "a loser goes toward his supply rather than straight back" {
  covers   = ["N11"]
  position = ["sides", "clear", "plain"]
  place "0507" { source = "allied" }
  put "d1" "line_infantry" "french" "0403" { castings = 100 }
  put "a1" "line_infantry" "allied" "0503" { castings = 100 }

  run { orders = { french = "d1 march to 0503" } }
  run { answers = { "battle/0503" = "winner=french" } }
  run {
    answers = { "retreat/0503" = "intent=2", "pursuit/0503" = "intent=0" }
    expect  = { "units.a1.at" = "0504" }
  }
}

case "a loser with no open hex surrenders" {
  covers   = ["N11"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  link "0501" "0601" {
    river  = true
    bridge = false
  }
  put "d2" "line_infantry" "french" "0401" { castings = 10 }

  run { orders = { french = ["d1 march to 0501", "d2 hold, ignore the guns"] } }
  run {
    answers = { "battle/0501" = "winner=french" }
    expect  = { turn = 2 }
  }
  expect { absent = ["units.a1"] }
}

case "a retreat ends the loser's orders" {
  covers   = ["N23"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run { orders = { french = "d1 march to 1001" } }
  run { answers = { "battle/0501" = "winner=allied" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    expect  = { "units.d1.at" = "0401" }
  }
  run { expect = { turn = 3, "units.d1.at" = "0401" } }
}

case "a winner who marches on does not fight the loser again that day" {
  covers   = ["N23", "5.3.2"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  place "0701" { terrain = ["woods"] }

  run { orders = { french = "d1 march to 1001" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    dice    = { "straggle/a1" = 3 }
    expect  = { turn = 2, "units.d1.at" = "0601", "units.a1.at" = "0701" }
  }
}

case "a depot cannot retreat, and is captured" {
  covers   = ["N9", "N16"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "store" "depot" "allied" "0501" { stock = 8 }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    dice    = { "straggle/a1" = 3 }
    expect  = { "units.store" = { side = "french", at = "0501", stock = 4 } }
  }
}
