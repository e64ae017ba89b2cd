# Allies in one battle.

# Green holds X, with works. Blue comes to its help from W, and Red attacks from E.
position "relief" {
  put "b1" "division" "blue" "W" { muster = 1 }
  put "g1" "division" "green" "X" { forts = 2 }
  put "r1" "division" "red" "E" {}
}

position "allies_attack" {
  put "b1" "division" "blue" "W" {}
  put "g1" "division" "green" "N" {}
  put "r1" "division" "red" "X" { forts = 1 }
}

case "allies share a place without a battle" {
  covers   = ["F26"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "relief"]

  run {
    orders = { blue = "b1 advance to X" }
    expect = { "units.b1" = { at = "X", in_contact = false } }
  }
  run { expect = { turn = 2, "units.b1.at" = "X", "units.g1.at" = "X" } }
}

case "a camp defends if one of its sides stood there, and only the attackers roll to enter" {
  covers   = ["F26", "F27"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "relief"]

  run { orders = { blue = "b1 advance to X", red = "r1 advance to X" } }
  run { dice = { "entry/r1" = [1, 6], "muster/b1" = 6 } }
  expect {
    status = {
      "waiting.battle/X.facts" = { type = "attack", attacker = "red", camps = [["green", "blue"], ["red"]] }
      "waiting.battle/X.facts.forces" = {
        g1 = { works = 2, entry_rolls = [] }
        b1 = { works = 0, entry_rolls = [], troops = { grenadiers = 2 } }
        r1 = { entry_rolls = [1, 6] }
      }
    }
    report_has = "an attack by Red on Green and Blue"
  }
}

case "a commander's sheet says of an ally's division what it says of an enemy's" {
  covers   = ["F27"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "relief"]

  run { orders = { blue = "b1 advance to X", red = "r1 advance to X" } }
  run {}
  expect "blue" {
    report_has = [
      "b1, under Advance orders, came by the black road from W",
      "A friendly division of Green was already there",
      "An enemy division of Red came by the black road from E",
    ]
    report_lacks = ["g1, under", "r1", "Works: 2"]
  }
  expect "green" {
    report_has   = "Works: 2"
    report_lacks = ["b1, under", "by the Muster rolls"]
  }
  expect "gold" { report_lacks = "BATTLE" }
}

case "only the first brigade of a camp comes on without a roll" {
  covers   = ["F27"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "allies_attack"]

  run { orders = { blue = "b1 advance to X", green = "g1 advance to X" } }
  run { dice = { "entry/b1" = [2, 3], "entry/g1" = [4, 5, 6] } }
  expect {
    status = {
      "waiting.battle/X.facts.forces" = { b1 = { entry_rolls = [2, 3] }, g1 = { entry_rolls = [4, 5, 6] } }
    }
  }
}

case "in a Meeting the leaders roll for placement" {
  covers   = ["F27"]
  position = ["cross", "cross_magazines", "blue_and_green_allied"]
  put "b1" "division" "blue" "W" {}
  put "g1" "division" "green" "N" {}
  put "r1" "division" "red" "E" {}

  run { orders = { blue = "b1 advance to X", green = "g1 advance to X", red = "r1 advance to X" } }
  run { dice = { "placement/blue" = 5, "placement/red" = 9 } }
  expect { status = { "waiting.battle/X.facts.placement" = { blue = 5, red = 9, green = null } } }
  expect "green" { report_has = ["of Blue and Green against Red", "Red places the first brigade"] }
}

case "any side of a camp may be named the winner, and all of it wins" {
  covers   = ["F27", "F32"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "relief"]

  run { orders = { blue = "b1 advance to X", red = "r1 advance to X" } }
  run {}
  answer "battle/X" {
    fields  = "winner=gold victory=marginal"
    refused = "cannot be"
  }
  run {
    answers = { "battle/X" = "winner=blue victory=marginal" }
    expect  = { "units.b1.at" = "X", "units.g1.at" = "X", "units.r1.at" = "E" }
  }
  expect "red" { report_has = "a marginal victory for Green and Blue" }
}

case "all of a beaten camp leaves, and not by the road of any enemy in the battle" {
  covers   = ["F32"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "relief"]

  run { orders = { blue = "b1 advance to X", red = "r1 advance to X" } }
  run {}
  run {
    answers = { "battle/X" = "winner=red victory=decisive" }
    expect  = { "units.b1" = { at = "W", muster = 0 }, "waiting.retreat/g1.facts.choices" = ["N", "S", "W"] }
  }
}

case "under defender_holds the defender's allies keep the place with him" {
  covers   = ["F27"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "relief"]
  options { draw = "defender_holds" }

  run { orders = { blue = "b1 advance to X", red = "r1 advance to X" } }
  run {}
  run {
    answers = { "battle/X" = "winner=none" }
    expect  = { "units.b1.at" = "X", "units.g1.at" = "X", "units.r1.at" = "E" }
  }
}

case "allies add their divisions together for an Automatic Victory" {
  covers   = ["F27", "F32"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "allies_attack"]
  put "b2" "division" "blue" "W" {}

  run { orders = { blue = ["b1 advance to X", "b2 advance to X"], green = "g1 advance to X" } }
  run { expect = { "waiting.retreat/r1.facts.choices" = ["E", "S"] } }
  expect "red" { report_has = "Automatic Victory at X for Blue and Green" }
}

# Green has 4 for two divisions, and 1 for Blue's Muster unit and its own two works: 7 + 5 against 9 + 2.
case "under --auto a camp rolls once, and adds all its strength" {
  covers   = ["F27"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "relief"]

  run { orders = { blue = "b1 advance to X", red = "r1 advance to X" } }
  run {}
  run {
    answers = { "battle/X" = "auto" }
    dice    = { "battle/green" = 7, "battle/red" = 9 }
  }
  expect "red" { report_has = "a marginal victory for Green and Blue" }
}

case "on the table a camp is one army, under its leader's id" {
  covers   = ["F27"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "relief"]

  run { orders = { blue = "b1 advance to X", red = "r1 advance to X" } }
  run {}
  table "battle/X" {
    rules   = "quickplay"
    opens   = { "sides.green" = { name = "Green and Blue", enemies = ["red"] }, "units.b1_a1.side" = "green" }
    entries = ["concede red"]
    gives   = { winner = "green", victory = "marginal" }
  }
}

case "sides that are only at peace fight together against a common enemy" {
  covers   = ["F26"]
  position = ["cross", "all_at_war", "cross_magazines", "allies_attack"]

  edit { set = { "sides.blue.neutrals" = ["green"] } }
  run { orders = { blue = "b1 advance to X", green = "g1 advance to X" } }
  run { expect = { "waiting.battle/X.facts.camps" = [["red"], ["blue", "green"]] } }
}

case "each commander of a side is told his own troops alone" {
  covers   = ["F25"]
  position = ["cross", "all_at_war"]
  commander "duke" { side = "blue" }
  commander "count" { side = "blue" }
  put "bm" "magazine" "blue" "W" { commander = "duke" }
  put "rm" "magazine" "red" "E" {}
  put "b1" "division" "blue" "X" { commander = "duke" }
  put "b2" "division" "blue" "W" { commander = "count" }
  put "r1" "division" "red" "E" {}

  run { orders = { count = "b2 advance to X", red = "r1 advance to X" } }
  run { expect = { "waiting.battle/X.facts.camps" = [["blue"], ["red"]] } }
  expect "duke" {
    report_has   = ["b1 was already there", "A friendly division of Blue came by the black road from W"]
    report_lacks = "b2, under"
  }
}
