# Units that march together.

case "a column goes at its slowest unit's rate" {
  covers   = ["N3"]
  position = ["sides", "clear", "row", "road"]
  put "lc" "light_cavalry" "french" "0101" { castings = 8 }
  put "gd" "elite_infantry" "french" "0101" {
    castings = 100
    parent   = "lc"
  }
  put "hq" "leader" "french" "0101" { parent = "lc" }

  run {
    orders = { french = "lc march to 2401" }
    expect = { "units.lc.at" = "0901", "units.gd.at" = "0901", "units.hq.at" = "0901" }
  }
}

case "a train three parents deep slows the whole column" {
  covers   = ["N3", "N19"]
  position = ["sides", "clear", "row", "road"]
  put "hq" "leader" "french" "0101" {}
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    parent   = "hq"
  }
  put "fa" "foot_artillery" "french" "0101" {
    castings = 2
    parent   = "d1"
  }
  put "st" "supply_train" "french" "0101" { parent = "fa" }

  run {
    orders = { french = "hq march to 2401" }
    expect = { "units.hq.at" = "0601", "units.d1.at" = "0601", "units.fa.at" = "0601", "units.st.at" = "0601" }
  }
}

case "parents go no more than three deep" {
  covers   = ["N19"]
  position = ["sides", "clear", "row", "road"]
  refused  = "three deep"
  put "hq" "leader" "french" "0101" {}
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    parent   = "hq"
  }
  put "d2" "line_infantry" "french" "0101" {
    castings = 100
    parent   = "d1"
  }
  put "fa" "foot_artillery" "french" "0101" {
    castings = 2
    parent   = "d2"
  }
  put "st" "supply_train" "french" "0101" { parent = "fa" }
}

case "a parent is of the same side" {
  covers   = ["N19"]
  position = ["sides", "clear", "row", "road"]
  refused  = "same side"
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    parent   = "a1"
  }
}

case "an order stands until it is done or replaced" {
  covers   = ["N3", "5.6"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "d2" "line_infantry" "french" "0101" { castings = 100 }
  put "d3" "line_infantry" "french" "0101" { castings = 100 }

  run { orders = { french = ["d1 march to 1501", "d2 march to 1501", "d3 march to 1501"] } }
  run {
    orders = { french = ["d2 hold", "d3 no orders"] }
    expect = { "units.d1.at" = "1301", "units.d2.at" = "0701", "units.d3.at" = "1301" }
  }
  run {
    turns  = 2
    expect = { "units.d1.at" = "1501", "units.d2.at" = "0701", "units.d3.at" = "1501" }
  }
}

position "m_column" {
  put "lc" "light_cavalry" "french" "0101" { castings = 8 }
  put "st" "supply_train" "french" "0101" { parent = "lc" }
}

case "a march of its own takes a unit out of its column" {
  covers   = ["N19"]
  position = ["sides", "clear", "row", "road", "m_column"]

  orders "french" {
    text  = ["lc march to 2401", "st march to 0301"]
    warns = "takes st away from lc"
  }
  run { expect = { "units.lc.at" = "1301", "units.st.at" = "0301", "units.st.parent" = null } }
}

case "a detached unit stays, and the column speeds up at once" {
  covers   = ["N19"]
  position = ["sides", "clear", "row", "road", "m_column"]

  run {
    orders = { french = ["lc march to 2401", "st detach"] }
    expect = { "units.lc.at" = "1301", "units.st.at" = "0101", "units.st.parent" = null }
  }
}

case "a parent may detach a unit and march the same day" {
  covers   = ["N19"]
  position = ["sides", "clear", "row", "road", "m_column"]

  run {
    orders = { french = ["lc detach st", "lc march to 2401"] }
    expect = { "units.lc.at" = "1301", "units.st.at" = "0101" }
  }
}

case "a unit that follows nobody cannot detach" {
  covers   = ["N19"]
  position = ["sides", "clear", "row", "road", "m_column"]

  orders "french" {
    text    = "lc detach"
    refused = "does not march with"
  }
}

case "two units cannot follow each other" {
  covers   = ["N19"]
  position = ["sides", "clear", "row", "road", "m_column"]

  orders "french" {
    text    = "lc join st"
    refused = "cannot march with"
  }
}

case "a unit joins another in its hex, and marches with it that day" {
  covers   = ["N19", "N3"]
  position = ["sides", "clear", "row", "road"]
  put "lc" "light_cavalry" "french" "0101" { castings = 8 }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = ["lc march to 2401", "d1 join lc"] }
    expect = { "units.lc.at" = "0701", "units.d1.at" = "0701", "units.d1.parent" = "lc" }
  }
}

