# Supply, fortresses, rivers and places among allies and neutrals; changes of relations; and who wins.

# The French cut the Prussians off from their own source.
position "two_sources" {
  place "0101" { source = "prussian" }
  place "2401" { source = "anglo" }
  put "d1" "line_infantry" "french" "0301" { castings = 100 }
  put "p1" "line_infantry" "prussian" "0601" { castings = 100 }
}

case "supply comes from an ally's source, through a neutral's troops and towns" {
  covers   = ["N40"]
  position = ["coalition", "clear", "row", "road", "two_sources"]
  place "1001" { owner = "saxon" }
  put "s1" "line_infantry" "saxon" "1001" { castings = 100 }
  put "a1" "line_infantry" "anglo" "1201" { castings = 100 }

  run { expect = { "units.p1.unsupplied_days" = 0 } }
  edit { set = { "sides.prussian.neutrals" = ["anglo", "saxon"] } }
  run { expect = { "units.p1.unsupplied_days" = 1 } }
}

# A point feeds four divisions.
case "an ally's depot or train feeds troops, and a neutral's does not" {
  covers   = ["N40"]
  position = ["coalition", "clear", "row", "road"]
  place "0101" { source = "prussian" }
  put "d1" "line_infantry" "french" "0201" { castings = 100 }
  put "p1" "line_infantry" "prussian" "0401" { castings = 100 }
  put "store" "depot" "anglo" "0601" { stock = 1 }
  put "p2" "line_infantry" "prussian" "2401" { castings = 100 }
  put "theirs" "supply_train" "saxon" "2401" { stock = 1 }
  put "wagons" "supply_train" "anglo" "2301" { stock = 1 }

  run {
    expect = {
      "units.store.stock"        = 0.75
      "units.wagons.stock"       = 0.75
      "units.theirs.stock"       = 1
      "units.p2.unsupplied_days" = 0
    }
  }
}

case "a train loads at an ally's source, and not at a neutral's" {
  covers   = ["N40"]
  position = ["coalition", "clear", "row", "road"]
  place "0101" { source = "anglo" }
  place "0301" { source = "saxon" }
  put "first" "supply_train" "prussian" "0101" {}
  put "second" "supply_train" "prussian" "0301" {}

  run {
    orders = { prussian = "first load" }
    expect = { "units.first.stock" = 5 }
  }
  orders "prussian" {
    text  = "second load"
    warns = "no source or depot"
  }
  run { expect = { "units.second.stock" = 0 } }
}

# Fortresses

position "british_fortress" {
  place "0501" {
    fortress = 2
    owner    = "anglo"
    value    = 3
  }
}

position "french_fortress" {
  place "0501" {
    fortress = 2
    owner    = "french"
  }
  put "g" "line_infantry" "french" "0501" {
    castings = 100
    inside   = true
  }
}

case "a fortress lets in an ally and not a neutral, and stays its owner's" {
  covers   = ["N41", "N43"]
  position = ["coalition", "clear", "row", "road", "british_fortress"]
  put "p1" "line_infantry" "prussian" "0401" { castings = 50 }
  put "s1" "line_infantry" "saxon" "0601" { castings = 50 }

  run {
    orders = { prussian = "p1 enter 0501", saxon = "s1 enter 0501" }
    expect = { "units.p1.inside" = true, "units.s1.inside" = false, "places.0501.owner" = "anglo" }
  }
  expect "saxon" { report_has = "is no ally of yours" }
}

case "a neutral's garrison stops no march, and cannot be assaulted" {
  covers   = ["N41"]
  position = ["coalition", "clear", "row", "road", "french_fortress"]
  put "s1" "line_infantry" "saxon" "0401" { castings = 100 }
  put "s2" "line_infantry" "saxon" "0401" { castings = 100 }

  run {
    orders = { saxon = ["s1 march to 0801", "s2 assault 0501"] }
    expect = { "units.s1.at" = "0801", "units.s2.castings" = 100, "places.0501.owner" = "french" }
  }
  expect "saxon" { report_has = "no enemy garrison" }
}

