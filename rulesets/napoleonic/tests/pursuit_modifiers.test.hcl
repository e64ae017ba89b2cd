# Each case leaves a margin of 2 (5% taken) or 3 (10%), so that a point either way would show in one of a pair.
# The loser then sheds a straggler for each point of his roll of 1 and his intent's modifier.

case "a pursuit of intent 3 adds 2: a margin of 2" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=3" }
    dice    = { "pursuit/french" = 1, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 94 }
  }
}

case "a pursuit of intent 3 adds 2: a margin of 3" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=3" }
    dice    = { "pursuit/french" = 2, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 89 }
  }
}

case "a retreat of intent 2 adds 1: a margin of 2" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 4, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 92 }
  }
}

case "a retreat of intent 2 adds 1: a margin of 3" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 5, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 87 }
  }
}

case "equal cavalry adds nothing to a pursuit: a margin of 2" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "hus" "light_cavalry" "french" "0401" {
    castings = 10
    parent   = "d1"
  }
  put "cos" "light_cavalry" "allied" "0501" {
    castings = 10
    parent   = "a1"
  }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 3, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 94 }
  }
}

case "19 cavalry to 10 adds 1 to a pursuit: a margin of 2" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "hus" "light_cavalry" "french" "0401" {
    castings = 19
    parent   = "d1"
  }
  put "cos" "light_cavalry" "allied" "0501" {
    castings = 10
    parent   = "a1"
  }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 2, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 94 }
  }
}

case "19 cavalry to 10 adds 1 to a pursuit: a margin of 3" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "hus" "light_cavalry" "french" "0401" {
    castings = 19
    parent   = "d1"
  }
  put "cos" "light_cavalry" "allied" "0501" {
    castings = 10
    parent   = "a1"
  }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 3, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 89 }
  }
}

case "20 cavalry to 10 adds 2 to a pursuit: a margin of 2" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "hus" "light_cavalry" "french" "0401" {
    castings = 20
    parent   = "d1"
  }
  put "cos" "light_cavalry" "allied" "0501" {
    castings = 10
    parent   = "a1"
  }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 1, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 94 }
  }
}

case "20 cavalry to 10 adds 2 to a pursuit: a margin of 3" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "hus" "light_cavalry" "french" "0401" {
    castings = 20
    parent   = "d1"
  }
  put "cos" "light_cavalry" "allied" "0501" {
    castings = 10
    parent   = "a1"
  }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 2, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 89 }
  }
}

case "cavalry that is not sent adds nothing to a pursuit: a margin of 2" {
  covers   = ["7.5.1", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "hus" "light_cavalry" "french" "0401" {
    castings = 20
    parent   = "d1"
  }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1 units=d1" }
    dice    = { "pursuit/french" = 3, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 94 }
  }
}

case "a fresh rear guard adds 1: a margin of 2" {
  covers   = ["7.4.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1 units=a1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 4, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 94 }
  }
}

case "a fresh rear guard adds 1: a margin of 3" {
  covers   = ["7.4.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1 units=a1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 5, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 89 }
  }
}

case "a rear guard that has lost a casting adds nothing: a margin of 2" {
  covers   = ["7.4.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "a2" "line_infantry" "allied" "0501" { castings = 20 }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00 lost.a2=1" } }
  run {
    answers = { "retreat/0501" = "intent=1 units=a2", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 3, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 94 }
  }
}

case "a rear guard that has lost a casting adds nothing: a margin of 3" {
  covers   = ["7.4.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "a2" "line_infantry" "allied" "0501" { castings = 20 }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00 lost.a2=1" } }
  run {
    answers = { "retreat/0501" = "intent=1 units=a2", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 4, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 89 }
  }
}

case "darkness adds 1 for the loser: a margin of 2" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=18:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 4, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 94 }
  }
}

case "darkness adds 1 for the loser: a margin of 3" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=18:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 5, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 89 }
  }
}

case "rain adds 1 for the loser: a margin of 2" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "row", "road", "b_meeting", "b_allied_source"]
  options { weather = "rain" }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 4, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 93 }
  }
}

case "rain and darkness together add only 1: a margin of 2" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "row", "road", "b_meeting", "b_allied_source"]
  options { weather = "rain" }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=18:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 4, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 93 }
  }
}

case "rain and darkness together add only 1: a margin of 3" {
  covers   = ["7.5.2", "U9"]
  position = ["sides", "row", "road", "b_meeting", "b_allied_source"]
  options { weather = "rain" }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=18:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 5, "pursuit/allied" = 1, "straggle/a1" = 1 }
    expect  = { "units.a1.castings" = 88 }
  }
}
