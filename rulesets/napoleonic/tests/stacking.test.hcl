# How many may spend the night in a hex.

position "m_three_divisions" {
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "d2" "line_infantry" "french" "0501" { castings = 100 }
  put "d3" "line_infantry" "french" "0501" { castings = 100 }
}

case "four divisions may end the day in a hex" {
  covers   = ["6", "N6"]
  position = ["sides", "clear", "row", "road", "m_three_divisions"]
  put "d4" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = "d4 march to 0501" }
    expect = { "units.d4.at" = "0501" }
  }
}

case "the latest arrival goes back, and tries again next day" {
  covers   = ["6", "N6"]
  position = ["sides", "clear", "row", "road", "m_three_divisions"]
  put "late" "line_infantry" "french" "0101" { castings = 100 }
  put "early" "line_infantry" "french" "0701" { castings = 100 }

  run {
    orders = { french = "late, early: march to 0501" }
    expect = { "units.early.at" = "0501", "units.late.at" = "0401" }
  }
  expect "french" { report_has = "no room at 0501" }
  run { expect = { "units.late.at" = "0401" } }
  run {
    orders = { french = "d1 march to 0601" }
    expect = { "units.late.at" = "0501" }
  }
}

case "a brigade is a half and a regiment a quarter" {
  covers   = ["N6"]
  position = ["sides", "clear", "row", "road", "m_three_divisions"]
  put "b1" "line_infantry" "french" "0401" {
    castings = 50
    size     = "brigade"
  }
  put "r1" "line_infantry" "french" "0301" {
    castings = 20
    size     = "regiment"
  }
  put "r2" "line_infantry" "french" "0201" {
    castings = 20
    size     = "regiment"
  }
  put "r3" "line_infantry" "french" "0101" {
    castings = 20
    size     = "regiment"
  }

  run {
    orders = { french = "b1, r1, r2, r3: march to 0501" }
    expect = { "units.b1.at" = "0501", "units.r1.at" = "0501", "units.r2.at" = "0501", "units.r3.at" = "0401" }
  }
}

case "trains and leaders take no room" {
  covers   = ["N6"]
  position = ["sides", "clear", "row", "road", "m_three_divisions"]
  put "d4" "line_infantry" "french" "0401" { castings = 100 }
  put "st" "supply_train" "french" "0101" {}
  put "pt" "pontoon_train" "french" "0101" {}
  put "hq" "leader" "french" "0101" {}

  run {
    orders = { french = "d4, st, pt, hq: march to 0501" }
    expect = { "units.d4.at" = "0501", "units.st.at" = "0501", "units.pt.at" = "0501", "units.hq.at" = "0501" }
  }
}

case "a garrison is counted apart" {
  covers   = ["N6"]
  position = ["sides", "clear", "row", "road", "m_three_divisions"]
  place "0501" {
    fortress = 2
    owner    = "french"
  }
  put "g1" "line_infantry" "french" "0501" {
    castings = 50
    inside   = true
  }
  put "d4" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = "d4 march to 0501" }
    expect = { "units.d4.at" = "0501" }
  }
}

case "a column goes back whole" {
  covers   = ["N6", "N3"]
  position = ["sides", "clear", "row", "road", "m_three_divisions"]
  put "d4" "line_infantry" "french" "0101" { castings = 100 }
  put "b1" "line_infantry" "french" "0101" {
    castings = 50
    size     = "brigade"
    parent   = "d4"
  }

  run {
    orders = { french = "d4 march to 0501" }
    expect = { "units.d4.at" = "0401", "units.b1.at" = "0401" }
  }
}

case "a unit goes back past a hex that is also full" {
  covers   = ["N6"]
  position = ["sides", "clear", "row", "road"]
  options { stacking = 1 }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "d2" "line_infantry" "french" "0401" { castings = 100 }
  put "d3" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = "d3 march to 0501" }
    expect = { "units.d3.at" = "0301" }
  }
}

