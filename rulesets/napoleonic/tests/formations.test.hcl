# Corps and armies: their orders, and their order of battle.

# Two divisions and a regiment of hussars.
position "f_corps" {
  put "corps" "formation" "french" "0101" { rating = 1 }
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    parent   = "corps"
  }
  put "d2" "line_infantry" "french" "0101" {
    castings = 80
    parent   = "corps"
  }
  put "hus" "light_cavalry" "french" "0101" {
    castings = 8
    size     = "regiment"
    parent   = "corps"
  }
}

case "a corps marches at the pace of its slowest member, and is reported with its totals" {
  covers   = ["N46"]
  position = ["sides", "clear", "row", "road", "f_corps"]

  run {
    orders = { french = "corps march to 2401" }
    expect = {
      "units.corps.at"       = "0701"
      "units.d2.at"          = "0701"
      "units.hus.at"         = "0701"
      "units.corps.castings" = 0
    }
  }
  expect "french" { status = { "units.corps" = { total_castings = 188, members = ["d1", "d2", "hus"] } } }
  expect "french" { report_has = ["corps (188) at 0701: corps of 180 foot and 8 horse, rated 1", "- d1 (100)"] }
  expect "allied" { absent = "units.corps" }
}

case "an order of battle goes from army to battalion" {
  covers   = ["N46"]
  position = ["sides", "clear", "row", "road", "f_corps"]
  put "army" "formation" "french" "0101" { level = "army" }
  put "wing" "formation" "french" "0101" {
    parent = "army"
    level  = "wing"
  }
  put "bde" "line_infantry" "french" "0101" {
    castings = 20
    parent   = "d1"
    size     = "brigade"
  }
  put "bn" "line_infantry" "french" "0101" {
    castings = 10
    parent   = "bde"
    size     = "battalion"
  }
  put "wagons" "supply_train" "french" "0101" { parent = "bn" }

  edit {
    set = { "units.corps.parent" = "wing" }
  }

  run {
    orders = { french = "army march to 2401" }
    expect = { "units.army.at" = "0601", "units.wagons.at" = "0601", "units.army.total_castings" = 218 }
  }
}

case "a corps passes an order to those who can carry it out, and a later one calls them back" {
  covers   = ["N46", "N47"]
  position = ["sides", "clear", "row", "road", "f_corps"]

  run {
    orders = { french = "corps screen 0501" }
    expect = {
      "units.hus.at"       = "0501"
      "units.hus.detached" = true
      "units.hus.parent"   = "corps"
      "units.d1.at"        = "0101"
      "units.corps.at"     = "0101"
    }
  }
  expect "french" { report_has = "Passed to hus" }
  run {
    orders = { french = "corps march to 0701" }
    expect = { "units.hus.at" = "0701", "units.hus.detached" = false, "units.corps.at" = "0701" }
  }
}

case "a corps is refused an order that none of its members could take" {
  covers   = ["N46"]
  position = ["sides", "clear", "row", "road", "f_corps"]

  orders "french" {
    text    = "corps load"
    refused = "has no unit that can be ordered to load"
  }
  orders "french" {
    text    = "corps screen 0201, 0401"
    refused = "must touch"
  }
}

case "a corps entrenches as one" {
  covers   = ["N46"]
  position = ["sides", "clear", "row", "road", "f_corps"]

  run {
    orders = { french = "corps entrench" }
    expect = { "units.d1.entrenched" = true, "units.d2.entrenched" = true, "units.d1.detached" = false }
  }
}

case "a corps that sends off all its troops rides with them" {
  covers   = ["N49"]
  position = ["sides", "clear", "row", "road"]
  put "horse" "formation" "french" "0101" {}
  put "hus" "light_cavalry" "french" "0101" {
    castings = 8
    parent   = "horse"
  }

  run {
    orders = { french = "horse screen 0501" }
    expect = { "units.hus.at" = "0501", "units.horse.at" = "0501" }
  }
}

case "a member with an order of its own is detached, and comes back by joining" {
  covers   = ["N47"]
  position = ["sides", "clear", "row", "road", "f_corps"]

  orders "french" {
    text  = ["corps march to 0401", "d1 march to 0201"]
    warns = "away from"
  }
  run {
    expect = {
      "units.d1.at"       = "0201"
      "units.d1.parent"   = "corps"
      "units.d1.detached" = true
      "units.corps.at"    = "0401"
    }
  }
  run {
    expect = { "units.d1.at" = "0201" }
  }
  run {
    orders = { french = "d1 rejoin corps" }
    expect = { "units.d1.at" = "0401", "units.d1.detached" = false }
  }
}

