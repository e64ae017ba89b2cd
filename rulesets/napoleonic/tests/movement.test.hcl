# The clock, allowances, terrain and rivers.

case "a turn is one day" {
  covers   = ["3.1", "4"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  expect { status = { date = "1813-05-01", time = "06:00", turn = 1 } }
  run { expect = { date = "1813-05-02", time = "06:00", turn = 2, "units.d1.at" = "0101" } }
}

case "each kind marches its allowance along a road" {
  covers   = ["5.1", "5.4.3", "N1"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "gd" "elite_infantry" "french" "0201" { castings = 100 }
  put "lc" "light_cavalry" "french" "0301" { castings = 8 }
  put "mc" "medium_cavalry" "french" "0401" { castings = 8 }
  put "hc" "heavy_cavalry" "french" "0501" { castings = 8 }
  put "fa" "foot_artillery" "french" "0601" { castings = 2 }
  put "ha" "horse_artillery" "french" "0701" { castings = 2 }

  run {
    orders = { french = "d1, gd, lc, mc, hc, fa, ha: march to 2401" }
    expect = {
      "units.d1.at" = "0701"
      "units.gd.at" = "1001"
      "units.lc.at" = "1501"
      "units.mc.at" = "1401"
      "units.hc.at" = "1501"
      "units.fa.at" = "1201"
      "units.ha.at" = "1701"
    }
  }
}

case "trains go 5 hexes, and leaders and couriers 15" {
  covers   = ["5.1"]
  position = ["sides", "clear", "row", "road"]
  put "st" "supply_train" "french" "0101" {}
  put "sg" "siege_train" "french" "0101" {}
  put "pt" "pontoon_train" "french" "0101" {}
  put "hq" "leader" "french" "0101" {}
  put "c1" "courier" "french" "0101" {}

  run {
    orders = { french = "st, sg, pt, hq, c1: march to 2401" }
    expect = {
      "units.st.at" = "0601"
      "units.sg.at" = "0601"
      "units.pt.at" = "0601"
      "units.hq.at" = "1601"
      "units.c1.at" = "1601"
    }
  }
}

case "a clear hex costs 1.5, and points left at dusk are lost" {
  covers   = ["5.4.3", "N1", "N3"]
  position = ["sides", "clear", "row"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "gd" "elite_infantry" "french" "0101" { castings = 100 }

  # 6 / 1.5 is 4 hexes a day. 8 / 1.5 is 5, so three days make 15 and not 16.
  run {
    orders = { french = "d1, gd: march to 2401" }
    expect = { "units.d1.at" = "0501", "units.gd.at" = "0601" }
  }
  run {
    turns  = 2
    expect = { "units.d1.at" = "1301", "units.gd.at" = "1601" }
  }
}

# Four strips of one terrain each, with gaps between them.
position "m_ground" {
  grid "hex" {
    legend = {
      c = { terrain = ["city"] }
      w = { terrain = ["woods"] }
      r = { terrain = ["rough"] }
      x = { terrain = ["woods", "rough"] }
    }
    rows = ["cccccccccc", "          ", "wwwwwwwwww", "          ", "rrrrrrrrrr", "          ", "xxxxxxxxxx"]
  }
}

case "a city costs 1.5, woods 2, rough 3, and wooded rough 5" {
  covers   = ["2", "5.4.2", "5.4.3", "N2"]
  position = ["sides", "clear", "m_ground"]
  put "h1" "light_cavalry" "french" "0101" { castings = 8 }
  put "h2" "light_cavalry" "french" "0103" { castings = 8 }
  put "h3" "light_cavalry" "french" "0105" { castings = 8 }
  put "h4" "light_cavalry" "french" "0107" { castings = 8 }

  run {
    orders = { french = ["h1 march to 1001", "h2 march to 1003", "h3 march to 1005", "h4 march to 1007"] }
    expect = { "units.h1.at" = "0901", "units.h2.at" = "0703", "units.h3.at" = "0505", "units.h4.at" = "0307" }
  }
}

case "a road's cost replaces the terrain's" {
  covers   = ["5.4.3", "N2"]
  position = ["sides", "clear", "row", "road"]
  place "0201" { terrain = ["woods", "rough"] }
  place "0301" { terrain = ["city"] }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = "d1 march to 2401" }
    expect = { "units.d1.at" = "0701" }
  }
}

case "the day's first hex is allowed whatever it costs" {
  covers   = ["5.3.6", "5.4.2", "N1"]
  position = ["sides", "clear", "row"]
  place "0201" { terrain = ["city", "woods", "rough"] }
  place "0401" { terrain = ["city", "woods", "rough"] }
  put "st" "supply_train" "french" "0101" {}

  # 6.5 points against 5. On the second day the dear hex is not the first.
  run {
    orders = { french = "st march to 0501" }
    expect = { "units.st.at" = "0201" }
  }
  run { expect = { "units.st.at" = "0301" } }
  run { expect = { "units.st.at" = "0401" } }
}

case "a march takes the cheapest way, unless another is named" {
  covers   = ["5.6", "N2"]
  position = ["sides", "clear", "plain"]
  route {
    road    = true
    through = ["0101", "0102", "0202", "0302", "0401", "0501"]
  }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "d2" "line_infantry" "french" "0101" { castings = 100 }

  # By road and then clear, 5 + 1.5 is over 6. By 0201, 0302 and the road, 1.5 + 1.5 + 1 + 1.5 reaches 0502.
  run {
    orders = { french = ["d1 march to 0502", "d2 march to 0601 via 0102, 0202, 0501"] }
    expect = { "units.d1.at" = "0502", "units.d2.at" = "0501" }
  }
}

case "a river without a bridge stops even the first hex" {
  covers   = ["5.4.1", "5.3.6", "N1"]
  position = ["sides", "clear", "row"]
  link "0101" "0201" { river = true }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  orders "french" {
    text  = "d1 march to 0201"
    warns = "only by a bridge"
  }
  run { expect = { "units.d1.at" = "0101" } }
}

case "a road bridges a river at no cost" {
  covers   = ["5.4.1", "N2"]
  position = ["sides", "clear", "row", "road"]
  link "0201" "0301" { river = true }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = "d1 march to 2401" }
    expect = { "units.d1.at" = "0701" }
  }
}

