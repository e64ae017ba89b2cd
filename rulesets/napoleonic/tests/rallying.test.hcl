# The place that a loser names, and the retreat and pursuit of allies.

# The battle begins and ends at 08:00. The loser is then in 0601, and has until 16:00 for four hexes more.
position "beaten_at_0501" {
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "x" "line_infantry" "allied" "0501" { castings = 100 }
  place "2401" { source = "allied" }
}

case "a loser stops at the place that he names, and passes good ground to get there" {
  covers   = ["7.4.2", "N54"]
  position = ["sides", "clear", "row", "road", "beaten_at_0501"]
  place "0601" { terrain = ["woods"] }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=08:00" } }
  run {
    answers = { "retreat/0501" = "intent=1 to=0801", "pursuit/0501" = "intent=0" }
    expect  = { "units.x.at" = "0801" }
  }
  run { expect = { "units.x.at" = "0801" } }
}

case "he goes on to a far place day after day, until he has other orders" {
  covers   = ["N54"]
  position = ["sides", "clear", "row", "road", "beaten_at_0501"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=08:00" } }
  run {
    answers = { "retreat/0501" = "intent=2 to=2301", "pursuit/0501" = "intent=0" }
    expect  = { "units.x.at" = "1001" }
  }
  expect "allied" { report_has = "retreating to 2301" }
  expect "french" { report_lacks = "2301" }
  run { expect = { "units.x.at" = "1601" } }
  run {
    orders = { allied = "x hold" }
    turns  = 2
    expect = { "units.x.at" = "1601" }
  }
}

case "a pursuit catches him where he stops, as it would anywhere" {
  covers   = ["N34", "N54"]
  position = ["sides", "clear", "row", "road", "beaten_at_0501"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=08:00" } }
  run {
    answers = { "retreat/0501" = "intent=1 to=0701", "pursuit/0501" = "intent=2" }
    expect  = { "waiting.battle/0701.turn" = 1 }
  }
}

case "a place is refused only for what he knows; one that proves to be held is given up" {
  covers   = ["N54"]
  position = ["sides", "clear", "row", "road", "beaten_at_0501"]
  put "unseen" "line_infantry" "french" "0901" { castings = 100 }
  link "2001" "2101" {
    river = true
    road  = false
  }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=08:00" } }
  answer "retreat/0501" {
    fields  = "intent=2 to=0501"
    refused = "the field that you are leaving"
  }
  answer "retreat/0501" {
    fields  = "intent=2 to=0201"
    refused = "You cannot retreat from 0501 to 0201"
  }
  answer "retreat/0501" {
    fields  = "intent=2 to=2201"
    refused = "You cannot retreat from 0501 to 2201"
  }
  run {
    answers = { "retreat/0501" = "intent=2 to=0901", "pursuit/0501" = "intent=0" }
    expect  = { turn = 2, "units.x.at" = "0801" }
  }
  expect "allied" { report_has = "x could not get through to 0901 from 0801" }
}

# Allies

# The French come from the west at 09:00. The British are fed from the north, and the Prussians from the south.
position "ligny" {
  put "d1" "line_infantry" "french" "0404" { castings = 200 }
  put "b1" "line_infantry" "anglo" "0504" { castings = 50 }
  put "p1" "line_infantry" "prussian" "0504" { castings = 100 }
  place "0501" { source = "anglo" }
  place "0506" { source = "prussian" }
}

case "the largest unit's commander answers for beaten allies, and each goes toward his own supply" {
  covers   = ["N29", "N55"]
  position = ["coalition", "clear", "plain", "ligny"]

  run { orders = { french = "d1 march to 0504" } }
  run { answers = { "battle/0504" = "winner=french ends=09:00" } }
  expect "prussian" { status = { "waiting.retreat/0504.turn" = 1 } }
  run {
    answers = { "retreat/0504" = "intent=2", "pursuit/0504" = "intent=0" }
    expect  = { "units.b1.at" = "0501", "units.p1.at" = "0506" }
  }
}

case "the place that he names is for his own army" {
  covers   = ["N54", "N55"]
  position = ["coalition", "clear", "plain", "ligny"]

  run { orders = { french = "d1 march to 0504" } }
  run { answers = { "battle/0504" = "winner=french ends=09:00" } }
  run {
    answers = { "retreat/0504" = "intent=2 to=0704", "pursuit/0504" = "intent=0" }
    expect  = { "units.b1.at" = "0501", "units.p1.at" = "0704" }
  }
}

# 6 + 1 against 1 + 1 is a margin of 5, which takes a fifth. Each then sheds 1 + 2 percent of the rest.
case "one pursuit falls on all the beaten armies" {
  covers   = ["U9", "N55"]
  position = ["coalition", "clear", "plain", "ligny"]

  run { orders = { french = "d1 march to 0504" } }
  run { answers = { "battle/0504" = "winner=french ends=09:00" } }
  run {
    answers = { "retreat/0504" = "intent=2", "pursuit/0504" = "intent=2" }
    dice    = { "pursuit/french" = 6, "pursuit/prussian" = 1, "straggle/b1" = 1, "straggle/p1" = 1 }
    expect  = { "units.b1.castings" = 39, "units.p1.castings" = 78 }
  }
}

position "allies_attacked" {
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "wagons" "supply_train" "french" "0401" { parent = "d1" }
  put "b1" "line_infantry" "anglo" "0501" { castings = 100 }
  put "p1" "light_cavalry" "prussian" "0501" { castings = 20 }
  place "0101" { source = "french" }
}

case "an ally does not pursue unless he is named, and the largest winner has the spoils" {
  covers   = ["N55"]
  position = ["coalition", "clear", "row", "road", "allies_attacked"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=prussian ends=09:00" } }
  run {
    answers = { "retreat/0501" = "intent=3", "pursuit/0501" = "intent=1" }
    expect  = { "units.b1.at" = "0201", "units.p1.at" = "0501", "units.wagons.side" = "anglo" }
  }
}

case "one who is named does" {
  covers   = ["N55"]
  position = ["coalition", "clear", "row", "road", "allies_attacked"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=prussian ends=09:00" } }
  run {
    answers = { "retreat/0501" = "intent=3", "pursuit/0501" = "intent=1 units=p1" }
    expect  = { "units.b1.at" = "0501", "units.p1.at" = "0201" }
  }
}

case "a retreat goes through a friend's hex and a neutral's, and stops short of a third enemy" {
  covers   = ["N55"]
  position = ["free_for_all", "clear", "row", "road"]
  put "r1" "line_infantry" "red" "0401" { castings = 100 }
  put "b1" "line_infantry" "blue" "0501" { castings = 100 }
  put "f1" "line_infantry" "friend" "0601" { castings = 100 }
  put "g1" "line_infantry" "green" "0901" { castings = 100 }

  run { orders = { red = "r1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=red ends=08:00" } }
  run {
    answers = { "retreat/0501" = "intent=2 to=0901", "pursuit/0501" = "intent=0" }
    expect  = { turn = 2, "units.b1.at" = "0801" }
  }
}

position "before_a_fortress" {
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "b1" "line_infantry" "anglo" "0501" { castings = 50 }
}

case "a loser may shelter in an ally's fortress" {
  covers   = ["7.3.2", "N55"]
  position = ["coalition", "clear", "row", "road", "before_a_fortress"]
  place "0501" {
    fortress = 200
    owner    = "prussian"
  }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french" } }
  run {
    answers = { "retreat/0501" = "intent=1 shelter=true", "pursuit/0501" = "intent=0" }
    expect  = { "units.b1" = { at = "0501", inside = true } }
  }
}

case "he may not in a neutral's" {
  covers   = ["N55"]
  position = ["coalition", "clear", "row", "road", "before_a_fortress"]
  place "0501" {
    fortress = 200
    owner    = "saxon"
  }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french" } }
  answer "retreat/0501" {
    fields  = "intent=1 shelter=true"
    refused = "shelter"
  }
}

case "nobody pursues a side with which peace has been made since the result" {
  covers   = ["N44", "N55"]
  position = ["sides", "clear", "row", "road", "beaten_at_0501"]

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=08:00" } }
  edit { set = { "sides.french.neutrals" = ["allied"] } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=2" }
    expect  = { "units.d1" = { at = "0501", castings = 100 }, "units.x.at" = "1001" }
  }
}

# Corps

position "corps_at_0501" {
  put "army" "formation" "french" "0401" { level = "army" }
  put "foot" "formation" "french" "0401" { parent = "army" }
  put "horse" "formation" "french" "0401" { parent = "army" }
  put "d1" "line_infantry" "french" "0401" {
    castings = 100
    parent   = "foot"
  }
  put "c1" "light_cavalry" "french" "0401" {
    castings = 20
    parent   = "horse"
  }
  put "corps" "formation" "allied" "0501" {}
  put "x" "line_infantry" "allied" "0501" {
    castings = 50
    parent   = "corps"
  }
  put "y" "light_cavalry" "allied" "0501" {
    castings = 10
    parent   = "corps"
  }
}

case "a corps retreats whole, and one that is named pursues with its staff" {
  covers   = ["N34", "N54", "N55"]
  position = ["sides", "clear", "row", "road", "corps_at_0501"]

  run { orders = { french = "army march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=08:00" } }
  run {
    answers = { "retreat/0501" = "intent=2 to=0901", "pursuit/0501" = "intent=1 units=horse" }
    expect = {
      "units.corps.at" = "0901"
      "units.x"        = { at = "0901", parent = "corps", detached = false }
      "units.y.at"     = "0901"
      "units.horse"    = { at = "0801", parent = "army", detached = true }
      "units.c1"       = { at = "0801", detached = false }
      "units.army.at"  = "0501"
      "units.d1.at"    = "0501"
    }
  }
}

case "a corps falls back whole" {
  covers   = ["N52", "N53"]
  position = ["sides", "clear", "row", "road", "corps_at_0501"]

  run {
    orders = { french = "army march to 0501", allied = "corps hold, fall back to 0901 if outnumbered" }
    expect = { turn = 2, "units.x" = { at = "0901", detached = false }, "units.y.at" = "0901" }
  }
}

case "a member with a stance of its own gets away from its corps' battle, and from an army that has cavalry" {
  covers   = ["N51", "N53"]
  position = ["sides", "clear", "row", "road", "corps_at_0501"]

  run {
    orders = { french = "army march to 0501", allied = "y hold, avoid battle" }
    expect = { "waiting.battle/0501.turn" = 1, "units.y" = { at = "0601", parent = "corps" }, "units.x.at" = "0501" }
  }
}

# The umpire is asked about the retreat's stragglers only once its intent is known.
case "the field is not left, even on trial, until both commanders have answered" {
  covers   = ["N28"]
  position = ["sides", "row", "road", "beaten_at_0501"]
  options {
    weather = "clear"
    umpire  = "ask"
  }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=french ends=08:00" }
    expect  = { "waiting.retreat/0501.turn" = 1, "waiting.pursuit/0501.turn" = 1 }
  }
  expect { absent = ["waiting.ruling/x"] }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    expect  = { "waiting.ruling/x.turn" = 1 }
  }
}
