# Plans of several steps. A column has three grids a month.

case "the next move begins at once, with the grids that are left" {
  covers   = ["H34"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "A5" { points = 200 }

  run {
    orders = { french = "fc move to C5, then move to C3 and defend, then move to A3" }
    expect = { "units.fc" = { at = "C4", postures = ["defend"] }, "units.fc.plan.0.args.to" = "A3" }
  }
  expect "french" { report_has = "Next: Move to A3" }
  run { expect = { "units.fc" = { at = "A3", postures = [], plan = [] } } }
}

case "a hold in a plan lasts one whole month" {
  covers   = ["H34"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "A5" { points = 200 }

  orders "french" {
    text  = "fc move to B5, then hold, then move to C5"
    warns = "one whole month"
  }
  run { expect = { "units.fc.at" = "B5" } }
  run { expect = { "units.fc.at" = "B5" } }
  run { expect = { "units.fc.at" = "C5" } }
}

case "an element that is to fortify goes on when it has done so" {
  covers   = ["H34"]
  position = ["sides", "plain"]
  place "B5" { town = "town" }
  put "fc" "column" "french" "A5" { points = 200 }

  run {
    orders = { french = "fc move to B5, then fortify, then move to C5" }
    expect = { "units.fc.at" = "B5", "places.B5.fortified" = false }
  }
  run { expect = { "units.fc.at" = "B5", "places.B5.fortified" = true } }
  run { expect = { "units.fc.at" = "C5" } }
}

case "a split may come first, and a merger waits for the next month" {
  covers   = ["H34"]
  position = ["sides", "plain"]
  put "f1" "column" "french" "A5" { points = 400 }
  put "f2" "main_force" "french" "B5" { points = 600 }

  run {
    orders = { french = "f1 split 200 named Rear and then move to B5; then merge into f2" }
    expect = { "units.f1" = { at = "B5", points = 200 }, "units.f2.points" = 600 }
  }
  run { expect = { "units.f2.points" = 800 } }
}

case "a merger is judged again when it is due" {
  covers   = ["H34"]
  position = ["sides", "plain"]
  put "f1" "column" "french" "A5" { points = 200 }
  put "f2" "column" "french" "C5" { points = 200 }

  orders "french" {
    text  = "f1 move to B5, then merge into f2"
    warns = "when this step is due"
  }
  run { turns = 2 }
  expect { status = { "units.f1" = { at = "B5", plan = [] }, "units.f2.points" = 200 } }
  expect "french" { report_has = "gives up the rest of its plan" }
}

case "nothing can follow a merger, and a deployment can follow nothing" {
  covers   = ["H34"]
  position = ["sides", "plain"]
  place "A4" { zone = "french" }
  put "f1" "column" "french" "A5" { points = 200 }
  put "f2" "column" "french" "A5" { points = 200 }

  orders "french" {
    text    = "f1 merge into f2, then move to B5"
    refused = "nothing can follow it"
  }
  orders "french" {
    text    = "f1 move to B5, then deploy at A4"
    refused = "cannot follow another"
  }
}

case "a posture, a waypoint or a condition after then makes no plan" {
  covers   = ["H34", "H9"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "A5" { points = 200 }

  orders "french" {
    text    = "fc move to C5 via A4, then B4, then garrison, then hold there"
    receipt = { "orders.0.args" = { to = "C5", via = ["A4", "B4"], postures = ["garrison"], then = null } }
  }
  orders "french" {
    text    = "fc move to C5. If he meets 800 or more, then fall back"
    receipt = { "orders.0.args" = { avoid_from = 800, then = null } }
  }
  orders "french" {
    text    = "fc move to C5, then fall back from 700 points"
    receipt = { "orders.0.args" = { avoid_from = 700, then = null } }
  }
  orders "french" {
    text    = "fc move to C5 and then delay"
    receipt = { "orders.0.args" = { postures = ["avoid"], then = null } }
  }
}

case "an element that is driven back gives up its plan" {
  covers   = ["H34"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "A5" { points = 500 }
  put "ac" "column" "allied" "B5" { points = 500 }

  run { orders = { french = "fc move to B5, then move to D5" } }
  run {
    answers = { "battle/B5" = "winner=allied" }
    expect  = { "units.fc" = { at = "A5", plan = [] } }
  }
  expect "french" { report_has = "gives up the rest of its plan" }
}

case "an element that has fought and won goes on next month" {
  covers   = ["H34"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "A5" { points = 500 }
  put "ac" "column" "allied" "B5" { points = 500 }

  run { orders = { french = "fc move to B5, then move to A5" } }
  run {
    answers = { "battle/B5" = "winner=french" }
    expect  = { "units.fc.at" = "B5" }
  }
  run { expect = { "units.fc.at" = "A5" } }
}
