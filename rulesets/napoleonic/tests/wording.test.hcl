# The ways in which an order may be written.

position "m_named" {
  place "0501" { name = "Lützen" }
  place "0901" { name = "Leipzig" }
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    name     = "Souham"
  }
  put "d2" "line_infantry" "french" "0101" {
    castings = 100
    name     = "Girard"
  }
  put "hus" "light_cavalry" "french" "0101" {
    castings = 8
    size     = "regiment"
    name     = "10th Hussars"
  }
  put "st" "supply_train" "french" "0101" { name = "Wagon Train" }
}

case "a march may be worded in several ways" {
  covers   = ["5.6"]
  position = ["sides", "clear", "row", "road", "m_named"]

  orders "french" {
    text    = "d1 march to 0901"
    receipt = { "orders.0.args" = { to = "0901", forced = false } }
  }
  orders "french" {
    text    = "Souham: advance on Leipzig by way of Lutzen"
    receipt = { "orders.0.args" = { to = "0901", via = ["0501"] } }
  }
  orders "french" {
    text    = "SOUHAM will fall back to leipzig."
    receipt = { "orders.0.args" = { to = "0901" } }
  }
}

case "a forced march may be worded in several ways" {
  covers   = ["5.6"]
  position = ["sides", "clear", "row", "road", "m_named"]

  orders "french" {
    text    = "d1 forced march to 0901 via 0501"
    receipt = { "orders.0.args" = { to = "0901", forced = true } }
  }
  orders "french" {
    text    = "d1 march to 0901, forced"
    receipt = { "orders.0.args" = { to = "0901", forced = true } }
  }
  orders "french" {
    text    = "Souham: proceed to Leipzig by forced marches"
    receipt = { "orders.0.args" = { to = "0901", forced = true } }
  }
}

case "a march takes instructions" {
  covers   = ["5.6"]
  position = ["sides", "clear", "row", "road", "m_named"]

  orders "french" {
    text    = "d1 march to 0901, attack from the march"
    receipt = { "orders.0.args" = { attack = true, cautious = false } }
  }
  orders "french" {
    text    = "d1 march to 0901, ignore the guns, deploy before entering"
    receipt = { "orders.0.args" = { ignore_guns = true, deploy = true } }
  }
  orders "french" {
    text    = "d1 march to 0901, halt if the enemy is seen"
    receipt = { "orders.0.args" = { cautious = true } }
  }
  orders "french" {
    text    = "d1 rest half a day then march to 0901"
    receipt = { "orders.0.args" = { rest_first = true } }
  }
  orders "french" {
    text    = "d1 hold, do not march to the guns"
    receipt = { "orders.0.args" = { ignore_guns = true } }
  }
}

case "one line may order several units" {
  covers   = ["5.6"]
  position = ["sides", "clear", "row", "road", "m_named"]

  orders "french" {
    text    = "Souham and Girard: forced march to Leipzig via Lützen, attack from the march"
    receipt = { "orders.0.unit" = "d1", "orders.1" = { unit = "d2", args = { forced = true, attack = true } } }
  }
}

case "an order of march is kept as a note" {
  covers   = ["5.6"]
  position = ["sides", "clear", "row", "road", "m_named"]

  orders "french" {
    text    = "d1 march to 0901, light troops leading"
    receipt = { "orders.0.note" = "light troops leading" }
  }
}

case "an instruction that is denied is not given" {
  covers   = ["5.6"]
  position = ["sides", "clear", "row", "road", "m_named"]

  orders "french" {
    text    = "d1 march to 0901, not forced"
    receipt = { "orders.0.args" = { forced = false } }
  }
  orders "french" {
    text    = "d1 march to 0901, do not attack from the march"
    receipt = { "orders.0.args" = { attack = false } }
  }
}

case "screens, rests and joins are read" {
  covers   = ["5.6"]
  position = ["sides", "clear", "row", "road", "m_named"]

  orders "french" {
    text    = "10th Hussars: patrol 0401 and 0501"
    receipt = { "orders.0.args" = { hexes = ["0401", "0501"] } }
  }
  orders "french" {
    text    = "Wagon Train: join Girard"
    receipt = { "orders.0.args" = { with = "d2" } }
  }
  orders "french" {
    text    = "d1 rest for a day"
    receipt = { "orders.0.order" = "rest" }
  }
  orders "french" {
    text    = "d1 rest half a day"
    receipt = { "orders.0.order" = "half_rest" }
  }
  orders "french" {
    text    = "d1 stand fast"
    receipt = { "orders.0.order" = "hold" }
  }
}

case "an order that cannot be understood is refused" {
  covers   = ["5.6"]
  position = ["sides", "clear", "row", "road", "m_named"]

  orders "french" {
    text    = "d1 march to 9901"
    refused = "9901"
  }
  orders "french" {
    text    = "d1 march"
    refused = "march"
  }
  orders "french" {
    text    = "Marmont march to 0901"
    refused = "Marmont"
  }
  orders "french" {
    text    = "st rest"
    refused = "rest"
  }
}

