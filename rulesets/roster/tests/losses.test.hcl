# Casualty steps, permanent losses and ammunition.

case "the third step makes one permanent loss" {
  covers   = ["R2"]
  position = ["field"]

  answer "entry" { fields = "hit l1 2" }
  expect { status = { "units.l1" = { steps = 2, lost = 0, left = 12 } } }
  answer "entry" { fields = "hit l1 1" }
  expect { status = { "units.l1" = { steps = 0, lost = 1, left = 11 } } }
  answer "entry" { fields = "hit l1 7" }
  expect { status = { "units.l1" = { steps = 1, lost = 3, left = 9 } } }
  answer "entry" {
    fields  = "hit l1 0"
    refused = "R2"
  }
}

case "a unit never holds more than two steps" {
  covers   = ["R2"]
  position = ["field"]

  answer "entry" {
    fields  = "hold l1 4"
    refused = ["never holds more than 2", "R2"]
  }
  answer "entry" {
    fields  = "hold l1 3"
    refused = "R2"
  }
  answer "entry" { fields = "hold l1 2" }
  expect { status = { "units.l1" = { steps = 2, lost = 0 } } }
}

case "a unit cannot start with three steps" {
  covers   = ["R2"]
  position = ["field"]
  refused  = "steps"

  unit "x" {
    kind  = "infantry"
    side  = "red"
    steps = 3
  }
}

case "steps can be recovered, and permanent losses cannot" {
  covers   = ["R2"]
  position = ["field"]

  answer "entry" { fields = "hit l1 5" }
  answer "entry" {
    fields  = "recover l1 3"
    refused = ["cannot be recovered", "R2"]
  }
  answer "entry" { fields = "recover l1 1" }
  expect { status = { "units.l1" = { steps = 1, lost = 1 } } }
}

case "a unit loses no more than it has, and then takes no entries" {
  covers   = ["R2"]
  position = ["field"]

  answer "entry" { fields = "hit guns 100" }
  expect { report_has = "DESTROYED" }
  expect { status = { "units.guns" = { steps = 0, lost = 6, left = 0, stands = 0 } } }
  answer "entry" {
    fields  = "hit guns 1"
    refused = "in play"
  }
}

case "steps last from turn to turn, and are recovered after the battle" {
  covers   = ["R2", "R8"]
  position = ["field"]

  answer "entry" { fields = "hit l1 5" }
  answer "entry" { fields = "next" }
  expect { status = { "units.l1.steps" = 2 } }
  answer "entry" { fields = "finish red" }
  expect { status = { "units.l1" = { steps = 0, lost = 1 }, over = true, winner = "red" } }
}

case "infantry start with 8 ammunition points and artillery with 12" {
  covers   = ["R3", "R7"]
  position = ["field"]

  expect { status = { "units.l1.ammunition" = 8, "units.guns.ammunition" = 12 } }
}

case "ammunition cannot go below 0" {
  covers   = ["R3"]
  position = ["field"]

  answer "entry" { fields = "fire l1" }
  answer "entry" {
    fields  = "fire l1 points=8"
    refused = ["7 ammunition points left", "R3"]
  }
  answer "entry" { fields = "fire l1 points=7" }
  answer "entry" {
    fields  = "fire l1"
    refused = "0 ammunition points left"
  }
  answer "entry" { fields = "resupply l1 points=3" }
  expect { status = { "units.l1" = { ammunition = 3, spent_points = 8 } } }
}

case "cavalry keep none" {
  covers   = ["R3"]
  position = ["field"]

  answer "entry" {
    fields  = "fire horse"
    refused = "only for infantry and artillery"
  }
  answer "entry" {
    fields  = "resupply horse"
    refused = "R3"
  }
}

case "limbered guns cannot fire" {
  covers   = ["R7"]
  position = ["field"]

  answer "entry" {
    fields  = "fire guns"
    refused = ["limbered", "R7"]
  }
  answer "entry" { fields = "form guns unlimbered" }
  answer "entry" { fields = "fire guns" }
  expect { status = { "units.guns.ammunition" = 11 } }
}
