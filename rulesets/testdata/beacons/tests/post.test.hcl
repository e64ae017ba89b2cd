# Seven places in a line. A runner goes three steps in a turn, and a band one.

position "line" {
  side "red" {}
  side "blue" {}
  place "p1" {}
  place "p2" {}
  place "p3" {}
  place "p4" {}
  place "p5" {}
  place "p6" {}
  place "p7" {}
  route { through = ["p1", "p2", "p3", "p4", "p5", "p6", "p7"] }
  commander "king" {
    side = "red"
    seat = "p1"
  }
}

case "an order takes the time that its runner does" {
  position = ["line"]
  put "near" "band" "red" "p1" {}
  put "far" "band" "red" "p5" {}

  run {
    orders = { king = "near march to p2\nfar march to p7" }
    expect = { "units.near.at" = "p2", "units.far.at" = "p5", "units.to_far_turn1.at" = "p4" }
  }
  expect "king" {
    report_has = "A messenger has set out"
    absent     = "units.to_far_turn1"
  }
  expect "king" { status = { "units.far.at" = "p5" } }
  run {}
  expect { absent = "units.to_far_turn1" }
  run { turns = 2 }
  expect { status = { "units.far.at" = "p7" } }
}

case "a runner follows a unit that has moved on" {
  position = ["line"]
  put "b" "band" "red" "p1" {}

  # After two turns the band is at p3, and the king has heard of it at p2.
  run { orders = { king = "b march to p7" } }
  run {}
  expect "king" { status = { "units.b.at" = "p2" } }
  run { orders = { king = "b march to p1" } }
  run { expect = { "units.b.at" = "p2" } }
}

case "units that stand together report by one runner" {
  position = ["line"]
  put "a" "band" "red" "p4" {}
  put "b" "band" "red" "p4" {}

  run { expect = { "units.from_a_turn1.papers" = "a is at p4.\nb is at p4." } }
  expect "king" { report_lacks = "foraged" }
  run {}
  expect "king" {
    report_has   = ["a foraged at p4 in week 1", "b foraged at p4 in week 1"]
    report_lacks = "in week 2"
  }
}

case "a commander with no headquarters needs no runner" {
  position = ["line"]
  put "x" "band" "blue" "p7" {}

  run {
    orders = { blue = "x march to p6" }
    expect = { "units.x.at" = "p6" }
  }
  expect "blue" { report_has = "x foraged at p6 in week 1" }
}

case "a runner who is caught delivers nothing" {
  position = ["line"]
  put "b" "band" "red" "p3" {}
  put "x" "band" "blue" "p3" {}

  run { orders = { king = "b march to p4" } }
  expect "blue" { report_has = ["A runner was caught", "march to p4"] }
  expect "king" { report_lacks = "caught" }
  run { expect = { "units.b.at" = "p3" } }
}

case "a letter goes from one headquarters to another" {
  position = ["line"]
  commander "duke" {
    side = "red"
    seat = "p5"
  }

  run { orders = { king = "letter to duke: come home" } }
  expect "duke" { report_lacks = "come home" }
  run {}
  expect "duke" { report_has = "A letter from king to duke: \"come home\"" }
}

case "an order that has no way to go comes back" {
  position = ["line"]
  link "p2" "p3" { flooded_until = 1 }
  put "b" "band" "red" "p4" {}

  run { orders = { king = "b march to p5" } }
  expect "king" { report_has = "there was no way to b" }
}

case "a letter waits until a way is open" {
  position = ["line"]
  link "p2" "p3" { flooded_until = 1 }
  commander "duke" {
    side = "red"
    seat = "p3"
  }

  run { orders = { king = "letter to duke: come home" } }
  expect "king" { report_has = "knows of no way to duke" }
  run {}
  expect "duke" { report_has = "come home" }
}

case "word of a lost unit has to travel, and an order for it comes back" {
  position = ["line"]
  place "fen" { name = "Fen" }
  link "p2" "fen" {}
  put "b" "band" "red" "p1" {}

  run { orders = { king = "b march to fen" } }
  run {}
  expect { absent = "units.b" }
  expect "king" { status = { "units.b.at" = "p2" } }
  run { orders = { king = "b march to p1" } }
  expect "king" { absent = "units.b" }
  run {}
  expect "king" { report_has = "b is no longer yours" }
}

case "a commander who retires leaves no runner behind" {
  position = ["line"]
  commander "duke" { side = "red" }
  put "b" "band" "red" "p7" { commander = "king" }

  run { orders = { king = "b march to p6" } }
  edit {
    set    = { "units.b.commander" = "duke" }
    retire = ["king"]
  }
  expect { absent = ["units.to_b_turn1", "units.from_b_turn1"] }
}
