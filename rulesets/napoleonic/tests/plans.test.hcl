# Plans of several steps. On a road infantry takes two hours a hex.

position "p_division" {
  put "d1" "line_infantry" "french" "0301" { castings = 100 }
}

# Three hexes out by noon, and three back by dusk.
case "the next step begins on the same day" {
  covers   = ["N61"]
  position = ["sides", "clear", "row", "road", "p_division"]

  run {
    orders = { french = "d1 march to 0601, then march to 0101, then entrench" }
    expect = { "units.d1.at" = "0301", "units.d1.plan.0.order" = "entrench" }
  }
  expect "french" { report_has = "Next: Entrench" }
  run { expect = { "units.d1" = { at = "0101", plan = [], entrenched = false } } }
  run { expect = { "units.d1.entrenched" = true } }
}

case "a new order ends a plan, and no orders does not" {
  covers   = ["N61"]
  position = ["sides", "clear", "row", "road", "p_division"]

  run { orders = { french = "d1 march to 2001, then march to 0101" } }
  run {
    orders = { french = "d1 no orders" }
    expect = { "units.d1.at" = "1501", "units.d1.plan.0.order" = "march" }
  }
  run {
    orders = { french = "d1 march to 1601" }
    expect = { "units.d1" = { at = "1601", plan = [] } }
  }
}

case "a rest in a plan is one whole day" {
  covers   = ["N61"]
  position = ["sides", "clear", "row", "road", "p_division"]
  put "d2" "line_infantry" "french" "1001" { castings = 100 }

  run {
    orders = { french = ["d1 rest, then march to 0401", "d2 march to 1101, then rest, then march to 1201"] }
    expect = { "units.d1.at" = "0301", "units.d2.at" = "1101" }
  }
  run { expect = { "units.d1.at" = "0401", "units.d2.at" = "1101" } }
  run { expect = { "units.d2.at" = "1201" } }
}

# It arrives at 08:00, rests until 14:00, and has time for two hexes more.
case "half a day's rest may be a step" {
  covers   = ["N61"]
  position = ["sides", "clear", "row", "road", "p_division"]

  run {
    orders = { french = "d1 march to 0401; then rest half a day; then march to 2401" }
    expect = { "units.d1.at" = "0601" }
  }
}

case "nothing can follow an order that never ends" {
  covers   = ["N61"]
  position = ["sides", "clear", "row", "road", "p_division"]

  orders "french" {
    text    = "d1 march to 0401, then hold, then march to 0101"
    refused = "Step 2: The order to hold goes on until it is replaced"
  }
}

case "a later step is checked from where the unit should be" {
  covers   = ["N61"]
  position = ["sides", "clear", "row", "road", "p_division"]
  place "0501" { fortress = 1.25 }

  orders "french" {
    text    = "d1 march to 0401, then enter"
    refused = "0401 has no fortress"
  }
  run {
    orders = { french = "d1 march to 0501, then enter, then rest" }
    expect = { "units.d1" = { inside = true, plan = [] } }
  }
}

# It reaches the bank at 10:00, is over at 16:00, and has time for one hex more.
case "a march follows a crossing" {
  covers   = ["N61"]
  position = ["sides", "clear", "row", "road", "b_river", "p_division"]

  run {
    orders = { french = "d1 march to 0501, then cross, then march to 2401" }
    expect = { "units.d1.at" = "0701" }
  }
}

case "a march that finds no way ends the plan" {
  covers   = ["N61"]
  position = ["sides", "clear", "row", "road", "b_river", "p_division"]

  orders "french" {
    text  = "d1 march to 0701, then march to 0101"
    warns = ["Step 1: You know of no way", "Step 2: You know of no way"]
  }
  run { expect = { "units.d1" = { at = "0301", plan = [] } } }
  expect "french" { report_has = "gives up the rest of its plan" }
}

# The assault takes from 06:00 to 10:00.
case "a plan goes on when a fortress has fallen" {
  covers   = ["N61"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 200 }

  run {
    orders = { french = "d1 assault, then march to 2401" }
    dice   = { "assault/0501" = 11 }
    expect = { "units.d1.at" = "0901" }
  }
}

case "a loser gives up his plan, and a winner goes on when the battle is over" {
  covers   = ["N61"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]

  run { orders = { french = "d1 march to 0501, then march to 0301", allied = "a1 rest, then march to 0101" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    expect  = { "units.d1.at" = "0301", "units.a1.plan" = [] }
  }
  expect "allied" { report_has = "gives up the rest of its plan" }
}

# It is delivered at 10:00, which leaves time for one hex out and three back.
case "a plan goes by courier as one order" {
  covers   = ["N61", "N7"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "d1" "line_infantry" "french" "0601" { castings = 100 }

  run {
    orders = { nap = "d1 march to 0701, then march to 0101" }
    expect = { "units.d1.at" = "0401" }
  }
}

case "a corps goes through a plan as one" {
  covers   = ["N61", "N46"]
  position = ["sides", "clear", "row", "road", "f_corps"]

  run {
    orders = { french = "corps march to 0501, then march to 0101" }
    expect = { "units.corps.at" = "0301", "units.d2.at" = "0301", "units.hus.at" = "0301" }
  }
}

# It reaches the bank at 14:00, and the crossing takes until 08:00 next day.
case "a corps waits for the members to which a step is passed" {
  covers   = ["N61", "N46"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "corps" "formation" "french" "0101" {}
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    parent   = "corps"
  }

  run {
    orders = { french = "corps march to 0501, then cross, then march to 0801" }
    expect = { "units.d1.at" = "0501", "units.corps.plan.0.order" = "march" }
  }
  run { expect = { "units.d1.at" = "0801", "units.corps.at" = "0801" } }
}

case "the referee's order takes the place of a plan, and may be one" {
  covers   = ["N61"]
  position = ["sides", "clear", "row", "road", "p_division"]

  run { orders = { french = "d1 march to 2001, then march to 0101" } }
  edit { orders = ["d1: no orders"] }
  run { expect = { "units.d1" = { at = "0901", plan = [] } } }
  edit { orders = ["d1: march to 1001, then march to 0801"] }
  run { expect = { "units.d1.at" = "0801" } }
}
