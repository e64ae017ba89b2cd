# What a commander knows of other commanders' troops that are not his enemy's.

position "two_in_blue" {
  commander "king" { side = "blue" }
  commander "prince" {
    side = "blue"
    name = "Prince Henry"
  }
}

position "green_ally" {
  side "green" {
    name   = "Green"
    allies = ["blue"]
  }
  put "gm" "magazine" "green" "H" {}
}

case "the commanders of a side know where each other began, and not with what or where they go" {
  covers   = ["F38"]
  position = ["map", "two_in_blue"]
  put "bm" "magazine" "blue" "A" { commander = "king" }
  put "p1" "division" "blue" "C" {
    commander = "prince"
    muster    = 3
  }
  put "r1" "division" "red" "E" {}

  expect "king" {
    status = {
      friends   = [{ unit = null, at = "C", side = "blue", commander = "prince", relation = "own" }]
      sightings = []
    }
    absent       = ["units.p1"]
    report_has   = "C, October 1712: Blue (your side): headquarters, under Prince Henry"
    report_lacks = ["p1", "M3", "THE SIDES"]
  }
  expect "prince" { status = { friends = [{ unit = "bm", at = "A" }] } }
  expect "red" { status = { friends = [] } }
  run {
    orders = { prince = "p1 advance to D" }
    expect = { "units.p1.at" = "D" }
  }
  expect "king" { status = { friends = [{ commander = "prince", at = "C", turn = 0 }] } }
}

case "an ally is known only once he is met, and then only as last seen" {
  covers   = ["F38"]
  position = ["map", "magazines", "green_ally"]
  put "b1" "division" "blue" "B" {}
  put "g1" "division" "green" "F" {}

  expect "blue" {
    status     = { friends = [] }
    report_has = ["Blue (your side): allied with Green; at war with Red.", "Red: at war with Blue and Green."]
  }
  run { orders = { green = "g1 advance to B" } }
  expect "blue" { status = { friends = [{ unit = "g1", at = "B", turn = 1, relation = "ally" }], sightings = [] } }
  expect "green" { status = { "friends.0" = { unit = "b1", at = "B" } } }
  run {
    orders = { green = "g1 advance to C" }
    expect = { "units.g1.at" = "C" }
  }
  expect "blue" { status = { friends = [{ unit = "g1", at = "B", turn = 1 }] } }
}

case "a Scout names a friend one road away, and tells a neutral from an enemy" {
  covers   = ["F13", "F38"]
  position = ["map", "magazines", "green_ally"]
  side "grey" {
    name     = "Grey"
    neutrals = ["blue"]
  }
  put "b1" "division" "blue" "C" {}
  put "g1" "division" "green" "F" {}
  put "n1" "division" "grey" "B" { name = "Saxon Guard" }
  put "r1" "division" "red" "D" {}

  run { orders = { blue = "b1 scout" } }
  run {}
  expect "blue" {
    status = {
      sightings   = [{ at = "D", side = "red" }]
      "friends.0" = { unit = "g1", at = "F" }
      "friends.1" = { unit = null, at = "B", side = "grey", relation = "neutral", divisions = 1 }
    }
    report_has   = ["Red: 1 enemy division", "Grey (neutral): troops sighted (1 division)"]
    report_lacks = "Saxon Guard"
  }
}

case "what was known of an ally stays when they fall out, and nothing is added to it" {
  covers   = ["F38"]
  position = ["map", "magazines", "green_ally"]
  put "b1" "division" "blue" "B" {}
  put "g1" "division" "green" "B" {}

  run { orders = { green = "g1 advance to C" } }
  edit { set = { "sides.green.allies" = "none" } }
  run { orders = { blue = "b1 scout" } }
  run {}
  expect "blue" {
    status = {
      friends   = [{ unit = "g1", at = "B", turn = 0, relation = "enemy" }]
      sightings = [{ at = "C", side = "green", name = null }]
    }
    report_has = "Green (enemy): g1 (division)"
  }
}

case "a unit that is handed to him is no longer among his friends" {
  covers   = ["F38"]
  position = ["map", "two_in_blue"]
  put "pm" "magazine" "blue" "C" { commander = "prince" }

  expect "king" { status = { friends = [{ unit = "pm" }] } }
  edit {
    set   = { "units.pm.commander" = "king" }
    warns = "now serves"
  }
  expect "king" { status = { friends = [], "units.pm.at" = "C" } }
}

case "a letter tells an ally where it was written, and an enemy nothing" {
  covers   = ["F38"]
  position = ["map", "magazines", "green_ally"]
  put "b1" "division" "blue" "C" {}

  run { orders = { blue = ["letter to Green: Come soon.", "letter to Red: Go home."] } }
  expect "green" {
    status       = { friends = [{ unit = null, commander = "blue", at = "C", turn = 1 }] }
    report_has   = "Blue (ally): headquarters"
    report_lacks = "b1"
  }
  expect "red" {
    status     = { friends = [], sightings = [] }
    report_has = "Go home."
  }
}
