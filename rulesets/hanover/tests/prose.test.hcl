# Orders written as sentences.

position "named" {
  place "B3" {
    name = "Lübbecke"
    town = "town"
  }
  place "C3" {
    name = "Rahden"
    town = "town"
  }
  place "D3" {
    name = "Uchte"
    town = "town"
  }
  put "fy" "flying_column" "french" "A3" {
    points = 450
    light  = 450
    name   = "De Vaux"
  }
  put "fm" "main_force" "french" "A1" {
    points = 900
    name   = "duc d'Ayen"
  }
  put "al" "column" "allied" "I1" {
    points = 400
    name   = "Von Oberg"
  }
  put "aw" "wing" "allied" "I5" {
    points = 200
    name   = "Scheither"
  }
}

case "a dated raid is read for its route, and a third more sets the threshold" {
  covers   = ["H9", "Campaign Turn Orders"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text  = <<-TEXT
      “March1758, De Vaux’s Flying Column (450
      Points) will make haste to Uchte via
      Lubbecke and Rahden in a bid to take Rahden by Sudden Escalade if
      weakly guarded. Should De Vaux find opposition above his strength (a third more
      points than his Column) he is to fall back and throw up a quick defense.”
    TEXT
    warns = "condition"
    receipt = {
      "orders.0.unit"            = "fy"
      "orders.0.args.to"         = "D3"
      "orders.0.args.via"        = ["B3", "C3"]
      "orders.0.args.postures"   = ["avoid"]
      "orders.0.args.avoid_from" = 600
    }
  }
}

case "a march to garrison is read with all three postures" {
  covers   = ["H9", "Campaign Turn Orders"]
  position = ["sides", "plain", "named"]

  orders "allied" {
    text  = <<-TEXT
      “March
      1758, Von Oberg (400 Points) will move to Uchte via Rahden to Garrison the place, promptly
      begin fortification and defend until recalled”
    TEXT
    warns = "until"
    receipt = {
      "orders.0.unit"          = "al"
      "orders.0.args.to"       = "D3"
      "orders.0.args.via"      = ["C3"]
      "orders.0.args.postures" = ["garrison", "fortify", "defend"]
    }
  }
}

case "an advance is read as an attack despite a slip of the pen" {
  covers   = ["H9", "Campaign Turn Orders"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text = <<-TEXT
      “March1758,
      duc d'Ayen Main Force (900 Points)
      will advance on Rahden and promptly
      attack and foe he finds with the aim of taking Rahden."
    TEXT
    receipt = {
      "orders.0.unit"          = "fm"
      "orders.0.args.to"       = "C3"
      "orders.0.args.via"      = []
      "orders.0.args.postures" = ["attack"]
    }
  }
}

case "a delay is read as avoiding, with an ambush at its end" {
  covers   = ["H9", "Campaign Turn Orders"]
  position = ["sides", "plain", "named"]

  orders "allied" {
    text = <<-TEXT
      “March
      1758, Scheither’s Light Corps (200 Points) will delay back to Uchte and try to ambush any troops passing
      along the post road, without becoming decisively engaged."
    TEXT
    receipt = {
      "orders.0.unit"            = "aw"
      "orders.0.args.to"         = "D3"
      "orders.0.args.postures"   = ["avoid"]
      "orders.0.args.avoid_from" = null
      "orders.0.args.in_ambush"  = true
    }
  }
  run {}
  expect { report_has = "ambush" }
  expect "french" { report_lacks = "ambush" }
}

case "a march to garrison may name its element by the first words of a longer name" {
  covers   = ["H9", "Campaign Turn Orders"]
  position = ["sides", "plain"]
  place "C3" {
    name = "Rahden"
    town = "town"
  }
  place "D3" {
    name = "Uchte"
    town = "town"
  }
  put "al" "column" "allied" "I1" {
    points = 400
    name   = "Von Oberg's Column"
  }

  orders "allied" {
    text  = <<-TEXT
      “March
      1758, Von Oberg (400 Points) will move to Uchte via Rahden to Garrison the place, promptly
      begin fortification and defend until recalled”
    TEXT
    warns = "until"
    receipt = {
      "orders.0.unit"          = "al"
      "orders.0.args.to"       = "D3"
      "orders.0.args.via"      = ["C3"]
      "orders.0.args.postures" = ["garrison", "fortify", "defend"]
    }
  }
}

case "a negated posture is never acted on" {
  covers   = ["H9"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "De Vaux will move to Uchte and will not attack"
    receipt = { "orders.0.args.to" = "D3", "orders.0.args.postures" = [] }
  }
}