case "allies make up a siege's weight together" {
  covers   = ["N41"]
  position = ["coalition", "clear", "row", "road", "french_fortress"]
  put "a1" "line_infantry" "anglo" "0501" { castings = 60 }
  put "p1" "line_infantry" "prussian" "0501" { castings = 40 }

  run {
    orders = { anglo = "a1 besiege" }
    expect = { "places.0501.works" = 1 }
  }
}

case "a neutral adds nothing to it" {
  covers   = ["N41"]
  position = ["coalition", "clear", "row", "road", "french_fortress"]
  put "a1" "line_infantry" "anglo" "0501" { castings = 60 }
  put "s1" "line_infantry" "saxon" "0501" { castings = 100 }

  run {
    orders = { anglo = "a1 besiege" }
    expect = { "places.0501.works" = 0, "places.0501.invested_days" = 1 }
  }
}

# At 2 to 1 the roll stands. The loss of 2 x 5% of 100 is shared as 4 and 6.
case "allies storm together, and the place goes to the largest unit's side" {
  covers   = ["N41"]
  position = ["coalition", "clear", "row", "road", "french_fortress"]
  put "a1" "line_infantry" "anglo" "0501" { castings = 80 }
  put "p1" "line_infantry" "prussian" "0501" { castings = 120 }

  run {
    orders = { anglo = "a1 assault", prussian = "p1 assault" }
    dice   = { "assault/0501" = 11, "assault_loss/prussian" = 2 }
    expect = { "places.0501.owner" = "prussian", "units.a1.castings" = 76, "units.p1.castings" = 114 }
  }
}

case "when a fortress falls, those at peace with the captor march out" {
  covers   = ["N41"]
  position = ["free_for_all", "clear", "row", "road"]
  place "0501" {
    fortress = 2
    owner    = "red"
  }
  put "r1" "line_infantry" "red" "0501" {
    castings = 50
    inside   = true
  }
  put "f1" "line_infantry" "friend" "0501" {
    castings = 50
    inside   = true
  }
  put "g1" "line_infantry" "green" "0501" { castings = 200 }

  run {
    orders = { green = "g1 assault" }
    dice   = { "assault/0501" = 11 }
    expect = { "places.0501.owner" = "green", "units.f1" = { side = "friend", inside = false } }
  }
  expect { absent = ["units.r1"] }
}

# Rivers

