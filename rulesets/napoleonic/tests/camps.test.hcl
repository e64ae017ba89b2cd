# Battles of more than two sides. By road, infantry makes a hex in two hours.

# The French are at war with two allies. The Saxons are at peace with everyone.
position "coalition" {
  scenario {
    start = "1815-06-15"
    turns = 30
  }
  side "french" { name = "French" }
  side "anglo" {
    name   = "British"
    allies = ["prussian"]
  }
  side "prussian" { name = "Prussians" }
  side "saxon" {
    name     = "Saxons"
    neutrals = ["french", "anglo", "prussian"]
  }
}

# Three who are all at war, and a fourth who is the ally of two of them, and at peace with the third.
position "free_for_all" {
  scenario { turns = 30 }
  side "red" {}
  side "blue" {}
  side "green" {}
  side "friend" {
    allies   = ["red", "blue"]
    neutrals = ["green"]
  }
}

position "allies_at_0501" {
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "anglo" "0501" { castings = 60 }
  put "p1" "line_infantry" "prussian" "0501" { castings = 40 }
}

case "one side is too few" {
  covers   = ["N36"]
  position = ["clear", "row"]
  scenario { turns = 1 }
  side "french" {}
  refused = "2 to 12 sides"
}

case "allies and neutrals march through each other" {
  covers   = ["N37"]
  position = ["coalition", "clear", "row", "road"]
  put "a1" "line_infantry" "anglo" "0101" { castings = 100 }
  put "p1" "line_infantry" "prussian" "0201" { castings = 100 }
  put "s1" "line_infantry" "saxon" "0401" { castings = 100 }

  run {
    orders = { anglo = "a1 march to 0701, halt if the enemy is seen", saxon = "s1 march to 0101" }
    expect = { turn = 2, "units.a1.at" = "0701", "units.s1.at" = "0101" }
  }
}

case "allies in one hex are on one sheet, and each is told only of his own" {
  covers   = ["N36"]
  position = ["coalition", "clear", "row", "road", "allies_at_0501"]

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.facts.forces" = { a1 = { castings = 60 }, p1 = { castings = 40 } } }
  }
  expect "prussian" {
    report_has   = "40 line infantry"
    report_lacks = "60 line infantry"
  }
  expect "saxon" { report_lacks = "BATTLE" }
  answer "battle/0501" {
    fields  = "winner=saxon"
    refused = "saxon"
  }
}

case "a whole camp wins with any of its sides" {
  covers   = ["N36"]
  position = ["coalition", "clear", "row", "road", "allies_at_0501"]

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=prussian lost.d1=100" }
    expect  = { turn = 2, "units.a1.at" = "0501", "units.p1.at" = "0501" }
  }
  expect "anglo" { report_has = "was won" }
}

# p1 is two hexes off, and comes at noon: four hours, or eight table turns, after the first.
case "an ally marches to the guns, and a neutral does not" {
  covers   = ["N36", "N10"]
  position = ["coalition", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "anglo" "0501" { castings = 60 }
  put "p1" "line_infantry" "prussian" "0701" { castings = 40 }
  put "s1" "line_infantry" "saxon" "0601" { castings = 40 }

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.facts.forces.p1" = { enters = 9, from = "0601" } }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.s1"] }
}

case "one who merely shares the enemy fights if he is there, but does not come unbidden" {
  covers   = ["N36"]
  position = ["coalition", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "anglo" "0501" { castings = 60 }
  put "p1" "line_infantry" "prussian" "0601" { castings = 40 }
  put "s1" "line_infantry" "saxon" "0501" { castings = 40 }

  edit { set = { "sides.anglo.neutrals" = ["prussian", "saxon"], "sides.french.neutrals" = [] } }
  run {
    orders = { french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.facts.forces.s1.castings" = 40 }
  }
  expect { absent = ["waiting.battle/0501.facts.forces.p1"] }
}

# 100 against 100 adds nothing, so the British 7 and the Prussian leader's 1 beat the French 7.
case "by dice a camp rolls once, with its whole weight and its best leader" {
  covers   = ["N36", "U11"]
  position = ["coalition", "clear", "row", "road", "allies_at_0501"]
  put "hq" "leader" "prussian" "0501" { rating = 1 }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "auto" }
    dice    = { "battle/french" = 7, "battle/anglo" = 7 }
    expect  = { "units.d1.castings" = 80, "units.a1.castings" = 54, "units.p1.castings" = 36 }
  }
}

case "a formation's staff is on the sheet, takes no losses, and adds its rating" {
  covers   = ["N36", "U11"]
  position = ["coalition", "clear", "row", "road", "allies_at_0501"]
  put "corps" "formation" "prussian" "0501" { rating = 1 }

  run { orders = { french = "d1 march to 0501" } }
  expect "prussian" { report_has = "rated 1" }
  answer "battle/0501" {
    fields  = "winner=french lost.corps=1"
    refused = "corps"
  }
  run {
    answers = { "battle/0501" = "auto" }
    dice    = { "battle/french" = 7, "battle/anglo" = 7 }
    expect  = { "units.d1.castings" = 80 }
  }
}