case "a posture inside an unknown condition is never acted on" {
  covers   = ["H9"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "De Vaux will move to Uchte. If it rains he is to attack."
    warns   = "condition"
    receipt = { "orders.0.args.to" = "D3", "orders.0.args.postures" = [] }
  }
}

case "a note is put before the referee at contact, and not before the enemy" {
  covers   = ["H9", "H8"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "C3" { points = 300 }

  run { orders = { french = "fc move to C3 and attack with drums beating" } }
  expect { report_has = ["also say", "drums beating"] }
  expect "allied" { report_lacks = "drums" }
}

case "a posture that is only spoken of is not taken up" {
  covers   = ["H9"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "De Vaux: move to Rahden and defend against any attack"
    receipt = { "orders.0.args.postures" = ["defend"] }
    warns   = "\"any attack\" is kept only as a note"
  }
  orders "french" {
    text    = "De Vaux: move to Rahden and avoid attack"
    receipt = { "orders.0.args.postures" = ["avoid"] }
  }
  orders "french" {
    text    = "De Vaux: move to Rahden and launch an attack"
    receipt = { "orders.0.args.postures" = ["attack"] }
  }
  orders "french" {
    text  = "De Vaux: move to Rahden and wait for the attack"
    warns = "\"the attack\" is kept only as a note"
  }
  orders "french" {
    text  = "De Vaux: move to Rahden avoiding the woods"
    warns = "\"the woods\" is kept only as a note"
  }
}

case "an element cannot be ordered on the sheet that splits it off" {
  covers   = ["H9"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "fm: split 300 points as wing named Contades\nContades: move to Rahden"
    refused = "takes its orders from next turn"
  }
  orders "french" {
    text    = "fm: split 300 points as wing named Contades and move to Rahden"
    refused = "Give each a line of its own"
  }
  orders "french" {
    text    = "fm: split 300 points as wing named St. Germain and Co"
    receipt = { "orders.0.args.name" = "St. Germain and Co" }
  }
}

case "a number of points is no order to avoid anyone" {
  covers   = ["H9"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "fy move to Uchte and attack any enemy of 300 points or more"
    receipt = { "orders.0.args" = { postures = ["attack"], avoid_from = null } }
  }
  orders "french" {
    text    = "fy move to Uchte and attack with all 450 points"
    receipt = { "orders.0.args" = { postures = ["attack"], avoid_from = null } }
  }
  orders "french" {
    text    = "fy move to Uchte and defend against 300 points or more"
    receipt = { "orders.0.args" = { postures = ["defend"], avoid_from = null } }
  }
  orders "french" {
    text    = "fy move to Uchte and attack if he has 300 or more, else fall back"
    warns   = "condition"
    receipt = { "orders.0.args" = { postures = ["attack"], avoid_from = null } }
  }
  run {
    orders = { french = "fy move to Uchte and attack any enemy of 300 points or more" }
    expect = { "units.fy.postures" = ["attack"] }
  }
}

case "a number that goes with avoiding is its limit" {
  covers   = ["H9", "H15"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "fy move to Uchte and avoid 800 points"
    receipt = { "orders.0.args" = { postures = ["avoid"], avoid_from = 800 } }
  }
  orders "french" {
    text    = "fy move to Uchte and evade any force of 800 points or more"
    receipt = { "orders.0.args" = { postures = ["avoid"], avoid_from = 800 } }
  }
  orders "french" {
    text    = "fy move to Uchte and attack, but fall back from 800 points"
    receipt = { "orders.0.args" = { postures = ["attack", "avoid"], avoid_from = 800 } }
  }
  orders "french" {
    text    = "fy move to Uchte and attack, avoid from 800"
    receipt = { "orders.0.args" = { postures = ["attack", "avoid"], avoid_from = 800 } }
  }
}

case "a number that may mean something else is no limit, and gets a warning" {
  covers   = ["H9"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "fy move to Uchte and avoid enemies of 300 points or less"
    warns   = "To make it a limit"
    receipt = { "orders.0.args" = { postures = ["avoid"], avoid_from = null } }
  }
  orders "french" {
    text    = "fy move to Uchte and avoid enemies under 300 points"
    warns   = "To make it a limit"
    receipt = { "orders.0.args" = { postures = ["avoid"], avoid_from = null } }
  }
  orders "french" {
    text    = "fy move to Uchte and evade with all 450 points"
    warns   = "To make it a limit"
    receipt = { "orders.0.args" = { postures = ["avoid"], avoid_from = null } }
  }
}

case "an order both to attack and to avoid everyone gets a warning" {
  covers   = ["H15"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "fy move to Uchte and attack, avoid"
    warns   = "give a limit"
    receipt = { "orders.0.args" = { postures = ["attack", "avoid"], avoid_from = null } }
  }
}

case "words about delay neither swallow an attack nor order a retreat" {
  covers   = ["H9"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "fy move to Uchte without delay and attack"
    receipt = { "orders.0.args" = { postures = ["attack"], avoid_from = null } }
  }
  orders "french" {
    text    = "fy move to Uchte and attack, avoiding delay"
    receipt = { "orders.0.args" = { postures = ["attack"], avoid_from = null } }
  }
  orders "french" {
    text    = "fy move to Uchte after a delay and attack"
    receipt = { "orders.0.args" = { postures = ["attack"], avoid_from = null } }
  }
  orders "french" {
    text  = "fy move to Uchte and do not delay and attack"
    warns = "To order it, write it first"
  }
}

case "an ambush that is feared is not laid" {
  covers   = ["H9", "H30"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "fy move to Uchte and defend, and avoid ambush"
    receipt = { "orders.0.args" = { postures = ["defend"], avoid_from = null, in_ambush = false } }
  }
  orders "french" {
    text    = "fy move to Uchte and defend, but beware of ambush"
    warns   = "only as a note"
    receipt = { "orders.0.args" = { postures = ["defend"], avoid_from = null, in_ambush = false } }
  }
}

case "the report writes the limit with its posture" {
  covers   = ["H9"]
  position = ["sides", "plain", "named"]

  run { orders = { french = "fy move to Uchte and attack, but avoid 800 or more" } }
  expect "french" { report_has = "attack, avoid from 800 points" }
}

case "the enemy's retreat, or a number of turns, sets no limit" {
  covers   = ["H9"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "fy move to Uchte and attack. Should the enemy withdraw, follow any force of 300 or more."
    warns   = "does not judge"
    receipt = { "orders.0.args" = { postures = ["attack"], avoid_from = null } }
  }
  orders "french" {
    text    = "fy move to Uchte and defend. If pressed for over 2 turns, withdraw."
    warns   = "does not judge"
    receipt = { "orders.0.args" = { postures = ["defend"], avoid_from = null } }
  }
  orders "french" {
    text    = "fy move to Uchte and attack. If attacked, withdraw from any force of 800 or more."
    receipt = { "orders.0.args" = { postures = ["attack", "avoid"], avoid_from = 800 } }
  }
}

case "a limit may be a comparison" {
  covers   = ["H9"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "fy move to Uchte and avoid engagement with larger elements"
    receipt = { "orders.0.args" = { postures = ["avoid"], avoid_from = 451 } }
  }
  orders "french" {
    text    = "fy move to Uchte and avoid forces stronger than 600"
    receipt = { "orders.0.args" = { postures = ["avoid"], avoid_from = 601 } }
  }
  orders "french" {
    text    = "fy move to Uchte and avoid any larger force of 600 or more"
    receipt = { "orders.0.args" = { postures = ["avoid"], avoid_from = 600 } }
  }
  orders "french" {
    text    = "fy move to Uchte and avoid more than twice his points"
    receipt = { "orders.0.args" = { postures = ["avoid"], avoid_from = 901 } }
  }
}

case "a figure that is not understood as a limit gets a warning" {
  covers   = ["H9"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "fy move to Uchte and avoid three times his points"
    warns   = "sets no limit"
    receipt = { "orders.0.args" = { postures = ["avoid"], avoid_from = null } }
  }
  orders "french" {
    text  = "fy move to Uchte and avoid 600+ points"
    warns = "sets no limit"
  }
  orders "french" {
    text    = "fy move to Uchte and avoid the enemy at all times"
    receipt = { "orders.0.args" = { postures = ["avoid"], avoid_from = null } }
  }
}

case "what is attacked, avoided or prevented is no posture" {
  covers   = ["H9"]
  position = ["sides", "plain", "named"]

  orders "french" {
    text    = "fy move to Uchte and storm the garrison"
    warns   = "only as a note"
    receipt = { "orders.0.args" = { postures = ["storm"], avoid_from = null } }
  }
  orders "french" {
    text    = "fy move to Uchte and avoid an attack"
    warns   = "only as a note"
    receipt = { "orders.0.args" = { postures = ["avoid"], avoid_from = null } }
  }
  orders "french" {
    text    = "fy move to Uchte to relieve the garrison"
    warns   = "only as a note"
    receipt = { "orders.0.args" = { postures = [], avoid_from = null } }
  }
  orders "french" {
    text    = "fy move to Uchte to prevent an attack"
    warns   = "only as a note"
    receipt = { "orders.0.args" = { postures = [], avoid_from = null } }
  }
}
