# With umpire = "ask", the referee may overrule each chart.

position "b_ask" {
  options { umpire = "ask" }
}

case "the chart's result is the referee's default, and no player sees the question" {
  covers   = ["N28"]
  position = ["sides", "clear", "row", "road", "b_ask", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 60 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 2 }
    expect = { "waiting.ruling/d1.facts.suggested" = "driven_back" }
  }
  expect "french" {
    report_lacks = "What do you rule"
    absent       = ["waiting.ruling/d1.facts"]
  }
  expect "allied" { absent = ["waiting.ruling/d1"] }
  run {
    answers = { "ruling/d1" = "" }
    dice    = { "straggle/a1" = 1 }
  }
  run {
    answers = { "ruling/a1" = "" }
    expect  = { "units.a1" = { at = "0601", castings = 9 } }
  }
}

case "the referee overrules an overrun with another of the chart's results" {
  covers   = ["N28"]
  position = ["sides", "clear", "row", "road", "b_ask", "b_picket"]
  put "d1" "line_infantry" "french" "0401" { castings = 60 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 1 }
  }
  answer "ruling/d1" {
    fields  = "result=routed"
    refused = "captured"
  }
  run {
    answers = { "ruling/d1" = "result=captured" }
    expect  = { "units.d1.castings" = 59 }
  }
  expect { absent = ["units.a1"] }
}

case "the referee rules on straggling as a percentage" {
  covers   = ["N28", "10.3.1"]
  position = ["sides", "clear", "plain", "b_ask", "b_french_source"]
  put "d1" "line_infantry" "french" "0707" { castings = 100 }

  run {
    dice   = { "straggle/d1" = 5 }
    expect = { "waiting.ruling/d1.facts.suggested" = 4 }
  }
  answer "ruling/d1" {
    fields  = "result=101"
    refused = "percentage"
  }
  answer "ruling/d1" {
    fields  = "result=lots"
    refused = "percentage"
  }
  run {
    answers = { "ruling/d1" = "result=10" }
    expect  = { "units.d1.castings" = 90 }
  }
}

case "the referee rules on a siege" {
  covers   = ["N28"]
  position = ["sides", "clear", "row", "road", "b_walls", "b_ask"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  place "0501" { works = 28 }

  run {
    orders = { french = "d1 besiege" }
    dice   = { "siege/0501" = 12 }
    expect = { "waiting.ruling/d1.facts.suggested" = "capitulates" }
  }
  run {
    answers = { "ruling/d1" = "result=breach" }
    expect  = { "places.0501.owner" = "allied", "places.0501.breach" = true }
  }
}

case "the referee rules on a starving garrison" {
  covers   = ["N28"]
  position = ["sides", "clear", "row", "road", "b_walls", "b_ask"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  place "0501" { invested_days = 28 }

  run {
    orders = { french = "d1 invest" }
    dice   = { "starvation/0501" = 6 }
    expect = { "waiting.ruling/d1.facts.suggested" = "holds_out" }
  }
  run {
    answers = { "ruling/d1" = "result=surrenders" }
    expect  = { "places.0501.owner" = "french" }
  }
}

case "the referee rules on an assault, and then on its cost" {
  covers   = ["N28"]
  position = ["sides", "clear", "row", "road", "b_walls", "b_ask"]
  put "d1" "line_infantry" "french" "0501" { castings = 200 }

  run {
    orders = { french = "d1 assault once" }
    dice   = { "assault/0501" = 2, "assault_loss/french" = 2 }
    expect = { "waiting.ruling/d1.facts.suggested" = "repulsed" }
  }
  run {
    answers = { "ruling/d1" = "result=taken" }
    expect  = { "waiting.ruling/d1.facts.suggested" = 10 }
  }
  run {
    answers = { "ruling/d1" = "result=50" }
    expect  = { "places.0501.owner" = "french", "units.d1.castings" = 150 }
  }
}

case "the referee rules on a crossing, and then on its cost" {
  covers   = ["N28"]
  position = ["sides", "clear", "row", "road", "b_river", "b_banks", "b_ask"]

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 12, "crossing_loss/d1" = 3 }
    expect = { "waiting.ruling/d1.facts.suggested" = "across" }
  }
  run {
    answers = { "ruling/d1" = "result=repulsed" }
    expect  = { "waiting.ruling/d1.facts.suggested" = 6 }
  }
  run {
    answers = { "ruling/d1" = "result=0" }
    expect  = { "units.d1" = { at = "0501", castings = 100 } }
  }
}

case "the referee rules on a pursuit" {
  covers   = ["N28"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source", "b_ask"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=1" }
    dice    = { "pursuit/french" = 1, "pursuit/allied" = 1 }
    expect  = { "waiting.ruling/d1.facts.suggested" = "contact_broken" }
  }
  run { answers = { "ruling/d1" = "result=rout" } }
  run { answers = { "ruling/d1" = "result=0" } }
  run {
    answers = { "ruling/a1" = "result=0" }
    expect  = { "units.d1.castings" = 100, "units.a1.castings" = 80 }
  }
}