case "a unit cannot have two marches" {
  covers   = ["5.6"]
  position = ["sides", "clear", "row", "road", "m_named"]

  orders "french" {
    text    = ["d1 march to 0901", "d1 march to 0501"]
    refused = "Souham"
  }
}

case "half a day's rest may be given besides a march" {
  covers   = ["5.6", "N4"]
  position = ["sides", "clear", "row", "road", "m_named"]

  run {
    orders = { french = ["d1 rest half a day", "d1 march to 0901", "d2 march to 0901", "d2 rest half a day"] }
    expect = { "units.d1.at" = "0401", "units.d2.at" = "0401" }
  }
}

case "a courier carries both a rest and a march" {
  covers   = ["5.6", "N7", "N4"]
  position = ["sides", "clear", "row", "road"]
  commander "nap" {
    side   = "french"
    leader = "hq"
  }
  put "hq" "leader" "french" "0101" {}
  put "d1" "line_infantry" "french" "0601" { castings = 100 }

  # Delivered at 10:00, and rested by 16:00.
  run {
    orders = { nap = ["d1 rest half a day", "d1 march to 2401"] }
    expect = { "units.d1.at" = "0701" }
  }
}

case "the words of a letter are not read as orders" {
  covers   = ["5.6"]
  position = ["sides", "clear", "row", "road"]
  commander "nap" { side = "french" }
  commander "ney" { side = "french" }
  put "d1" "line_infantry" "french" "0101" {
    castings  = 100
    commander = "nap"
  }

  run {
    orders = { nap = "Letter to Ney: I am for Leipzig. d1 march to 0501" }
    expect = { "units.d1.at" = "0101" }
  }
  expect "ney" { report_has = "I am for Leipzig. d1 march to 0501" }
}

case "a letter swallows no misspelt order, and gives none by its prose" {
  covers   = ["5.6"]
  position = ["sides", "clear", "row", "road"]
  commander "nap" { side = "french" }
  commander "ney" { side = "french" }
  put "d1" "line_infantry" "french" "0101" {
    name      = "Souham"
    castings  = 100
    commander = "nap"
  }

  orders "nap" {
    text    = "Letter to Ney: I am for Leipzig.\nSouhan: march to 0501"
    refused = "Did you mean Souham?"
  }
  orders "nap" {
    text    = "Letter to Ney: Marshal,\nd1 holds the bridge."
    refused = "an order, or more of the letter"
  }
  orders "nap" {
    text    = "Letter to Ney: I am for Leipzig.\nTomorrow: march east."
    receipt = { "orders.0.args.text" = "I am for Leipzig. Tomorrow: march east." }
  }
}

case "an attack from the march may be ordered for when the enemy is contacted" {
  covers   = ["5.6", "5.7.1"]
  position = ["sides", "clear", "row", "road", "m_named"]

  orders "french" {
    text    = "Souham: march to Leipzig. If the enemy is contacted, attack from the march."
    receipt = { "orders.0.args" = { to = "0901", attack = true } }
  }
  orders "french" {
    text    = ["Souham: march to Leipzig.", "If you meet the enemy, attack."]
    receipt = { "orders.0.args" = { attack = true } }
  }
  orders "french" {
    text    = "d1 march to 0901, on contact attack from the march, ignore the guns"
    receipt = { "orders.0.args" = { attack = true, ignore_guns = true } }
  }
  orders "french" {
    text    = "d1 march to 0901 and attack from the march if the enemy is contacted"
    receipt = { "orders.0.args" = { attack = true } }
  }
  orders "french" {
    text    = "d1 march to 0901; if enemy encountered, attack"
    receipt = { "orders.0.args" = { attack = true } }
  }
  orders "french" {
    text    = "d1 march to 0901, and if the enemy is contacted then attack from the march"
    receipt = { "orders.0.args" = { attack = true } }
  }
  orders "french" {
    text    = "d1 march to 0901. Should the enemy be met, attack."
    receipt = { "orders.0.args" = { attack = true } }
  }
  orders "french" {
    text    = "d1 march to 0901, if any enemy is found attack from the march, ignore the guns"
    receipt = { "orders.0.args" = { attack = true, ignore_guns = true } }
  }
  orders "french" {
    text    = "d1 march to 0901. If the enemy is seen, halt."
    receipt = { "orders.0.args" = { cautious = true, attack = false } }
  }
}

case "any other condition for an attack is only a note" {
  covers   = ["5.6"]
  position = ["sides", "clear", "row", "road", "m_named"]

  orders "french" {
    text    = "d1 march to 0901. If the enemy is weak, attack from the march."
    warns   = "condition"
    receipt = { "orders.0.args" = { attack = false } }
  }
  orders "french" {
    text    = "d1 march to 0901. If the enemy is contacted, do not attack from the march."
    warns   = "condition"
    receipt = { "orders.0.args" = { attack = false } }
  }
}
