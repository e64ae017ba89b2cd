# A referee's edit takes effect, with all that follows from it.

case "a bridge that is edited to be broken stops troops, and can be repaired" {
  covers   = ["N33", "5.4.1"]
  position = ["sides", "clear", "row", "road", "b_bridge"]
  put "d1" "line_infantry" "french" "0301" { castings = 100 }

  edit { set = { "links.0501-0601.broken" = true } }
  run {
    orders = { french = "d1 march to 0901" }
    expect = { "units.d1.at" = "0501", "links.0501-0601.bridge" = false }
  }
  run {
    orders = { french = "d1 repair" }
    turns  = 2
    expect = { "links.0501-0601.bridge" = true }
  }
}

case "so does one that the scenario says is broken" {
  covers   = ["N33", "5.4.1"]
  position = ["sides", "clear", "row", "road"]
  link "0501" "0601" {
    river  = true
    broken = true
  }
  put "d1" "line_infantry" "french" "0301" { castings = 100 }

  orders "french" {
    text  = "d1 march to 0901"
    warns = "no way"
  }
  run { expect = { "units.d1.at" = "0301", "links.0501-0601.bridge" = false } }
}

case "either of bridge and broken sets the other" {
  covers   = ["N33"]
  position = ["sides", "clear", "row", "road", "b_bridge"]

  edit { set = { "links.0501-0601.bridge" = false } }
  expect { status = { "links.0501-0601.broken" = true } }
  edit { set = { "links.0501-0601.broken" = false } }
  expect { status = { "links.0501-0601.bridge" = true } }
  edit { set = { "links.0501-0601.broken" = true } }
  edit { set = { "links.0501-0601.bridge" = true } }
  expect { status = { "links.0501-0601.broken" = false } }
  edit { set = { "links.0501-0601.bridge" = false, "links.0501-0601.broken" = false } }
  run {}
  edit { set = { "links.0101-0201.road" = false } }
  expect { status = { "links.0501-0601.bridge" = false, "links.0501-0601.broken" = false } }
}

case "troops on the bank see the edited bridge, and others do not" {
  covers   = ["N33", "N32"]
  position = ["sides", "clear", "row", "road", "b_bridge"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0901" { castings = 100 }

  edit { set = { "links.0501-0601.broken" = true } }
  expect "french" { status = { "links.0501-0601.bridge" = false } }
  expect "allied" { status = { "links.0501-0601.bridge" = true } }
}

case "a bridge where there is no river is warned of" {
  covers   = ["N33"]
  position = ["sides", "clear", "row", "road"]

  edit {
    set   = { "links.0501-0601.broken" = true }
    warns = "Set its river to true"
  }
}

case "a pontoon and its train are edited together" {
  covers   = ["N33", "11.1.1"]
  position = ["sides", "clear", "row", "m_river"]

  run { orders = { french = "boats lay pontoon" } }
  edit { set = { "links.0501-0601.pontoon" = false } }
  run {
    orders = { french = "boats march to 0401" }
    expect = { "units.boats.at" = "0401" }
  }
  edit { set = { "units.boats.at" = "0501", "units.boats.laid" = "0501-0601" } }
  expect { status = { "links.0501-0601.pontoon" = true } }
  edit { set = { "units.boats.at" = "0101" } }
  expect { status = { "links.0501-0601.pontoon" = false } }
  run {
    orders = { french = "boats march to 0201" }
    expect = { "units.boats.at" = "0201" }
  }
}

case "a ford that is edited as found can be used, until it is edited away" {
  covers   = ["N33", "N2"]
  position = ["sides", "clear", "row", "m_river"]
  put "hus" "light_cavalry" "french" "0501" {
    castings = 8
    size     = "regiment"
  }

  edit { set = { "links.0501-0601.found_by" = "french" } }
  run {
    orders = { french = "hus screen 0701" }
    expect = { "units.hus.at" = "0701" }
  }
  edit { set = { "links.0501-0601.ford" = false } }
  run {
    orders = { french = "hus screen 0401" }
    expect = { "units.hus.at" = "0601" }
  }
}

position "m_screened_road" {
  put "d1" "line_infantry" "french" "0901" { castings = 100 }
  put "hus" "light_cavalry" "allied" "0501" {
    castings = 8
    size     = "regiment"
  }
}

case "a screen that is removed no longer cuts the road" {
  covers   = ["N33", "N15"]
  position = ["sides", "clear", "row", "road", "b_french_source", "m_screened_road"]

  run {
    orders = { allied = "hus screen 0501, 0401" }
    expect = { "units.d1.unsupplied_days" = 1 }
  }
  edit { set = { "units.hus" = "none" } }
  run { expect = { "units.d1.unsupplied_days" = 0 } }
}

case "a screen that is put elsewhere no longer cuts the road" {
  covers   = ["N33", "N15"]
  position = ["sides", "clear", "row", "road", "b_french_source", "m_screened_road"]

  run {
    orders = { allied = "hus screen 0501, 0401" }
    expect = { "units.d1.unsupplied_days" = 1 }
  }
  edit { set = { "units.hus.at" = "2001" } }
  run { expect = { "units.d1.unsupplied_days" = 0 } }
}

case "a garrison that is put in the open is no longer inside" {
  covers   = ["N33"]
  position = ["sides", "clear", "row", "road", "b_walls"]

  edit { set = { "units.g.at" = "0901" } }
  expect { status = { "units.g.inside" = false } }
}

case "a unit that is put in a column gives up its own march" {
  covers   = ["N33", "N19"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "d2" "line_infantry" "french" "0701" { castings = 100 }

  run { orders = { french = "d1 march to 2401" } }
  edit { set = { "units.d1.parent" = "d2" } }
  run { expect = { "units.d1.at" = "0701" } }
}

case "a commander whose leader is removed goes on from his largest unit" {
  covers   = ["N33", "N21"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]

  edit { set = { "units.hq" = "none" } }
  expect { status = { "commanders.nap.leader" = "d1" } }
}

# A storm leaves 4.5 points.
case "edited weather is that of the coming day, and of that day only" {
  covers   = ["N33", "U10"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run {}
  edit { set = { "campaign.weather" = "storm" } }
  run {
    orders = { french = "d1 march to 2401" }
    expect = { "units.d1.at" = "0501", "campaign.weather" = "storm" }
  }
  run { expect = { "campaign.weather" = "clear" } }
}

case "so are edited mud and fog" {
  covers   = ["N33", "U10"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run { turns = 3 }
  edit { set = { "campaign.mud" = true, "campaign.fog" = true } }
  run {
    orders = { french = "d1 march to 2401" }
    expect = { "units.d1.at" = "0501", "campaign.fog" = true }
  }
}

case "a pontoon that is edited to be broken stops troops, and frees its train" {
  covers   = ["N33", "5.4.1"]
  position = ["sides", "clear", "row"]
  link "0501" "0601" { river = true }
  put "p1" "pontoon_train" "french" "0501" {}
  put "d1" "line_infantry" "french" "0501" { castings = 100 }

  run { orders = { french = "p1 lay pontoon to 0601" } }
  edit { set = { "links.0501-0601.broken" = true } }
  orders "french" {
    text  = "d1 march to 0801"
    warns = "no way"
  }
  run { expect = { "units.d1.at" = "0501", "units.p1" = { laid = null } } }
}
