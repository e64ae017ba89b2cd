# Marching to the sound of the guns, and the table turn on which each unit enters.

# Two hours are four table turns.
case "a division one road hex from the guns enters on turn 5" {
  covers   = ["7.2", "N10", "5.3.4"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0601" { castings = 50 }

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.facts.forces.d2.enters" = 5, "waiting.battle/0501.facts.forces.d2.from" = "0601" }
  }
}

case "both sides march to the guns from two hexes" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0301" { castings = 50 }
  put "a2" "light_cavalry" "allied" "0701" { castings = 20 }

  run {
    orders = { french = "d1 march to 0501" }
    expect = {
      "waiting.battle/0501.facts.forces.d2.enters" = 9
      "waiting.battle/0501.facts.forces.d2.from"   = "0401"
      "waiting.battle/0501.facts.forces.a2.enters" = 5
      "waiting.battle/0501.facts.forces.a2.from"   = "0601"
    }
  }
}

# Heavy cavalry takes 72 minutes: 1 + 2.4, rounded up.
case "part of a table turn is rounded up" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "heavy_cavalry" "french" "0601" { castings = 20 }

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.facts.forces.d2.enters" = 4, "waiting.battle/0501.facts.forces.d2.from" = "0601" }
  }
}

# Woods 4 hours, and clear 3.
case "the ground delays a march to the guns" {
  covers   = ["7.2", "N10", "5.3.4"]
  position = ["sides", "clear", "plain"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }
  put "d2" "line_infantry" "french" "0503" { castings = 50 }
  place "0502" { terrain = ["woods"] }

  run {
    orders = { french = "d1 march to 0501" }
    expect = {
      "waiting.battle/0501.facts.time"             = "09:00"
      "waiting.battle/0501.facts.forces.d2.enters" = 15
      "waiting.battle/0501.facts.forces.d2.from"   = "0502"
    }
  }
}

case "three hexes is out of earshot" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "light_cavalry" "french" "0201" { castings = 50 }

  run {
    orders = { french = ["d1 march to 0501"] }
    expect = { "waiting.battle/0501.facts.forces.d1.enters" = 1 }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.d2"] }
}

case "a unit told to ignore the guns stays away" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0601" { castings = 50 }

  run {
    orders = { french = ["d1 march to 0501", "d2 hold, ignore the guns"] }
    expect = { "waiting.battle/0501.facts.forces.d1.enters" = 1 }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.d2"] }
}

case "the option turns off marching to the guns" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  options { march_to_guns = false }
  put "d2" "line_infantry" "french" "0601" { castings = 50 }

  run {
    orders = { french = ["d1 march to 0501"] }
    expect = { "waiting.battle/0501.facts.forces.d1.enters" = 1 }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.d2"] }
}

case "a garrison does not march to the guns" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  place "0601" {
    fortress = 1
    owner    = "french"
  }
  put "d2" "line_infantry" "french" "0601" {
    castings = 50
    inside   = true
  }

  run {
    orders = { french = ["d1 march to 0501"] }
    expect = { "waiting.battle/0501.facts.forces.d1.enters" = 1 }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.d2"] }
}

case "a besieger does not march to the guns" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  place "0701" {
    fortress = 1
    owner    = "allied"
  }
  put "g" "line_infantry" "allied" "0701" {
    castings = 20
    inside   = true
  }
  put "d2" "line_infantry" "french" "0701" { castings = 50 }

  run {
    orders = { french = ["d1 march to 0501", "d2 besiege"] }
    expect = { "waiting.battle/0501.facts.forces.d1.enters" = 1 }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.d2"] }
}

case "a screen does not march to the guns" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "light_cavalry" "french" "0301" {
    castings = 8
    size     = "regiment"
  }

  run {
    orders = { french = ["d1 march to 0501", "d2 screen 0301"] }
    expect = { "waiting.battle/0501.facts.forces.d1.enters" = 1 }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.d2"] }
}

case "a unit at work does not march to the guns" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0601" { castings = 50 }

  run {
    orders = { french = ["d1 march to 0501", "d2 entrench"] }
    expect = { "waiting.battle/0501.facts.forces.d1.enters" = 1 }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.d2"] }
}

case "an unbridged river keeps a unit from the guns" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0701" { castings = 50 }
  link "0601" "0701" {
    river  = true
    bridge = false
  }

  run {
    orders = { french = ["d1 march to 0501"] }
    expect = { "waiting.battle/0501.facts.forces.d1.enters" = 1 }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.d2"] }
}

case "a column leaves its train behind to reach the guns, and the train follows" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0301" { castings = 50 }
  put "wagons" "supply_train" "french" "0301" { parent = "d2" }

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.facts.forces.d2.enters" = 9, "waiting.battle/0501.facts.forces.d2.from" = "0401" }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.wagons"] }
  run { answers = { "battle/0501" = "winner=french ends=13:00 lost.a1=100" } }
  run { expect = { "units.d2.at" = "0501", "units.wagons.at" = "0501" } }
}

# Four table turns are left. The cavalry enters on the third, and the infantry would on a fifth.
case "only those who can be on the table before dusk march to the guns" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "1001" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }
  put "a2" "light_cavalry" "allied" "0401" { castings = 50 }
  put "a3" "line_infantry" "allied" "0401" { castings = 50 }

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.facts.time" = "16:00", "waiting.battle/0501.facts.forces.a2.enters" = 3 }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.a3"] }
}

