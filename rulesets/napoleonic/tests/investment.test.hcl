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

# The fortress's own 28 days are up. A division eats a quarter of a point a day.
case "a garrison eats from its train and its depot before the fortress's food" {
  covers   = ["10.2", "U7"]
  position = ["sides", "clear", "row", "road", "b_walls", "b_allied_source"]
  place "0501" { invested_days = 28 }
  put "d1" "line_infantry" "french" "0501" { castings = 20 }
  put "wagons" "supply_train" "allied" "0501" {
    stock  = 0.375
    inside = true
  }
  put "store" "depot" "allied" "0501" {
    stock  = 0.125
    inside = true
  }

  run {
    orders = { french = "d1 invest" }
    expect = { "units.g.unsupplied_days" = 0, "units.wagons.stock" = 0.125 }
  }
  run { expect = { "units.g.unsupplied_days" = 0, "units.wagons.stock" = 0, "units.store.stock" = 0 } }
  run {
    dice   = { "starvation/0501" = 6 }
    expect = { "units.g.unsupplied_days" = 1 }
  }
}

case "a garrison that is not shut in leaves its train alone" {
  covers   = ["10.2", "U7"]
  position = ["sides", "clear", "row", "road", "b_walls", "b_allied_source"]
  put "wagons" "supply_train" "allied" "0501" {
    stock  = 5
    inside = true
  }

  run { expect = { "units.wagons.stock" = 5 } }
}

case "a source that is shut in loads no train" {
  covers   = ["10.1", "N16"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  place "0501" { source = "allied" }
  put "d1" "line_infantry" "french" "0501" { castings = 20 }
  put "wagons" "supply_train" "allied" "0501" { inside = true }

  run {
    orders = { french = "d1 invest", allied = "wagons load" }
    expect = { "units.wagons.stock" = 0 }
  }
}

case "a depot that is shut in feeds nobody outside" {
  covers   = ["10", "7.3.2", "N15"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  place "0101" { source = "allied" }
  put "stores" "depot" "allied" "0501" {
    stock  = 5
    inside = true
  }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run {
    orders = { french = "d1 besiege" }
    expect = { "units.a1.unsupplied_days" = 1 }
  }
}