case "a later order to the corps calls in a member that rests, but not one that screens" {
  covers   = ["N47"]
  position = ["sides", "clear", "row", "road", "f_corps"]

  run {
    orders = { french = ["d1 rest", "hus screen 0301"] }
    expect = { "units.d1.detached" = true }
  }
  run {
    orders = { french = "corps march to 0601" }
    expect = {
      "units.d1.at"        = "0601"
      "units.d1.detached"  = false
      "units.hus.at"       = "0301"
      "units.hus.detached" = true
    }
  }
}

# Five hexes take an aide four hours, which leaves time for four. Six take him 4.8, which leaves time for three.
case "a member that is called back waits for the aide" {
  covers   = ["N47"]
  position = ["sides", "clear", "row", "road", "f_corps"]

  orders "french" {
    text  = "d1 march to 0601"
    warns = "away from"
  }
  run {
    expect = { "units.d1.at" = "0601" }
  }
  run {
    orders = { french = "corps march to 0201" }
    expect = { "units.corps.at" = "0201", "units.d1.at" = "0201" }
  }
  orders "french" {
    text  = "d1 march to 0801"
    warns = "away from"
  }
  run {
    expect = { "units.d1.at" = "0801" }
  }
  run {
    orders = { french = "corps march to 0101" }
    expect = { "units.d1.at" = "0501" }
  }
}

case "join and detach are transfers" {
  covers   = ["N47"]
  position = ["sides", "clear", "row", "road", "f_corps"]
  put "other" "formation" "french" "0301" {}

  run {
    orders = { french = ["d1 join other", "d2 detach"] }
    expect = {
      "units.d1.parent"            = "other"
      "units.d1.at"                = "0301"
      "units.d2.parent"            = null
      "units.corps.total_castings" = 8
    }
  }
  run {
    orders = { french = "corps join other" }
    expect = { "units.corps.parent" = "other", "units.hus.parent" = "corps", "units.hus.at" = "0301" }
  }
}

case "no order or edit makes a circle" {
  covers   = ["N47"]
  position = ["sides", "clear", "row", "road", "f_corps"]

  orders "french" {
    text    = "corps join d1"
    refused = "circle"
  }
  edit {
    set     = { "units.corps.parent" = "d1" }
    refused = "corps is under d1, which is under corps"
  }
  edit {
    set     = { "units.corps.parent" = "corps" }
    refused = "circle"
  }
  edit {
    set     = { "units.d1.side" = "allied" }
    refused = "same side"
  }
  expect { status = { "units.corps.parent" = null, "units.d1.side" = "french" } }
}

case "two corps that join each other on one day make no circle" {
  covers   = ["N47"]
  position = ["sides", "clear", "row", "road", "f_corps"]
  put "other" "formation" "french" "0101" {}

  run {
    orders = { french = ["corps join other", "other join corps"] }
    expect = { "units.corps.parent" = "other", "units.other.parent" = null }
  }
}

case "a scenario with a circle of parents is refused" {
  covers   = ["N47"]
  position = ["sides", "clear", "row", "road"]
  refused  = "a is under b, which is under a"
  put "a" "formation" "french" "0101" { parent = "b" }
  put "b" "formation" "french" "0101" { parent = "a" }
}

case "a formation has no figures" {
  covers   = ["N46"]
  position = ["sides", "clear", "row", "road"]
  refused  = "no figures of its own"
  put "a" "formation" "french" "0101" { castings = 200 }
}

case "a parent's name means that of the unit's own side" {
  covers   = ["N46"]
  position = ["sides", "clear", "row", "road"]
  put "theirs" "formation" "allied" "2401" { name = "I Corps" }
  put "ours" "formation" "french" "0101" { name = "I Corps" }
  put "a1" "line_infantry" "allied" "2401" {
    castings = 100
    parent   = "I Corps"
  }
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    parent   = "I Corps"
  }
  put "d2" "line_infantry" "french" "0101" { castings = 50 }

  expect { status = { "units.d1.parent" = "ours", "units.a1.parent" = "theirs" } }
  edit {
    set = { "units.d2.parent" = "I Corps" }
  }
  run {
    orders = { french = "I Corps: march to 0301" }
    expect = { "units.d2.at" = "0301", "units.theirs.at" = "2401" }
  }
}

case "the referee moves a corps whole" {
  covers   = ["N46"]
  position = ["sides", "clear", "row", "road", "f_corps"]

  edit {
    set = { "units.corps.at" = "0901" }
  }
  expect { status = { "units.d1.at" = "0901", "units.hus.at" = "0901" } }
}
