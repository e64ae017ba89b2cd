# Relations that change, sides that are destroyed, and victory that is shared.

position "sharing_x" {
  put "b1" "division" "blue" "X" { forts = 2 }
  put "g1" "division" "green" "X" {}
}

case "a war between troops who share a town is a Meeting, without works" {
  covers   = ["F34"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "sharing_x"]

  run { orders = { green = "declare war on Blue" } }
  run { expect = { "units.b1.in_contact" = true } }
  run { expect = { "waiting.battle/X.facts" = { type = "meeting", forces = { b1 = { works = 0 } } } } }
}

case "one who marches off as the war begins is not caught" {
  covers   = ["F34"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "sharing_x"]

  run { orders = { green = "declare war on Blue" } }
  run { orders = { blue = "b1 advance to W" } }
  run { expect = { turn = 3, "units.b1.at" = "W", "units.g1.at" = "X" } }
}

case "a peace that is ordered with a battle in hand comes after that battle" {
  covers   = ["F34"]
  position = ["cross", "all_at_war", "cross_magazines", "sharing_x"]

  run {
    orders = { blue = "make peace with Green", green = "make peace with Blue" }
    expect = { "waiting.battle/X.facts.type" = "meeting" }
  }
}

case "a peace that the referee sets calls off a battle that waits" {
  covers   = ["F34"]
  position = ["cross", "all_at_war", "cross_magazines", "sharing_x"]

  run {}
  edit { set = { "sides.blue.neutrals" = ["green"] } }
  expect { absent = "waiting.battle/X" }
  run { expect = { "units.b1.at" = "X", "units.g1.at" = "X", "waiting.orders/blue.turn" = 2 } }
}

case "but it does not take back a result" {
  covers   = ["F34"]
  position = ["cross", "all_at_war", "cross_magazines", "sharing_x"]

  run {}
  run { answers = { "battle/X" = "winner=blue victory=marginal" } }
  edit { set = { "sides.blue.allies" = ["green"] } }
  run {
    answers = { "retreat/g1" = "to=N" }
    expect  = { "units.g1.at" = "N" }
  }
}

case "an alliance that he sets brings an onlooker into the battle, with the dice that it lacks" {
  covers   = ["F34"]
  position = ["cross", "all_at_war", "cross_magazines", "sharing_x"]
  put "r1" "division" "red" "X" { muster = 1 }

  run { expect = { "waiting.battle/X.facts.camps" = [["blue"], ["red"]] } }
  edit { set = { "sides.blue.allies" = ["red"] } }
  expect { status = { "waiting.battle/X.facts.camps" = [["blue", "red"], ["green"]] } }
  expect "green" { report_has = ["of Blue and Red against Green", "Placement rolls: Blue"] }
  run {
    answers = { "battle/X" = "winner=red victory=marginal" }
    expect  = { "waiting.retreat/g1.facts.type" = "withdraw" }
  }
}

case "a war that he sets while battles wait is fought that turn" {
  covers   = ["F34"]
  position = ["cross", "cross_magazines", "blue_and_green_allied", "sharing_x"]
  put "r1" "division" "red" "E" {}
  put "o1" "division" "gold" "E" {}

  run {}
  edit { set = { "sides.blue.allies" = [] } }
  expect { status = { "waiting.battle/X.facts.type" = "meeting", "waiting.battle/E.facts.type" = "meeting" } }
}

case "new allies who overfill a place stay there" {
  covers   = ["F29"]
  position = ["cross", "cross_magazines", "green_neutral", "sharing_x"]
  put "b2" "division" "blue" "X" {}
  put "b3" "division" "blue" "X" {}

  run { orders = { blue = "ally with Green", green = "ally with Blue" } }
  run { expect = { "sides.blue.allies" = ["green"], "units.g1.at" = "X", "units.b3.at" = "X" } }
}

# A side destroyed

# Red's only division is beaten at Y, and the one road out is held against it.
position "red_cornered" {
  place "E" {
    owner = "red"
    value = 9
  }
  place "W" {
    owner = "blue"
    value = 1
  }
  put "b1" "division" "blue" "Y" {}
  put "b2" "division" "blue" "N" {}
  put "r1" "division" "red" "Y" {}
  put "g1" "division" "green" "S" {}
}

