# Class dice.

case "each class has its own dice" {
  covers   = ["R1"]
  position = ["field"]

  run { dice = { "elite/e1" = 12, "line/l1" = 2, "conscript/c1" = 1 } }
  answer "entry" { fields = "roll e1" }
  expect { report_has = "e1: 12, on elite dice" }
  answer "entry" { fields = "roll l1" }
  expect { report_has = "l1: 2, on line dice" }
  answer "entry" { fields = "roll c1" }
  expect { report_has = "c1: 1, on conscript dice" }
}

case "the players' own dice must be possible, and a conscript's 0 is ten" {
  covers   = ["R1"]
  position = ["field"]

  answer "entry" {
    fields  = "roll e1 total=13"
    refused = ["cannot show 13", "R1"]
  }
  answer "entry" {
    fields  = "roll e1 total=1"
    refused = "cannot show 1"
  }
  answer "entry" {
    fields  = "roll l1 total=0"
    refused = "cannot show 0"
  }
  answer "entry" {
    fields  = "roll c1 total=11"
    refused = "cannot show 11"
  }
  answer "entry" { fields = "roll c1 total=0" }
  expect { report_has = "c1: 10" }
}

case "a formation has the class of its majority" {
  covers   = ["R1"]
  position = ["field"]

  answer "entry" { fields = "roll c1,e1,e2 total=7" }
  expect { report_has = "on elite dice" }
  answer "entry" { fields = "roll e1,c1,c2 total=7" }
  expect { report_has = "on conscript dice" }
}

case "with no majority it has the median, and the lower on a tie" {
  covers   = ["R1"]
  position = ["field"]

  answer "entry" { fields = "roll e1,c1,l1 total=7" }
  expect { report_has = "on line dice" }
  answer "entry" { fields = "roll e1,l1 total=7" }
  expect { report_has = "on line dice" }
  answer "entry" { fields = "roll e1,e2,c1,c2 total=7" }
  expect { report_has = "on conscript dice" }
  answer "entry" { fields = "roll e1,e2,l1,c1 total=7" }
  expect { report_has = "on line dice" }
}

case "a unit that is named twice counts once" {
  covers   = ["R1"]
  position = ["field"]

  answer "entry" { fields = "roll e1,e1,c1 total=7" }
  expect { report_has = "on conscript dice" }
}

case "enemies do not roll together" {
  covers   = ["R1"]
  position = ["field"]

  answer "entry" {
    fields  = "roll e1,r1"
    refused = "of one side"
  }
}

case "a division rolls without its independent or destroyed units, or its enemy namesake" {
  covers   = ["R1", "R6"]
  position = ["field"]

  answer "entry" { fields = "roll_division e1 total=7" }
  expect { report_has = "e1, e2, l1, c1 and c2: 7, on line dice" }
  answer "entry" { fields = "detach c1" }
  answer "entry" {
    fields  = "roll_division c1"
    refused = "Independent units are left out"
  }
  answer "entry" { fields = "hit c2 36" }
  answer "entry" { fields = "roll_division l1 total=7" }
  expect { report_has = "e1, e2 and l1: 7, on elite dice" }
}