case "in a table record a camp is one side" {
  covers   = ["N36", "N30"]
  position = ["coalition", "clear", "row", "road", "allies_at_0501"]
  put "hq" "leader" "prussian" "0501" { rating = 1 }

  run { orders = { french = "d1 march to 0501" } }
  table "battle/0501" {
    rules = "quickplay"
    opens = { "sides.anglo" = { name = "British and Prussians", general = 1 }, "units.p1_1.side" = "anglo" }
  }
  table "battle/0501" {
    rules   = "roster"
    opens   = { "sides.anglo.name" = "British and Prussians", "units.p1_1.side" = "anglo" }
    entries = ["finish anglo"]
    gives   = { winner = "anglo", "lost.p1" = 0 }
  }
}

position "three_in_one_hex" {
  put "g1" "line_infantry" "green" "0501" { castings = 50 }
  put "r1" "line_infantry" "red" "0501" { castings = 100 }
  put "b1" "line_infantry" "blue" "0501" { castings = 80 }
}

case "of three enemies the two strongest fight, and the third then fights the winner" {
  covers   = ["N37"]
  position = ["free_for_all", "clear", "row", "road", "three_in_one_hex"]

  run {
    orders = { green = "g1 march to 0901" }
    expect = { "waiting.battle/0501.facts.forces" = { r1 = { castings = 100 }, b1 = { castings = 80 }, g1 = null } }
  }
  run {
    answers = { "battle/0501" = "winner=red ends=09:00 lost.r1=10 lost.b1=80" }
    expect = {
      "waiting.battle/0501.facts.time"   = "09:00"
      "waiting.battle/0501.facts.forces" = { r1 = { castings = 90 }, g1 = { castings = 50 } }
    }
  }
  expect "green" { report_has = "stand aside" }
}

case "the third fights once the loser has gone, and has seen the result" {
  covers   = ["N37"]
  position = ["free_for_all", "clear", "row", "road", "three_in_one_hex"]

  run {}
  run { answers = { "battle/0501" = "winner=blue ends=09:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    expect  = { "waiting.battle/0501.facts.forces" = { b1 = { castings = 80 }, g1 = { castings = 50 }, r1 = null } }
  }
  expect "green" { report_has = "was won by blue" }
}

case "if no enemy is left, the third marches on when the battle ends" {
  covers   = ["N37"]
  position = ["free_for_all", "clear", "row", "road", "three_in_one_hex"]

  run { orders = { green = "g1 march to 1501" } }
  run {
    answers = { "battle/0501" = "winner=none ends=12:00 lost.r1=100 lost.b1=80" }
    expect  = { turn = 2, "units.g1.at" = "0801" }
  }
}

case "with battles at dusk the next battle is asked on the same evening" {
  covers   = ["N37", "N26"]
  position = ["free_for_all", "clear", "row", "road", "three_in_one_hex"]
  options { battles_at_dusk = true }

  run {}
  run {
    answers = { "battle/0501" = "winner=red lost.b1=80" }
    expect  = { turn = 1, "waiting.battle/0501.facts.forces.g1.castings" = 50 }
  }
}

case "an ally of both stands aside, and is free to march away" {
  covers   = ["N37"]
  position = ["free_for_all", "clear", "row", "road"]
  put "r1" "line_infantry" "red" "0501" { castings = 100 }
  put "b1" "line_infantry" "blue" "0501" { castings = 80 }
  put "f1" "line_infantry" "friend" "0501" { castings = 200 }

  run {
    orders = { friend = "f1 march to 1501" }
    expect = { "waiting.battle/0501.facts.forces" = { r1 = { castings = 100 }, f1 = null } }
  }
  run {
    answers = { "battle/0501" = "winner=red lost.b1=80" }
    expect  = { turn = 2, "units.f1" = { at = "1101", castings = 200 } }
  }
}

# He sets off again at noon, and has time for three hexes.
case "a neutral waits to enter a battlefield" {
  covers   = ["N37", "N26"]
  position = ["coalition", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "anglo" "0501" { castings = 60 }
  put "s1" "line_infantry" "saxon" "0401" { castings = 40 }

  run { orders = { saxon = "s1 march to 1501" } }
  run {
    answers = { "battle/0501" = "winner=french ends=12:00 lost.a1=60" }
    expect  = { turn = 2, "units.s1.at" = "0701" }
  }
}

# Overruns and captures

case "an overrun must have 5 to 1 against all its enemies together" {
  covers   = ["N38"]
  position = ["coalition", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 50 }
  put "a1" "line_infantry" "anglo" "0501" { castings = 6 }
  put "p1" "line_infantry" "prussian" "0501" { castings = 6 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    expect = { "waiting.battle/0501.facts.forces.d1.castings" = 50 }
  }
}

case "it takes all of them, and leaves a neutral be" {
  covers   = ["N38"]
  position = ["coalition", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 60 }
  put "a1" "line_infantry" "anglo" "0501" { castings = 6 }
  put "p1" "line_infantry" "prussian" "0501" { castings = 6 }
  put "s1" "line_infantry" "saxon" "0501" { castings = 100 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 4 }
    expect = { "units.d1.castings" = 59, "units.s1.castings" = 100 }
  }
  expect { absent = ["units.a1", "units.p1"] }
}

# They lose a quarter of 12 between them, and straggle by 1%, which is nobody.
case "on a lesser roll it drives them all back" {
  covers   = ["N38"]
  position = ["coalition", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 60 }
  put "a1" "line_infantry" "anglo" "0501" { castings = 8 }
  put "p1" "line_infantry" "prussian" "0501" { castings = 4 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 2, "straggle/a1" = 1, "straggle/p1" = 1 }
    expect = { "units.a1" = { at = "0601", castings = 6 }, "units.p1" = { at = "0601", castings = 3 } }
  }
}

