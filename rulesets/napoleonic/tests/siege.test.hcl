# Siege works, and the daily roll.

case "siege works take four weeks, and the first roll is on the day after" {
  covers   = ["7.3.2", "N14", "U6"]
  position = ["sides", "clear", "row", "road"]
  place "0501" {
    fortress = 2
    owner    = "allied"
  }
  put "g" "line_infantry" "allied" "0501" {
    castings = 80
    inside   = true
  }
  put "d1" "line_infantry" "french" "0501" { castings = 80 }

  run {
    orders = { french = "d1 besiege" }
    expect = { "places.0501.works" = 1 }
  }
  run {
    turns  = 27
    expect = { "places.0501.works" = 28, "places.0501.siege_days" = 0, "places.0501.owner" = "allied" }
  }
  run {
    dice   = { "siege/0501" = 12 }
    expect = { "places.0501.owner" = "french" }
  }
  expect { absent = ["units.g"] }
}

case "with engineers siege works take two weeks" {
  covers   = ["7.3.2", "N14"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" {
    castings  = 100
    engineers = true
  }

  run {
    orders = { french = "d1 besiege" }
    expect = { "places.0501.works" = 2 }
  }
  run {
    turns  = 13
    expect = { "places.0501.works" = 28 }
  }
  run {
    dice   = { "siege/0501" = 12 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "a besieger lighter than the garrison only invests it" {
  covers   = ["7.3.2", "N14"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 99 }

  run {
    orders = { french = "d1 besiege" }
    expect = { "places.0501.works" = 0, "places.0501.invested_days" = 1 }
  }
  expect "french" { report_has = "too few" }
  edit { set = { "units.d1.castings" = 100 } }
  run { expect = { "places.0501.works" = 1, "places.0501.invested_days" = 2 } }
}

# 60 + 10 x 4 = 100.
case "besiegers count by weight" {
  covers   = ["7.3.2", "N14"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 60 }
  put "guns" "foot_artillery" "french" "0501" {
    castings = 10
    parent   = "d1"
  }

  run {
    orders = { french = "d1 besiege" }
    expect = { "places.0501.works" = 1 }
  }
}

case "an investment digs no works" {
  covers   = ["7.3.2", "N14"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 200 }

  run {
    orders = { french = "d1 invest" }
    expect = { "places.0501.works" = 0, "places.0501.invested_days" = 1 }
  }
}

case "troops out of supply can neither besiege nor invest" {
  covers   = ["7.3.2", "N14"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 200 }
  place "0101" { source = "french" }
  put "a1" "line_infantry" "allied" "0201" { castings = 10 }

  run {
    orders = { french = "d1 besiege" }
    expect = { "places.0501.works" = 0, "places.0501.invested_days" = 0 }
  }
  expect "french" { report_has = "out of supply" }
}

case "abandoned works are lost" {
  covers   = ["7.3.2", "N14"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  place "0501" {
    works         = 20
    invested_days = 20
  }

  run {
    orders = { french = "d1 march to 0401" }
    expect = { "units.d1.at" = "0401", "places.0501.works" = 0, "places.0501.invested_days" = 0 }
  }
}

case "works are kept while the besieger only invests" {
  covers   = ["7.3.2", "N14"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  place "0501" { works = 20 }

  run {
    orders = { french = "d1 invest" }
    expect = { "places.0501.works" = 20 }
  }
}

case "a siege opens a breach on 10 or 11, and wins on 12" {
  covers   = ["U6"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  place "0501" { works = 28 }

  run {
    orders = { french = "d1 besiege" }
    dice   = { "siege/0501" = 9 }
    expect = { "places.0501.breach" = false }
  }
  run {
    dice   = { "siege/0501" = 10 }
    expect = { "places.0501.breach" = true }
  }
  run {
    dice   = { "siege/0501" = 11 }
    expect = { "places.0501.owner" = "allied" }
  }
  run {
    dice   = { "siege/0501" = 12 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "a siege train adds 1 to a siege" {
  covers   = ["U6"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  place "0501" { works = 28 }
  put "park" "siege_train" "french" "0501" { parent = "d1" }

  run {
    orders = { french = "d1 besiege" }
    dice   = { "siege/0501" = 8 }
    expect = { "places.0501.breach" = false }
  }
  run {
    dice   = { "siege/0501" = 9 }
    expect = { "places.0501.breach" = true }
  }
  run {
    dice   = { "siege/0501" = 10 }
    expect = { "places.0501.owner" = "allied" }
  }
  run {
    dice   = { "siege/0501" = 11 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "two full weeks add 2 to a siege" {
  covers   = ["U6"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  place "0501" {
    works      = 28
    siege_days = 14
  }

  run {
    orders = { french = "d1 besiege" }
    dice   = { "siege/0501" = 7 }
    expect = { "places.0501.breach" = false }
  }
  run {
    dice   = { "siege/0501" = 8 }
    expect = { "places.0501.breach" = true }
  }
  run {
    dice   = { "siege/0501" = 9 }
    expect = { "places.0501.owner" = "allied" }
  }
  run {
    dice   = { "siege/0501" = 10 }
    expect = { "places.0501.owner" = "french" }
  }
}

case "the seventh day after the works are done adds 1 to a siege" {
  covers   = ["U6"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  place "0501" {
    works      = 28
    siege_days = 5
  }

  run {
    orders = { french = "d1 besiege" }
    dice   = { "siege/0501" = 9 }
    expect = { "places.0501.breach" = false }
  }
  run {
    dice   = { "siege/0501" = 9 }
    expect = { "places.0501.breach" = true }
  }
  expect "allied" { report_has = "breach" }
}

case "a starving garrison adds 1 to a siege" {
  covers   = ["U6"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  place "0501" {
    works         = 28
    invested_days = 27
  }

  run {
    orders = { french = "d1 besiege" }
    dice   = { "siege/0501" = 9 }
    expect = { "places.0501.breach" = false }
  }
  run {
    dice   = { "siege/0501" = 9, "starvation/0501" = 6 }
    expect = { "places.0501.breach" = true }
  }
}

case "a besieger who beats off a relief goes on digging" {
  covers   = ["7.3.2", "N14"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 200 }
  put "a1" "line_infantry" "allied" "0701" { castings = 20 }

  run { orders = { french = "d1 besiege" } }
  run { orders = { allied = "a1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=12:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    expect  = { "places.0501.works" = 2 }
  }
}

case "a column that wins a battle on its way goes on to its siege" {
  covers   = ["5.3.2", "N14"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0201" { castings = 200 }
  put "a1" "line_infantry" "allied" "0301" { castings = 20 }

  run { orders = { french = "d1 besiege 0501" } }
  run {
    answers = { "battle/0301" = "winner=french ends=10:00 lost.a1=20" }
    expect  = { "units.d1.at" = "0501", "places.0501.works" = 1 }
  }
}