case "a march goes round by the bridge" {
  covers   = ["5.4.1", "3.2"]
  position = ["sides", "clear", "plain"]
  link "0101" "0201" { river = true }
  link "0102" "0201" {
    river  = true
    bridge = true
  }
  put "st" "supply_train" "french" "0101" {}

  # 0102, 0201 and 0301 take 4.5 of its 5 points.
  run {
    orders = { french = "st march to 0401 via 0201, 0301" }
    expect = { "units.st.at" = "0301" }
  }
}

case "a broken bridge is learnt of at the river" {
  covers   = ["5.4.1", "N2", "N8"]
  position = ["sides", "clear", "row", "road"]
  link "0301" "0401" { river = true }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  edit { set = { "links.0301-0401.bridge" = false } }
  run {
    orders = { french = "d1 march to 0701" }
    expect = { "units.d1.at" = "0301" }
  }
  expect "french" {
    status     = { "links.0301-0401.bridge" = false }
    report_has = "the river cannot be crossed"
  }
  expect "allied" { status = { "links.0301-0401.bridge" = true } }
}

case "friends are passed through freely" {
  covers   = ["5.3.5"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "d2" "line_infantry" "french" "0301" { castings = 100 }
  put "d3" "line_infantry" "french" "0301" { castings = 100 }
  put "d4" "line_infantry" "french" "0301" { castings = 100 }
  put "d5" "line_infantry" "french" "0301" { castings = 100 }

  run {
    orders = { french = "d1 march to 2401" }
    expect = { "units.d1.at" = "0701" }
  }
}

case "a march stops in the enemy's hex" {
  covers   = ["5.3.1", "N1"]
  position = ["sides", "clear", "row", "road"]
  put "gd" "elite_infantry" "french" "0101" { castings = 100 }
  put "a1" "line_infantry" "allied" "0401" { castings = 100 }

  # Three hexes at an hour and a half each.
  run {
    orders = { french = "gd march to 0901" }
    expect = { "units.gd.at" = "0401", "waiting.battle/0401.facts.time" = "10:30" }
  }
}

case "both sides move at once, and a unit is in its old hex until it has paid" {
  covers   = ["4", "N1"]
  position = ["sides", "clear", "row", "road"]
  put "lc" "light_cavalry" "french" "0101" { castings = 50 }
  put "a1" "line_infantry" "allied" "0401" { castings = 100 }

  # The foot enter 0501 at 08:00 and would leave it at 10:00. The horse reach it then, and 0601 at 11:00.
  run {
    orders = { french = "lc march to 1201", allied = "a1 march to 1201" }
    expect = { "waiting.battle/0601.facts.time" = "11:00" }
  }
}

case "head on, the first to finish enters" {
  covers   = ["N5"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 200 }
  put "a1" "elite_infantry" "allied" "0201" { castings = 100 }

  run {
    orders = { french = "d1 march to 0201", allied = "a1 march to 0101" }
    expect = { "waiting.battle/0101.facts.time" = "07:30" }
  }
}

case "head on at one instant, the faster enters" {
  covers   = ["N5"]
  position = ["sides", "clear", "row"]
  place "0101" { terrain = ["rough"] }
  put "d1" "line_infantry" "french" "0101" { castings = 200 }
  put "a1" "light_cavalry" "allied" "0201" { castings = 20 }

  # 1.5 of 6 points and 3 of 12 are both three hours.
  run {
    orders = { french = "d1 march to 0201", allied = "a1 march to 0101" }
    expect = { "waiting.battle/0101.facts.time" = "09:00" }
  }
}

case "head on at one speed, the larger enters" {
  covers   = ["N5"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "a1" "line_infantry" "allied" "0201" { castings = 101 }

  run {
    orders = { french = "d1 march to 0201", allied = "a1 march to 0101" }
    expect = { "waiting.battle/0101.facts.time" = "08:00" }
  }
}

case "head on between equals, the higher die enters" {
  covers   = ["N5"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "a1" "line_infantry" "allied" "0201" { castings = 100 }

  run {
    orders = { french = "d1 march to 0201", allied = "a1 march to 0101" }
    dice   = { "head_on/french" = 4, "head_on/allied" = 3 }
    expect = { "waiting.battle/0201.facts.time" = "08:00" }
  }
}
