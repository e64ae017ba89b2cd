# Starving a garrison out.

# A 1 is not below one day's starving, but is below two.
case "a full fortress has 28 days' food" {
  covers   = ["U7"]
  position = ["sides", "clear", "row", "road"]
  place "0501" {
    fortress      = 1.25
    owner         = "allied"
    invested_days = 27
  }
  put "g" "line_infantry" "allied" "0501" {
    castings = 100
    inside   = true
  }
  put "d1" "line_infantry" "french" "0501" { castings = 20 }

  run { orders = { french = "d1 invest" } }
  run {
    dice   = { "starvation/0501" = 1 }
    expect = { "places.0501.owner" = "allied" }
  }
  run {
    dice   = { "starvation/0501" = 1 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "a half-full fortress has 56 days' food" {
  covers   = ["U7"]
  position = ["sides", "clear", "row", "road"]
  place "0501" {
    fortress      = 1.25
    owner         = "allied"
    invested_days = 55
  }
  put "g" "line_infantry" "allied" "0501" {
    castings = 50
    inside   = true
  }
  put "d1" "line_infantry" "french" "0501" { castings = 20 }

  run { orders = { french = "d1 invest" } }
  run {
    dice   = { "starvation/0501" = 1 }
    expect = { "places.0501.owner" = "allied" }
  }
  run {
    dice   = { "starvation/0501" = 1 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "a nearly empty fortress has 90 days' food" {
  covers   = ["U7"]
  position = ["sides", "clear", "row", "road"]
  place "0501" {
    fortress      = 1.25
    owner         = "allied"
    invested_days = 89
  }
  put "g" "line_infantry" "allied" "0501" {
    castings = 10
    inside   = true
  }
  put "d1" "line_infantry" "french" "0501" { castings = 20 }

  run { orders = { french = "d1 invest" } }
  run {
    dice   = { "starvation/0501" = 1 }
    expect = { "places.0501.owner" = "allied" }
  }
  run {
    dice   = { "starvation/0501" = 1 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "a starving garrison holds on a roll equal to its days" {
  covers   = ["U7"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 20 }
  place "0501" { invested_days = 31 }

  run {
    orders = { french = "d1 invest" }
    dice   = { "starvation/0501" = 4 }
    expect = { "places.0501.owner" = "allied" }
  }
  run {
    dice   = { "starvation/0501" = 4 }
    expect = { "places.0501.owner" = "french" }
  }
  expect "french" { report_has = "starved out" }
}

case "a garrison is supplied while its food lasts" {
  covers   = ["N15", "U7"]
  position = ["sides", "clear", "row", "road", "b_walls", "b_allied_source"]
  put "d1" "line_infantry" "french" "0501" { castings = 20 }
  place "0501" { invested_days = 27 }

  run {
    orders = { french = "d1 invest" }
    expect = { "units.g.unsupplied_days" = 0 }
  }
  run {
    dice   = { "starvation/0501" = 6, "straggle/g" = 1 }
    expect = { "units.g.unsupplied_days" = 1 }
  }
}

case "a starving garrison is not fed by its own losses" {
  covers   = ["U7"]
  position = ["sides", "clear", "row", "road", "b_walls", "b_allied_source"]
  put "d1" "line_infantry" "french" "0501" { castings = 200 }
  place "0501" { invested_days = 28 }

  run {
    orders = { french = "d1 invest" }
    dice   = { "starvation/0501" = 6 }
    expect = { "units.g.unsupplied_days" = 1 }
  }
  run { orders = { allied = "g sortie" } }
  run {
    answers = { "battle/0501" = "winner=french lost.g=30" }
    dice    = { "starvation/0501" = 6 }
    expect  = { "units.g.unsupplied_days" = 2 }
  }
}
