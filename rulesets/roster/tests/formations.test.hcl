# Formations, arcs and frontages.

case "the formations of infantry, and their arcs" {
  covers   = ["R4", "R7"]
  position = ["field"]

  expect { status = { "units.l1" = { formation = "line", arc = "straight ahead" } } }
  answer "entry" { fields = "form l1 column" }
  expect { status = { "units.l1" = { formation = "column", arc = "straight ahead" } } }
  answer "entry" { fields = "form l1 closed_column" }
  expect { status = { "units.l1" = { formation = "closed_column", arc = "straight ahead" } } }
  answer "entry" { fields = "form l1 road_column" }
  expect { status = { "units.l1" = { formation = "road_column", arc = "straight ahead" } } }
  answer "entry" { fields = "form l1 square" }
  expect { status = { "units.l1" = { formation = "square", arc = "180°" } } }
  answer "entry" { fields = "form l1 general" }
  expect { status = { "units.l1" = { formation = "general", arc = "45° off the front corners" } } }
  answer "entry" {
    fields  = "form l1 echelon"
    refused = "R4"
  }
  answer "entry" {
    fields  = "form l1 limbered"
    refused = "R4"
  }
}

case "the formations of cavalry and artillery" {
  covers   = ["R4"]
  position = ["field"]

  answer "entry" {
    fields  = "form horse square"
    refused = "R4"
  }
  answer "entry" {
    fields  = "form horse general"
    refused = "R4"
  }
  answer "entry" { fields = "form horse column" }
  answer "entry" { fields = "form horse echelon" }
  answer "entry" {
    fields  = "form guns line"
    refused = "R4"
  }
  answer "entry" { fields = "form guns unlimbered" }
  expect {
    status = { "units.horse" = { formation = "echelon", arc = "45° off the front corners" }, "units.guns.arc" = "30°" }
  }
}

case "disorder puts any unit in general order, and guns keep their arc" {
  covers   = ["R4", "R7"]
  position = ["field"]

  answer "entry" { fields = "disorder l1" }
  answer "entry" { fields = "disorder horse" }
  answer "entry" { fields = "form guns unlimbered" }
  answer "entry" { fields = "disorder guns" }
  expect {
    status = {
      "units.l1.formation"    = "general"
      "units.horse.formation" = "general"
      "units.guns"            = { formation = "general", arc = "30°" }
    }
  }
  answer "entry" { fields = "form horse line" }
  expect { status = { "units.horse.formation" = "line" } }
}

case "disorder does not unlimber a battery, however often it comes" {
  covers   = ["R4", "R7"]
  position = ["field"]

  answer "entry" { fields = "disorder guns" }
  answer "entry" { fields = "disorder guns" }
  expect { status = { "units.guns" = { formation = "general", arc = "none" } } }
  answer "entry" {
    fields  = "fire guns"
    refused = "R7"
  }
  answer "entry" { fields = "form guns unlimbered" }
  answer "entry" { fields = "disorder guns" }
  answer "entry" { fields = "fire guns" }
  expect { status = { "units.guns.ammunition" = 11 } }
}

case "irregulars are always in general order" {
  covers   = ["R4"]
  position = ["field"]

  unit "x" {
    kind      = "infantry"
    side      = "red"
    irregular = true
  }
  expect { status = { "units.x.formation" = "general" } }
  answer "entry" {
    fields  = "form x line"
    refused = "irregulars have only general order"
  }
}

case "a scenario cannot give a unit another arm's formation" {
  covers   = ["R4"]
  position = ["field"]
  refused  = "cannot be in square"

  unit "x" {
    kind      = "cavalry"
    side      = "red"
    formation = "square"
  }
}

case "frontages follow the basing table, at four castings a stand" {
  covers   = ["R5"]
  position = ["field"]

  unit "x" {
    kind     = "infantry"
    side     = "red"
    ranks    = 2
    castings = 10
  }
  expect {
    status = {
      "units.l1"    = { frontage = 4.5, stands = 3 }
      "units.x"     = { frontage = 5, stands = 3 }
      "units.horse" = { frontage = 6, stands = 2 }
    }
  }
  answer "entry" { fields = "hit l1 12" }
  expect { status = { "units.l1" = { frontage = 3, stands = 2 } } }
}

case "a battery has one base up to six guns, and otherwise two, whatever it loses" {
  covers   = ["R5", "R7"]
  position = ["field"]

  unit "x" {
    kind     = "artillery"
    side     = "red"
    castings = 7
  }
  answer "entry" { fields = "hit x 6" }
  expect { status = { "units.guns" = { frontage = 1.5, stands = 1 }, "units.x" = { frontage = 3, stands = 2 } } }
}