case "a unit goes to the one that it is to join" {
  covers   = ["N19"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0901" { castings = 100 }
  put "st" "supply_train" "french" "0101" {}

  run {
    orders = { french = "st join d1" }
    expect = { "units.st.at" = "0601" }
  }
  run { expect = { "units.st.at" = "0901" } }
  run {
    orders = { french = "d1 march to 2401" }
    expect = { "units.st.at" = "1401", "units.d1.at" = "1401" }
  }
}

case "a unit apart from its parent goes after it, and does not slow it" {
  covers   = ["N19"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "st" "supply_train" "french" "0101" { parent = "d1" }

  run {
    orders = { french = "d1 march to 1101" }
    expect = { "units.d1.at" = "1101" }
  }
  run {
    turns  = 2
    expect = { "units.st.at" = "1101" }
  }
}

case "a unit that meets its parent on the way falls in" {
  covers   = ["N19"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0901" { castings = 100 }
  put "lc" "light_cavalry" "french" "0101" {
    castings = 8
    parent   = "d1"
  }

  # The horse make for 0901, and meet the foot on the road.
  run {
    orders = { french = "d1 march to 0101" }
    expect = { "units.d1.at" = "0301", "units.lc.at" = "0301" }
  }
}

case "troops who follow a leader that is lost march alone" {
  covers   = ["N19"]
  position = ["sides", "clear", "row", "road"]
  put "hq" "leader" "french" "0301" {}
  put "d1" "line_infantry" "french" "1501" {
    castings = 100
    parent   = "hq"
  }
  put "a1" "light_cavalry" "allied" "0201" { castings = 8 }

  run {
    orders = { allied = "a1 march to 0301" }
    expect = { "units.d1.parent" = null }
  }
  expect { absent = "units.hq" }
}

case "marching troops see nothing outside their hex" {
  covers   = ["N27", "5.5"]
  position = ["sides", "clear", "plain"]
  put "d1" "line_infantry" "french" "0301" { castings = 100 }
  put "a1" "line_infantry" "allied" "0403" {
    castings = 100
    name     = "Yorck"
  }

  run {
    orders = { french = "d1 march to 0305" }
    expect = { "units.d1.at" = "0305" }
  }
  expect "french" {
    absent       = ["sightings.0", "units.a1"]
    report_lacks = "Yorck"
  }
  expect "allied" { absent = ["sightings.0", "units.d1"] }
}

case "a cautious column stops short of the enemy" {
  covers   = ["N27"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" {
    castings = 137
    name     = "Yorck"
  }

  run {
    orders = { french = "d1 march to 0901, halt if the enemy is seen" }
    expect = { "units.d1.at" = "0401", turn = 2 }
  }
  expect "french" {
    status       = { "sightings.0" = { at = "0501", arms = ["infantry"], strength = null } }
    report_lacks = ["Yorck", "137"]
  }
  expect "allied" { absent = "sightings.0" }
  run { expect = { "units.d1.at" = "0401" } }
}

case "a cautious column stops on entering a hex beside the enemy" {
  covers   = ["N27"]
  position = ["sides", "clear", "plain"]
  put "d1" "line_infantry" "french" "0301" { castings = 100 }
  put "a1" "line_infantry" "allied" "0403" { castings = 100 }

  run {
    orders = { french = "d1 march to 0305, halt if the enemy is seen" }
    expect = { "units.d1.at" = "0303" }
  }
}

case "a cautious column may march away from an enemy beside it" {
  covers   = ["N27"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0201" { castings = 100 }
  put "a1" "line_infantry" "allied" "0101" { castings = 100 }

  run {
    orders = { french = "d1 march to 0801, halt if the enemy is seen" }
    expect = { "units.d1.at" = "0801" }
  }
}

case "a cautious column halts when the enemy takes the hex ahead" {
  covers   = ["N27"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "a1" "light_cavalry" "allied" "0301" { castings = 20 }

  run {
    orders = { french = "d1 march to 0501, halt if the enemy is seen", allied = "a1 march to 0201" }
    expect = { "units.d1.at" = "0101", "units.a1.at" = "0201", turn = 2 }
  }
}

case "a unit in a column that is told to rest does not march" {
  covers   = ["5.6", "N19"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "d2" "line_infantry" "french" "0101" {
    castings   = 80
    parent     = "d1"
    stragglers = 20
  }

  run {
    orders = { french = ["d1 march to 2401", "d2 rest"] }
    expect = { "units.d2.at" = "0101", "units.d2.castings" = 90 }
  }
}