case "a train is safe with an ally who would fight for it" {
  covers   = ["N38"]
  position = ["coalition", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "anglo" "0501" { castings = 60 }
  put "wagons" "supply_train" "prussian" "0501" {}

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.facts.forces.wagons.side" = "prussian" }
  }
}

case "a neutral neither guards a train nor takes it" {
  covers   = ["N38"]
  position = ["coalition", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 10 }
  put "s1" "line_infantry" "saxon" "0501" { castings = 100 }
  put "wagons" "supply_train" "prussian" "0501" {}

  run { expect = { "units.wagons.side" = "prussian" } }
  run {
    orders = { french = "d1 march to 0501" }
    expect = { "units.wagons.side" = "french" }
  }
}

case "of allies who come together the largest unit makes the capture" {
  covers   = ["N38"]
  position = ["coalition", "clear", "row", "road"]
  put "a1" "line_infantry" "anglo" "0401" { castings = 40 }
  put "p1" "line_infantry" "prussian" "0601" { castings = 60 }
  put "wagons" "supply_train" "french" "0501" {}

  run {
    orders = { anglo = "a1 march to 0501", prussian = "p1 march to 0501" }
    expect = { "units.wagons.side" = "prussian" }
  }
}

# Screens

case "a screen reports each enemy apart, on one roll" {
  covers   = ["N39"]
  position = ["coalition", "clear", "row", "road"]
  put "hus" "light_cavalry" "french" "0301" {
    castings = 8
    size     = "regiment"
  }
  put "a1" "line_infantry" "anglo" "0401" { castings = 100 }
  put "p1" "foot_artillery" "prussian" "0401" { castings = 8 }

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 7 }
  }
  expect "french" {
    status = {
      "sightings.0" = { at = "0401", side = "anglo", arms = ["infantry"] }
      "sightings.1" = { at = "0401", side = "prussian", arms = ["artillery"] }
    }
  }
}

case "allies and neutrals share a screen's hexes, and it lets them through" {
  covers   = ["N39"]
  position = ["coalition", "clear", "row", "road"]
  put "hus" "light_cavalry" "anglo" "0301" {
    castings = 8
    size     = "regiment"
  }
  put "uhlans" "light_cavalry" "prussian" "0301" {
    castings = 8
    size     = "regiment"
  }
  put "s1" "line_infantry" "saxon" "0101" { castings = 100 }

  run {
    orders = { anglo = "hus screen 0301, 0401", prussian = "uhlans screen 0301, 0401", saxon = "s1 march to 0401" }
    expect = { "units.hus.at" = "0301", "units.uhlans.at" = "0301", "units.s1.at" = "0401" }
  }
  expect "anglo" { report_has = "screening 0301 and 0401" }
}

case "a screen stands with an ally's formed troops" {
  covers   = ["N39"]
  position = ["coalition", "clear", "row", "road"]
  put "hus" "light_cavalry" "prussian" "0501" {
    castings = 8
    size     = "regiment"
  }
  put "a1" "line_infantry" "anglo" "0501" { castings = 100 }
  put "d1" "line_infantry" "french" "0401" { castings = 100 }

  run {
    orders = { prussian = "hus screen 0501", french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.facts.forces.hus" = { enters = 1, from = null } }
  }
}

case "it gives way with only a neutral's behind it" {
  covers   = ["N39"]
  position = ["coalition", "clear", "row", "road"]
  put "hus" "light_cavalry" "prussian" "0501" {
    castings = 8
    size     = "regiment"
  }
  put "s1" "line_infantry" "saxon" "0501" { castings = 100 }
  put "d1" "line_infantry" "french" "0401" { castings = 100 }

  run {
    orders = { prussian = "hus screen 0501", french = "d1 march to 0501" }
    expect = { turn = 2, "units.hus.at" = "0601" }
  }
}