# It is at 0901 when the battle begins, and arrives at 16:00.
case "a unit further off comes by its own route" {
  covers   = ["7.2", "N10", "5.3.3"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "1001" { castings = 50 }

  run {
    orders = { french = ["d1 march to 0501", "d2 march to 0501"] }
    expect = { "waiting.battle/0501.facts.forces.d2.enters" = 17, "waiting.battle/0501.facts.forces.d2.from" = "0601" }
  }
}

case "deploying before entering takes one more table turn" {
  covers   = ["5.3.4", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0301" { castings = 50 }

  run {
    orders = { french = ["d1 march to 0501, deploy before entering", "d2 march to 0501, deploy before entering"] }
    expect = { "waiting.battle/0501.facts.forces.d1.enters" = 2, "waiting.battle/0501.facts.forces.d2.enters" = 6 }
  }
}

case "a unit turns back from its march to the guns" {
  covers   = ["7.2", "N10", "5.3.3"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0601" { castings = 50 }

  run {
    orders = { french = ["d1 march to 0501", "d2 march to 1201"] }
    expect = { "waiting.battle/0501.facts.forces.d2.enters" = 9, "waiting.battle/0501.facts.forces.d2.from" = "0601" }
  }
  run {
    answers = { "battle/0501" = "winner=french lost.a1=100 lost.d2=5" }
    expect  = { "units.d2" = { at = "0501", castings = 45 } }
  }
}

case "if the battle ends first, a unit stays where it was" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0301" { castings = 50 }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=french ends=11:59 lost.a1=100" }
    expect  = { "units.d2.at" = "0301" }
  }
}

case "a unit that arrives as the battle ends is on the field" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0301" { castings = 50 }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=french ends=12:00 lost.a1=100" }
    expect  = { "units.d2.at" = "0501" }
  }
}

case "a reserve between two battles goes to only one" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0801" { castings = 100 }
  put "a2" "line_infantry" "allied" "0701" { castings = 100 }
  put "a3" "line_infantry" "allied" "0601" { castings = 20 }

  run {
    orders = { french = ["d1 march to 0501", "d2 march to 0701"] }
    expect = { "waiting.battle/0701.facts.time" = "08:00", "waiting.battle/0501.facts.forces.a3.enters" = 5 }
  }
  expect { absent = ["waiting.battle/0701.facts.forces.a3"] }
}

case "a column marching to besiege joins the battle before the walls" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "d2" "line_infantry" "french" "0301" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 50 }

  run {
    orders = { french = ["d1 besiege 0501", "d2 besiege 0501"] }
    expect = { "waiting.battle/0501.facts.forces.d2.enters" = 5 }
  }
}

case "a leader whose route leads to a battle is on its sheet" {
  covers   = ["5.3.4", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "hq" "leader" "french" "0201" {}

  run {
    orders = { french = ["d1 march to 0501", "hq march to 0501"] }
    expect = { "waiting.battle/0501.facts.forces.hq.enters" = 2 }
  }
}

case "a forced march to the guns straggles before the battle" {
  covers   = ["7.2", "U1"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = ["d1 march to 0501", "d2 forced march to 0501"] }
    dice   = { "straggle/d2" = 6 }
    expect = { "waiting.battle/0501.facts.forces.d2.castings" = 94 }
  }
}

case "a unit that has not come up can have lost nothing" {
  covers   = ["5.3.4", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0301" { castings = 50 }

  run { orders = { french = "d1 march to 0501" } }
  answer "battle/0501" {
    fields  = "winner=french ends=11:00 lost.d2=1"
    refused = "12:00"
  }
  answer "battle/0501" { fields = "winner=french ends=12:00 lost.d2=1" }
}

case "a unit that has not come up cannot pursue" {
  covers   = ["7.5.1", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0301" { castings = 50 }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  answer "pursuit/0501" {
    fields  = "intent=2 units=d2"
    refused = "d2"
  }
}

# It is due at 15:00, and rides its twelve hexes.
case "a column whose road leads through a battle that ends before it comes loses no time" {
  covers   = ["5.3.3", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "hus" "light_cavalry" "french" "1401" { castings = 20 }

  run { orders = { french = ["d1 march to 0501", "hus march to 0101"] } }
  run {
    answers = { "battle/0501" = "winner=french ends=14:30 lost.a1=100" }
    expect  = { "units.hus.at" = "0201" }
  }
}

case "a march to the guns does not leap over an enemy train" {
  covers   = ["5.3.1", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0701" { castings = 50 }
  put "wagons" "supply_train" "allied" "0601" {}

  run { orders = { french = "d1 march to 0501" } }
  expect { absent = ["waiting.battle/0501.facts.forces.d2"] }
}

case "troops that march with a train come up without it" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "wagons" "supply_train" "french" "0301" {}
  put "d2" "line_infantry" "french" "0301" {
    castings = 50
    parent   = "wagons"
  }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=french lost.a1=100 lost.d2=5" }
    expect  = { "units.d2" = { at = "0501", castings = 45 } }
  }
}

# The battle begins at 08:00, and a2 would come up at 12:00. A day's rest brings back half of 20 stragglers.
position "b_resting_reserve" {
  put "a2" "line_infantry" "allied" "0701" {
    castings   = 100
    stragglers = 20
  }
}

case "a resting unit loses no rest to a battle that ends before it comes" {
  covers   = ["7.2", "N10", "U1"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_resting_reserve"]

  run { orders = { french = "d1 march to 0501", allied = "a2 rest" } }
  run {
    answers = { "battle/0501" = "winner=allied ends=09:00 lost.d1=100" }
    expect  = { "units.a2" = { at = "0701", stragglers = 10 } }
  }
}

case "one that does come has not rested" {
  covers   = ["7.2", "N10", "U1"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_resting_reserve"]

  run { orders = { french = "d1 march to 0501", allied = "a2 rest" } }
  run {
    answers = { "battle/0501" = "winner=allied ends=13:00 lost.d1=100" }
    expect  = { "units.a2" = { at = "0501", stragglers = 20 } }
  }
}
