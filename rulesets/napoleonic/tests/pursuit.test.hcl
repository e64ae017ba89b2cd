# Pursuit after a battle. Where 100 castings become 99, 94, 89 or 79, the last is a straggler.

position "b_baggage" {
  put "guns" "foot_artillery" "allied" "0501" {
    castings = 20
    parent   = "a1"
  }
  put "wagons" "supply_train" "allied" "0501" {
    parent = "a1"
    stock  = 4
  }
}

case "a pursuit by a margin of 0 breaks contact" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source", "b_baggage"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 1, "pursuit/allied" = 1, "straggle/a1" = 1, "straggle/guns" = 1 }
    expect  = { "units.a1.castings" = 99, "units.guns.castings" = 20, "units.wagons.side" = "allied" }
  }
}

case "a pursuit by a margin of 1 takes 5%" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source", "b_baggage"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 2, "pursuit/allied" = 1, "straggle/a1" = 1, "straggle/guns" = 1 }
    expect  = { "units.a1.castings" = 94, "units.guns.castings" = 19, "units.wagons.side" = "allied" }
  }
}

case "a pursuit by a margin of 2 takes 5%" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source", "b_baggage"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 3, "pursuit/allied" = 1, "straggle/a1" = 1, "straggle/guns" = 1 }
    expect  = { "units.a1.castings" = 94, "units.guns.castings" = 19, "units.wagons.side" = "allied" }
  }
}

case "a pursuit by a margin of 3 takes 10% and the trains" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source", "b_baggage"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 4, "pursuit/allied" = 1, "straggle/a1" = 1, "straggle/guns" = 1 }
    expect  = { "units.a1.castings" = 89, "units.guns.castings" = 18, "units.wagons.side" = "french" }
  }
}

case "a pursuit by a margin of 4 takes 10% and the trains" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source", "b_baggage"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 5, "pursuit/allied" = 1, "straggle/a1" = 1, "straggle/guns" = 1 }
    expect  = { "units.a1.castings" = 89, "units.guns.castings" = 18, "units.wagons.side" = "french" }
  }
}

case "a pursuit by a margin of 5 takes 20%, the trains and half the guns" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source", "b_baggage"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 6, "pursuit/allied" = 1, "straggle/a1" = 1, "straggle/guns" = 1 }
    expect  = { "units.a1.castings" = 79, "units.guns.castings" = 10, "units.wagons.side" = "french" }
  }
}

# Half of the loser's 4 + 2 never return. He leaves 0601 at noon, and the pursuer has three hexes left.
case "pursuers straggle, and follow until dusk" {
  covers   = ["7.5.1", "7.5.2", "N23"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 1001" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=2" }
    dice    = { "pursuit/french" = 1, "pursuit/allied" = 6, "straggle/d1" = 4, "straggle/a1" = 4 }
    expect = {
      "units.d1" = { at = "0801", castings = 96, stragglers = 4 }
      "units.a1" = { castings = 94, stragglers = 3 }
    }
  }
}

case "a leisurely pursuit straggles at -2" {
  covers   = ["7.5.2"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 1, "pursuit/allied" = 6, "straggle/a1" = 1, "straggle/d1" = 5 }
    expect  = { "units.d1.castings" = 97 }
  }
}

# 2 + 3 = 5% of 100, and then 2% of 95.
case "a pursuit of intent 3 is a forced march for the pursuer alone" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=3" }
    dice    = { "pursuit/french" = 1, "pursuit/allied" = 6, "straggle/a1" = 1, "straggle/d1" = [2, 2] }
    expect  = { "units.d1" = { castings = 93, forced_days = 1 }, "units.a1" = { forced_days = 0 } }
  }
}

case "without a pursuit nothing is rolled or taken" {
  covers   = ["7.5"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    dice    = { "pursuit/french" = 6, "straggle/a1" = 1 }
    warns   = "not needed"
    expect  = { "units.d1.castings" = 100, "units.a1.castings" = 99 }
  }
}