case "a unit that only pauses in a full hex goes on from where it slept" {
  covers   = ["N6", "5.3.5"]
  position = ["sides", "clear", "row", "road"]
  options { stacking = 1 }
  put "d1" "line_infantry" "french" "0701" { castings = 100 }
  put "d2" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = "d2 march to 2401" }
    expect = { "units.d2.at" = "0601" }
  }
  run { expect = { "units.d2.at" = "1201" } }
}

case "two that are turned away do not crowd the hex behind" {
  covers   = ["N6"]
  position = ["sides", "clear", "row", "road"]
  options { stacking = 1 }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "d2" "line_infantry" "french" "0201" { castings = 100 }
  put "d3" "line_infantry" "french" "0101" { castings = 100 }

  # The later, d3, goes back first and takes 0401.
  run {
    orders = { french = "d2, d3: march to 0501" }
    expect = { "units.d1.at" = "0501", "units.d3.at" = "0401", "units.d2.at" = "0301" }
  }
}

case "a battlefield is exempt that night" {
  covers   = ["N6"]
  position = ["sides", "clear", "row", "road"]
  options { stacking = 1 }
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "d2" "line_infantry" "french" "0401" {
    castings = 100
    parent   = "d1"
  }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    expect  = { turn = 2, "units.d1.at" = "0501", "units.d2.at" = "0501" }
  }
}

case "a unit whose starting hex has been filled does not stay in a crowd" {
  covers   = ["6", "N6"]
  position = ["sides", "clear", "row", "road"]
  options { stacking = 1 }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "d2" "line_infantry" "french" "0401" { castings = 100 }
  put "d3" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = ["d2 march to 0501", "d3 march to 0401"] }
    expect = { "units.d1.at" = "0501", "units.d2.at" = "0401", "units.d3.at" = "0301" }
  }
}

case "the exemption of a battlefield lasts one night" {
  covers   = ["6", "N6"]
  position = ["sides", "clear", "row", "road"]
  options { stacking = 1 }
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "d2" "line_infantry" "french" "0301" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }

  run { orders = { french = "d1, d2: march to 0501" } }
  run { answers = { "battle/0501" = "winner=french" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    expect  = { turn = 2, "units.d1.at" = "0501", "units.d2.at" = "0501" }
  }
  run { expect = { "units.d1.at" = "0501", "units.d2.at" = "0401" } }
}

case "the last of five divisions to join a column sleeps a hex behind it" {
  covers   = ["6", "N6", "N19"]
  position = ["sides", "clear", "row", "road"]
  put "chief" "line_infantry" "french" "0501" { castings = 100 }
  put "d1" "line_infantry" "french" "0301" { castings = 100 }
  put "d2" "line_infantry" "french" "0301" { castings = 100 }
  put "d3" "line_infantry" "french" "0301" { castings = 100 }
  put "d4" "line_infantry" "french" "0301" { castings = 100 }

  run {
    orders = { french = "d1, d2, d3, d4: join chief" }
    expect = { "units.d3.at" = "0501", "units.d4.at" = "0401", "units.d4.parent" = "chief" }
  }
  run { expect = { "units.d4.at" = "0401" } }
}

case "a column of six divisions marches at its full rate, and camps along its road" {
  covers   = ["6", "N6", "N3"]
  position = ["sides", "clear", "row", "road"]
  put "chief" "line_infantry" "french" "0201" { castings = 100 }
  put "d1" "line_infantry" "french" "0201" {
    castings = 100
    parent   = "chief"
  }
  put "d2" "line_infantry" "french" "0201" {
    castings = 100
    parent   = "chief"
  }
  put "d3" "line_infantry" "french" "0201" {
    castings = 100
    parent   = "chief"
  }
  put "d4" "line_infantry" "french" "0201" {
    castings = 100
    parent   = "chief"
  }
  put "d5" "line_infantry" "french" "0201" {
    castings = 100
    parent   = "chief"
  }

  run {
    orders = { french = "chief march to 2401" }
    expect = { "units.chief.at" = "0801", "units.d3.at" = "0801", "units.d4.at" = "0701", "units.d5.at" = "0701" }
  }
  run { expect = { "units.chief.at" = "1401", "units.d3.at" = "1401" } }
}