case "no turn waits for a destroyed side, until it is given a division" {
  covers   = ["F35"]
  position = ["cross", "all_at_war", "red_cornered"]

  run {}
  run {
    answers = { "battle/Y" = "winner=blue victory=marginal" }
    expect  = { over = false, "sides.red.destroyed" = true, "places.E.owner" = "red", "waiting.orders/blue.turn" = 2 }
  }
  expect { absent = "waiting.orders/red" }
  expect "green" { report_has = "Red has no divisions left" }
  orders "red" { text = "letter to Green: Avenge me." }

  edit {
    set   = { "units.g1.side" = "gold" }
    warns = "now serves gold"
  }
  expect {
    status = { "sides.gold.destroyed" = false, "waiting.orders/gold.turn" = 2 }
    absent = "waiting.orders/green"
  }
}

case "a destroyed side is not reproached for sending no orders" {
  covers   = ["F35"]
  position = ["cross", "all_at_war", "red_cornered"]

  run {}
  run { answers = { "battle/Y" = "winner=blue victory=marginal" } }
  run { auto = true }
  expect "green" { report_has = "A deputy wrote your orders" }
  expect "red" { report_lacks = ["A deputy wrote your orders", "No orders came from you"] }
}

case "the campaign ends when only allies are left, and a destroyed side does not win it" {
  covers   = ["F35", "F36"]
  position = ["cross", "blue_and_green_allied", "red_cornered"]

  run {}
  run {
    answers = { "battle/Y" = "winner=blue victory=marginal" }
    expect  = { over = true, turn = 0, "places.Y.owner" = "blue", winner = "blue", winners = ["blue", "green"] }
  }
}

case "of two sides, one with no divisions is still waited for" {
  covers   = ["F35"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}

  run { expect = { "sides.red.destroyed" = false, "waiting.orders/red.turn" = 2 } }
}

# Shared victory

position "realms" {
  place "W" {
    owner = "blue"
    value = 3
  }
  place "N" {
    owner = "green"
    value = 2
  }
  place "E" {
    owner = "red"
    value = 4
  }
  put "b1" "division" "blue" "W" {}
  put "g1" "division" "green" "N" {}
  put "r1" "division" "red" "E" {}
  put "o1" "division" "gold" "S" {}
}

case "allies do not add their places together, and the winner's ally wins with him" {
  covers   = ["F36"]
  position = ["cross", "one_turn", "blue_and_green_allied", "realms"]

  edit { set = { "sides.gold.allies" = ["red"] } }
  run { expect = { over = true, winner = "red", winners = ["red", "gold"] } }
}

case "allies who tie for the lead win together" {
  covers   = ["F36"]
  position = ["cross", "all_at_war", "one_turn", "realms"]
  place "X" {
    owner = "blue"
    value = 1
  }

  edit { set = { "sides.blue.allies" = ["red"] } }
  run { expect = { winners = ["blue", "red"] } }
}

case "an alliance of everybody wins nothing" {
  covers   = ["F36"]
  position = ["cross", "all_at_war", "one_turn", "realms"]

  edit {
    set = {
      "sides.blue.allies"  = ["red", "green", "gold"]
      "sides.red.allies"   = ["green", "gold"]
      "sides.green.allies" = ["gold"]
    }
  }
  run { expect = { over = true, winner = null, winners = [] } }
  expect "red" { report_has = "has beaten nobody" }
}

# The deputy

case "a deputy makes for an enemy's place, and leaves an ally's and a neutral's alone" {
  covers   = ["F37"]
  position = ["cross", "one_turn", "blue_and_green_allied"]
  place "N" {
    owner = "green"
    value = 9
  }
  place "S" {
    owner = "gold"
    value = 9
  }
  place "E" {
    owner = "red"
    value = 1
  }
  put "bm" "magazine" "blue" "W" {}
  put "b1" "division" "blue" "X" {}

  edit { set = { "sides.gold.neutrals" = ["blue"] } }
  run {
    auto   = true
    expect = { "units.b1.at" = "E" }
  }
}