case "a neutral does not oppose a crossing" {
  covers   = ["N42"]
  position = ["coalition", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "s1" "line_infantry" "saxon" "0601" { castings = 100 }

  run {
    orders = { french = "d1 cross to 0601" }
    expect = { "units.d1" = { at = "0601", castings = 100 } }
  }
}

# The 7 needs the 1 for two batteries.
case "an ally's batteries help a crossing, and support its battle" {
  covers   = ["N42"]
  position = ["coalition", "clear", "row", "road", "b_river"]
  put "a1" "line_infantry" "anglo" "0501" { castings = 100 }
  put "guns1" "foot_artillery" "prussian" "0501" { castings = 6 }
  put "guns2" "foot_artillery" "prussian" "0501" { castings = 6 }
  put "d1" "line_infantry" "french" "0601" { castings = 100 }

  run {
    orders = { anglo = "a1 cross to 0601" }
    dice   = { "crossing/a1" = 7 }
    expect = { "waiting.battle/0601.facts.forces.guns1.supports" = true }
  }
}

case "a pontoon serves everyone" {
  covers   = ["N42"]
  position = ["coalition", "clear", "row", "road", "b_river"]
  put "boats" "pontoon_train" "anglo" "0501" {}
  put "s1" "line_infantry" "saxon" "0501" { castings = 100 }

  run { orders = { anglo = "boats lay pontoon to 0601" } }
  run {
    orders = { saxon = "s1 march to 0601" }
    expect = { "units.s1.at" = "0601" }
  }
}

case "a ford that one side has found is unknown to its ally" {
  covers   = ["N42"]
  position = ["coalition", "clear", "row", "road"]
  link "0501" "0601" {
    river    = true
    bridge   = false
    broken   = false
    found_by = ["anglo"]
  }
  put "hus" "light_cavalry" "anglo" "0501" { castings = 8 }
  put "uhlans" "light_cavalry" "prussian" "0501" { castings = 8 }

  run {
    orders = { anglo = "hus screen 0601", prussian = "uhlans screen 0601" }
    expect = { "units.hus.at" = "0601", "units.uhlans.at" = "0501" }
  }
}

# Places

case "of allies the largest unit takes an enemy's place, whatever neutral is there" {
  covers   = ["N43"]
  position = ["coalition", "clear", "row", "road"]
  place "0501" { owner = "french" }
  put "p1" "line_infantry" "prussian" "0501" { castings = 60 }
  put "a1" "line_infantry" "anglo" "0501" { castings = 40 }
  put "s1" "line_infantry" "saxon" "0501" { castings = 100 }

  run { expect = { "places.0501.owner" = "prussian" } }
  expect "anglo" {
    status       = { "places.0501.owner" = "prussian" }
    report_lacks = "has taken"
  }
}

case "no place is taken from an ally or a neutral" {
  covers   = ["N43"]
  position = ["coalition", "clear", "row", "road"]
  place "0501" { owner = "anglo" }
  place "0701" { owner = "saxon" }
  put "p1" "line_infantry" "prussian" "0501" { castings = 60 }
  put "p2" "line_infantry" "prussian" "0701" { castings = 60 }

  run { expect = { "places.0501.owner" = "anglo", "places.0701.owner" = "saxon" } }
}

# Changes of relations

case "allies who go to war fight at dawn where they stand" {
  covers   = ["N44"]
  position = ["coalition", "clear", "row", "road"]
  put "a1" "line_infantry" "anglo" "0501" { castings = 60 }
  put "p1" "line_infantry" "prussian" "0501" { castings = 40 }

  run {}
  edit { set = { "sides.anglo.allies" = [] } }
  run {
    orders = { prussian = "p1 march to 0901" }
    expect = { "waiting.battle/0501.facts.time" = "06:00" }
  }
}

case "the keeper of a fortress puts out a former ally, however strong" {
  covers   = ["N44"]
  position = ["coalition", "clear", "row", "road", "british_fortress"]
  put "a1" "line_infantry" "anglo" "0501" {
    castings = 10
    inside   = true
  }
  put "p1" "line_infantry" "prussian" "0501" {
    castings = 100
    inside   = true
  }

  edit {
    set   = { "sides.anglo.allies" = [] }
    warns = "no fortress that is open to it"
  }
  run { expect = { turn = 2, "units.a1.inside" = true, "units.p1.inside" = false, "places.0501.owner" = "anglo" } }
  expect "prussian" { report_has = "put out of 0501" }
}

case "peace ends a siege" {
  covers   = ["N44"]
  position = ["coalition", "clear", "row", "road", "french_fortress"]
  put "a1" "line_infantry" "anglo" "0501" { castings = 100 }

  run {
    orders = { anglo = "a1 besiege" }
    expect = { "places.0501.works" = 1 }
  }
  edit { set = { "sides.anglo.neutrals" = ["french", "saxon"] } }
  run { expect = { "places.0501" = { works = 0, invested_days = 0, owner = "french" } } }
}

# d1 has lost no time, and makes its six hexes.
case "peace calls off a battle that waits" {
  covers   = ["N44"]
  position = ["coalition", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "anglo" "0501" { castings = 60 }

  run { orders = { french = "d1 march to 1501" } }
  edit { set = { "sides.anglo.neutrals" = ["french", "saxon"] } }
  run { expect = { turn = 2, "units.d1" = { at = "1001", castings = 100 }, "units.a1.at" = "0501" } }
  expect "anglo" { report_has = "called off" }
}

case "if one of a camp makes peace, the rest fight without him" {
  covers   = ["N44"]
  position = ["coalition", "clear", "row", "road", "allies_at_0501"]

  run { orders = { french = "d1 march to 0501" } }
  edit { set = { "sides.anglo.neutrals" = ["french", "saxon"] } }
  run { expect = { "waiting.battle/0501.facts.forces" = { p1 = { castings = 40 }, a1 = null } } }
}

case "a change among those who are not there leaves a battle as it is" {
  covers   = ["N44"]
  position = ["coalition", "clear", "row", "road", "allies_at_0501"]

  run { orders = { french = "d1 march to 0501" } }
  answer "battle/0501" { fields = "winner=anglo lost.d1=100" }
  edit { set = { "sides.french.neutrals" = [] } }
  run { expect = { turn = 2 } }
}

case "a declared war leaves a day to get away, and closes the ally's sources when it comes" {
  covers   = ["N44", "N40"]
  position = ["coalition", "clear", "row", "road", "two_sources"]
  put "a1" "line_infantry" "anglo" "0601" { castings = 60 }

  run {
    orders = { anglo = ["declare war on Prussians", "a1 march to 0801"] }
    expect = { turn = 2, "units.p1.unsupplied_days" = 0 }
  }
  run {
    orders = { prussian = "p1 march to 0701" }
    expect = { turn = 3, "sides.anglo.allies" = [], "units.p1.unsupplied_days" = 1 }
  }
}

case "a screen gives up a hex in which a new enemy stands" {
  covers   = ["N44"]
  position = ["coalition", "clear", "row", "road"]
  put "hus" "light_cavalry" "anglo" "0301" {
    castings = 8
    size     = "regiment"
  }
  put "p1" "line_infantry" "prussian" "0401" { castings = 100 }

  run { orders = { anglo = ["hus screen 0201, 0301, 0401", "declare war on Prussians"] } }
  expect "anglo" { report_has = "screening 0301, 0201 and 0401" }
  run {}
  expect "anglo" { report_has = "screening 0301 and 0201" }
}

# Victory

case "allies count together against a side that has more than either" {
  covers   = ["N45"]
  position = ["clear", "row"]
  scenario { turns = 1 }
  side "french" {}
  side "anglo" { allies = ["prussian"] }
  side "prussian" {}
  place "0101" {
    value = 5
    owner = "french"
  }
  place "0201" {
    value = 2
    owner = "anglo"
  }
  place "0301" {
    value = 4
    owner = "prussian"
  }

  run { expect = { over = true, winner = "prussian", winners = ["anglo", "prussian"] } }
  expect "french" { report_has = "or 6 with those of" }
}

case "no turn waits for a side that is destroyed, until it is given troops" {
  covers   = ["N45"]
  position = ["coalition", "clear", "row", "road", "allies_at_0501"]
  place "2401" {
    value = 4
    owner = "french"
  }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=anglo lost.d1=100" }
    expect  = { "sides.french" = { destroyed = true, score = 4 }, "waiting.orders/anglo.turn" = 2 }
  }
  expect { absent = ["waiting.orders/french"] }
  expect "french" { report_has = "no forces left" }
  edit {
    set = {
      "units.d2.kind"     = "line_infantry"
      "units.d2.side"     = "french"
      "units.d2.at"       = "2401"
      "units.d2.castings" = 50
    }
  }
  expect { status = { "waiting.orders/french.turn" = 2 } }
}

case "a side that expects a reinforcement is not destroyed" {
  covers   = ["N45"]
  position = ["coalition", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" {
    castings = 100
    arrives  = "1815-06-20"
  }

  run { expect = { "sides.french.destroyed" = false, "waiting.orders/french.turn" = 2 } }
}
