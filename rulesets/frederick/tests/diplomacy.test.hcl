# Offers, declarations and letters. Orders are sealed a turn ahead, so each run carries out those given with it.

position "three_crowns" {
  scenario {
    start = "1745-04"
    turns = 8
  }
  side "blue" { name = "Blue" }
  side "red" { name = "Red" }
  side "green" { name = "Green" }
  place "A" {}
}

case "an offer stands, in secret, until the other side makes it too" {
  covers   = ["F39"]
  position = ["three_crowns"]

  orders "blue" {
    text    = "ally with Red"
    receipt = { "orders.0" = { unit = "", order = "ally", args = { side = "red" } } }
  }
  run { expect = { "sides.blue.allies" = [] } }
  run {}
  expect "red" {
    report_has = "An alliance is offered by Blue to Red. To accept, write: ally with Blue"
  }
  expect "blue" { status = { "sides.blue.diplomacy.0" = { order = "ally", from = "blue", to = "red", turn = 1 } } }
  expect "green" {
    report_lacks = "offered"
    absent       = ["sides.blue.diplomacy", "sides.red.diplomacy"]
  }
  run {
    orders = { red = "We ally with Blue." }
    expect = { "sides.blue.allies" = ["red"], "sides.blue.diplomacy" = [], "sides.red.diplomacy" = [] }
  }
  expect "green" { report_has = "Blue and Red are now allies." }
}

case "an offer of peace does not meet one of alliance, and outlasts it" {
  covers   = ["F39"]
  position = ["three_crowns"]

  run {
    orders = { blue = "ally with Red", red = "make peace with Blue" }
    expect = { "sides.blue.enemies" = ["red", "green"] }
  }
  run {
    orders = { blue = "make peace with Red" }
    expect = { "sides.blue.neutrals" = ["red"], "sides.red.diplomacy.0.order" = "ally" }
  }
  run {
    orders = { red = "ally with Blue" }
    expect = { "sides.blue.allies" = ["red"], "sides.blue.neutrals" = [] }
  }
}

case "an offer that is withdrawn cannot be accepted, even in the same turn" {
  covers   = ["F39"]
  position = ["three_crowns"]

  run { orders = { blue = "ally with Red" } }
  run {
    orders = { blue = "withdraw offer to Red", red = "ally with Blue" }
    expect = { "sides.blue.allies" = [], "sides.blue.diplomacy.0.from" = "red" }
  }
  expect "red" { report_has = "What was offered by Blue to Red is withdrawn." }
}

case "a declaration withdraws the offers of both sides, even between enemies" {
  covers   = ["F39"]
  position = ["three_crowns"]

  run { orders = { blue = "ally with Red" } }
  run {
    orders = { blue = "declare war on Red", red = "ally with Blue" }
    expect = { "sides.blue.allies" = [], "sides.blue.diplomacy" = [] }
  }
}

case "a war begins a turn after it is declared, and only then do others hear" {
  covers   = ["F39"]
  position = ["three_crowns"]

  edit { set = { "sides.blue.allies" = "red" } }
  run {
    orders = { red = "declare war on Blue" }
    expect = { "sides.blue.allies" = ["red"] }
  }
  expect "blue" { report_has = "War is declared by Red on Blue. It begins before the moves of May 1745." }
  expect "green" { report_lacks = "declared" }
  orders "red" {
    text  = "declare war on Blue"
    warns = "has been declared already"
  }
  run {
    orders = { blue = "ally with Red", red = "no orders" }
    expect = { "sides.blue.enemies" = ["red", "green"], "sides.red.diplomacy.0.order" = "ally" }
  }
  expect "green" { report_has = "Blue and Red are now at war." }
}

case "a war is called off if both sides make the same offer in time" {
  covers   = ["F39"]
  position = ["three_crowns"]

  edit { set = { "sides.blue.allies" = "red" } }
  run { orders = { red = "declare war on Blue" } }
  run {
    orders = { blue = "ally with Red", red = "ally with Blue" }
    expect = { "sides.blue.allies" = ["red"], "sides.blue.diplomacy" = [] }
  }
  expect "blue" { report_has = "The war between Blue and Red is called off." }
  expect "green" { report_lacks = "called off" }
}

case "allies who both make peace become neutral" {
  covers   = ["F39"]
  position = ["three_crowns"]

  edit { set = { "sides.blue.allies" = "red" } }
  orders "blue" {
    text  = "make peace with Red"
    warns = "ends your alliance"
  }
  run {
    orders = { red = "no orders" }
    expect = { "sides.blue.allies" = ["red"] }
  }
  orders "red" {
    text  = "make peace with Blue"
    warns = "ends your alliance"
  }
  run { expect = { "sides.blue.allies" = [], "sides.blue.neutrals" = ["red"] } }
}

case "an order that changes nothing warns, and leaves nothing standing" {
  covers   = ["F39"]
  position = ["three_crowns"]

  edit { set = { "sides.blue.allies" = "red" } }
  orders "blue" {
    text  = ["ally with Red", "declare war on Green"]
    warns = ["allies already", "at war already"]
  }
  run { expect = { "sides.blue.diplomacy" = [] } }
}

case "a side cannot treat with itself, or say two things of another" {
  covers   = ["F39"]
  position = ["three_crowns"]

  orders "blue" {
    text    = "ally with Blue"
    refused = "your own side"
  }
  orders "blue" {
    text    = ["ally with Red", "declare war on Red"]
    refused = "also says: Ally with Red"
  }
}

case "of two commanders who disagree, the first prevails" {
  covers   = ["F39"]
  position = ["three_crowns"]
  commander "king" { side = "blue" }
  commander "prince" { side = "blue" }

  edit { set = { "sides.blue.neutrals" = "red" } }
  run {
    orders = { prince = "declare war on Red", king = "ally with Red", red = "ally with Blue" }
    expect = { "sides.blue.allies" = ["red"], "sides.blue.diplomacy" = [] }
  }
  expect "prince" { report_has = "is overruled" }
  expect "red" { report_lacks = "war on" }
}

case "the referee's change ends what stood between those two sides alone" {
  covers   = ["F39"]
  position = ["three_crowns"]

  run { orders = { blue = "ally with Red and Green" } }
  edit { set = { "sides.red.neutrals" = "blue" } }
  expect { status = { "sides.red.diplomacy" = [], "sides.blue.diplomacy.0.to" = "green" } }
  expect "green" {
    report_has   = "Blue and Red are now neutral."
    report_lacks = "lapsed"
  }
}

case "a letter is in its reader's next report, and in no other" {
  covers   = ["F40"]
  position = ["three_crowns"]

  run { orders = { blue = "letter to Red: Let us share out Green." } }
  expect "red" { report_has = ["A letter from Blue:", "Let us share out Green."] }
  expect "green" { report_lacks = "share out" }
  expect "blue" { report_lacks = "share out" }
}

case "a side stands for its commander only if it has just one" {
  covers   = ["F40"]
  position = ["three_crowns"]
  commander "king" { side = "blue" }
  commander "prince" { side = "blue" }
  commander "duke" { side = "green" }

  orders "red" {
    text    = "letter to Green: Greetings."
    receipt = { "orders.0.args.to" = "duke" }
  }
  orders "red" {
    text    = "letter to Blue: Greetings."
    refused = "king or prince"
  }
  orders "red" {
    text    = "letter to Red: Greetings."
    refused = "another commander"
  }
}