case "a reinforcement that finds its hex full sleeps in the next" {
  covers   = ["6", "N6", "8.1"]
  position = ["sides", "clear", "row", "road"]
  put "fresh" "line_infantry" "french" "0101" {
    castings = 100
    arrives  = "1813-05-02"
  }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "d2" "line_infantry" "french" "0101" { castings = 100 }
  put "d3" "line_infantry" "french" "0101" { castings = 100 }
  put "d4" "line_infantry" "french" "0101" { castings = 100 }

  run {
    turns  = 2
    expect = { "units.fresh.at" = "0201", "units.d4.at" = "0101" }
  }
  expect "french" { report_has = "no room at 0101" }
}

case "a crowd that no neighbouring hex can take goes further" {
  covers   = ["6", "N6"]
  position = ["sides", "clear", "row", "road"]
  options { stacking = 1 }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "d2" "line_infantry" "french" "0101" { castings = 100 }
  put "d3" "line_infantry" "french" "0101" { castings = 100 }

  run { expect = { "units.d1.at" = "0101", "units.d3.at" = "0201", "units.d2.at" = "0301" } }
}

case "a garrison that comes out into a full hex does not stay there" {
  covers   = ["6", "N6"]
  position = ["sides", "clear", "row", "road", "m_three_divisions"]
  place "0501" {
    fortress = 2
    owner    = "french"
  }
  put "d4" "line_infantry" "french" "0501" { castings = 100 }
  put "g1" "line_infantry" "french" "0501" {
    castings = 100
    inside   = true
  }

  run {
    orders = { french = "g1 sortie" }
    expect = { "units.d4.at" = "0501", "units.g1.at" = "0401" }
  }
}

case "nobody goes back through an enemy who has come up behind" {
  covers   = ["5.3.1", "N6"]
  position = ["sides", "clear", "row", "road"]
  options { stacking = 1 }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "d2" "line_infantry" "french" "0301" { castings = 100 }
  put "a1" "line_infantry" "allied" "0101" { castings = 100 }

  run {
    orders = { french = "d2 march to 0501", allied = "a1 march to 0401" }
    expect = { "units.a1.at" = "0401", "units.d2.at" = "0601" }
  }
}

case "nobody goes back over a bridge that has been broken behind him" {
  covers   = ["5.4.1", "N6"]
  position = ["sides", "clear", "row", "road", "b_bridge"]
  options { stacking = 1 }
  put "d1" "line_infantry" "french" "0601" { castings = 100 }
  put "d2" "line_infantry" "french" "0501" { castings = 100 }

  run {
    orders = { french = ["d1 demolish to 0501", "d2 march to 0601"] }
    expect = { "units.d1.at" = "0601", "units.d2.at" = "0701" }
  }
}

case "a beaten army that crowds the hex to which it falls back spreads toward its supplies" {
  covers   = ["6", "N6"]
  position = ["sides", "clear", "row", "road", "b_allied_source"]
  options { stacking = 1 }
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }
  put "a2" "line_infantry" "allied" "0501" { castings = 100 }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    expect  = { "units.a1.at" = "0601", "units.a2.at" = "0701" }
  }
}

case "a column too large for any hex still gives way to those who were there first" {
  covers   = ["6", "N6"]
  position = ["sides", "clear", "row", "road", "m_three_divisions"]
  put "chief" "line_infantry" "french" "0201" { castings = 100 }
  put "e1" "line_infantry" "french" "0201" {
    castings = 100
    parent   = "chief"
  }
  put "e2" "line_infantry" "french" "0201" {
    castings = 100
    parent   = "chief"
  }
  put "e3" "line_infantry" "french" "0201" {
    castings = 100
    parent   = "chief"
  }
  put "e4" "line_infantry" "french" "0201" {
    castings = 100
    parent   = "chief"
  }

  run {
    orders = { french = "chief march to 0501" }
    expect = { "units.d3.at" = "0501", "units.e4.at" = "0401", "units.chief.at" = "0301", "units.e3.at" = "0301" }
  }
}
