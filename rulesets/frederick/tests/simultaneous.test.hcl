# Moves that get in each other's way: head-on meetings, then stacking.

case "the larger marching force presses on, whoever stays behind" {
  covers   = ["F14", "F16"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "r1" "division" "red" "C" { muster = 4 }
  put "r2" "division" "red" "C" {}
  put "r3" "division" "red" "C" {}

  run {
    orders = { blue = ["b1 advance to C", "b2 advance to C"], red = "r1 advance to B" }
    expect = { "units.b1.at" = "C", "units.b2.at" = "C", "units.r1.at" = "C" }
  }
  run { expect = { "waiting.battle/C.facts" = { type = "attack", attacker = "blue" } } }
}

case "equal forces roll a die each, again on a tie, and fight a Meeting" {
  covers   = ["F14", "F16"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run {
    orders = { blue = "b1 advance to C", red = "r1 advance to B" }
    dice   = { "head_on/blue" = [3, 4], "head_on/red" = [3, 5] }
    expect = { "units.b1.at" = "B", "units.r1.at" = "B" }
  }
  run { expect = { "waiting.battle/B.facts" = { type = "meeting", attacker = null } } }
}

case "red roads are rolled before marchers are counted" {
  covers   = ["F14", "F9"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" {}
  put "b2" "division" "blue" "C" {}
  put "r1" "division" "red" "F" {}

  run {
    orders = { blue = ["b1 advance to F", "b2 advance to F"], red = "r1 advance to C" }
    dice = {
      "red_road/b1"  = 8
      "red_road/b2"  = 7
      "red_road/r1"  = 8
      "head_on/blue" = 1
      "head_on/red"  = 2
    }
    expect = { "units.b1.at" = "C", "units.b2.at" = "C", "units.r1.at" = "C" }
  }
}

case "under bounce both forces are turned back and nobody fights" {
  covers   = ["F14"]
  position = ["map", "magazines"]
  options { head_on = "bounce" }
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run {
    orders = { blue = ["b1 advance to C", "b2 advance to C"], red = "r1 advance to B" }
    expect = { "units.b1.at" = "B", "units.b2.at" = "B", "units.r1.at" = "C" }
  }
  run { expect = { "turn" = 2, "phase" = "orders" } }
}

case "under pass the enemies change places" {
  covers   = ["F14"]
  position = ["map", "magazines"]
  options { head_on = "pass" }
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}

  run {
    orders = { blue = "b1 advance to C", red = "r1 advance to B" }
    expect = { "units.b1.at" = "C", "units.r1.at" = "B" }
  }
}

case "a winner on the road who finds no room does not let the loser through" {
  covers   = ["F14", "F15"]
  position = ["map", "magazines"]
  options { stacking_limit = 1 }
  put "b1" "division" "blue" "D" {}
  put "b2" "division" "blue" "B" {}
  put "r1" "division" "red" "C" { provisioned = true }

  run {
    orders = { blue = ["b1 advance to C", "b2 advance to C"], red = "r1 advance to B" }
    dice   = { "head_on/blue" = 6, "head_on/red" = 1 }
    expect = { "units.b1.at" = "C", "units.b2.at" = "B", "units.r1.at" = "C" }
  }
}

case "full stacks of friends swap freely" {
  covers   = ["F14", "F15"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "A" {}
  put "b2" "division" "blue" "A" {}
  put "b3" "division" "blue" "A" {}
  put "b4" "division" "blue" "B" {}
  put "b5" "division" "blue" "B" {}
  put "b6" "division" "blue" "B" {}

  run {
    orders = {
      blue = [
        "b1 advance to B",
        "b2 advance to B",
        "b3 advance to B",
        "b4 advance to A",
        "b5 advance to A",
        "b6 advance to A",
      ]
    }
    expect = {
      "units.b1.at" = "B"
      "units.b2.at" = "B"
      "units.b3.at" = "B"
      "units.b4.at" = "A"
      "units.b5.at" = "A"
      "units.b6.at" = "A"
    }
  }
}

case "a ring of full places rotates" {
  covers   = ["F14", "F15"]
  position = ["map", "magazines"]
  options { stacking_limit = 1 }
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "C" {}
  put "b3" "division" "blue" "F" {}

  run {
    orders = { blue = ["b1 advance to C", "b2 advance to F", "b3 advance to B"] }
    dice   = { "red_road/b2" = 8 }
    expect = { "units.b1.at" = "C", "units.b2.at" = "F", "units.b3.at" = "B" }
  }
}

case "a ring with an enemy in it rotates without contact" {
  covers   = ["F14", "F16"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}
  put "b2" "division" "blue" "F" {}

  run {
    orders = { blue = ["b1 advance to C", "b2 advance to B"], red = "r1 advance to F" }
    dice   = { "red_road/r1" = 8 }
    expect = { "units.b1" = { at = "C", in_contact = false }, "units.r1.at" = "F", "units.b2.at" = "B" }
  }
}

case "those who stay keep their room, and arrivals go by scenario order" {
  covers   = ["Stacking Units", "F15"]
  position = ["map", "magazines"]
  put "b2" "division" "blue" "B" {}
  put "b1" "division" "blue" "D" {}
  put "b3" "division" "blue" "C" {}
  put "b4" "division" "blue" "C" {}

  run {
    orders = { blue = ["b1 advance to C", "b2 advance to C"] }
    expect = { "units.b2.at" = "C", "units.b1.at" = "D", "units.b3.at" = "C", "units.b4.at" = "C" }
  }
  expect "blue" { report_has = "no room at C" }
}

case "a black road gets in before a red one" {
  covers   = ["F15"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "F" {}
  put "b2" "division" "blue" "B" {}
  put "b3" "division" "blue" "C" {}
  put "b4" "division" "blue" "C" {}

  run {
    orders = { blue = ["b1 advance to C", "b2 advance to C"] }
    dice   = { "red_road/b1" = 12 }
    expect = { "units.b1.at" = "F", "units.b2.at" = "C" }
  }
}

case "a division turned back takes up its old room, and so on down the road" {
  covers   = ["F15"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "A" {}
  put "b2" "division" "blue" "B" {}
  put "b3" "division" "blue" "B" {}
  put "b4" "division" "blue" "B" {}
  put "b5" "division" "blue" "C" {}
  put "b6" "division" "blue" "C" {}
  put "b7" "division" "blue" "C" {}

  run {
    orders = { blue = ["b1 advance to B", "b2 advance to C"] }
    expect = { "units.b1.at" = "A", "units.b2.at" = "B" }
  }
}

case "a division that fails its roll keeps its room" {
  covers   = ["F15"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "C" {}
  put "b3" "division" "blue" "C" {}
  put "b4" "division" "blue" "C" {}

  run {
    orders = { blue = ["b1 advance to C", "b2 advance to F"] }
    dice   = { "red_road/b2" = 7 }
    expect = { "units.b1.at" = "B", "units.b2.at" = "C" }
  }
}

case "enemies and magazines take up no room" {
  covers   = ["Stacking Units", "F15"]
  position = ["map", "magazines"]
  put "bm2" "magazine" "blue" "C" {}
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "b3" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}
  put "r2" "division" "red" "C" {}
  put "r3" "division" "red" "C" {}

  run {
    orders = { blue = ["b1 advance to C", "b2 advance to C", "b3 advance to C"] }
    expect = { "units.b1.at" = "C", "units.b2.at" = "C", "units.b3.at" = "C" }
  }
}

case "stacking_limit sets the room in a place" {
  covers   = ["Stacking Units", "F15"]
  position = ["map", "magazines"]
  options { stacking_limit = 2 }
  put "b1" "division" "blue" "B" {}
  put "b2" "division" "blue" "B" {}
  put "b3" "division" "blue" "C" {}

  run {
    orders = { blue = ["b1 advance to C", "b2 advance to C"] }
    expect = { "units.b1.at" = "C", "units.b2.at" = "B" }
  }
}
