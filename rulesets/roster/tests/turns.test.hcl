# Turns, town blocks and independent units.

case "a turn is half an hour, and opens with skirmish combat" {
  covers   = ["R5", "R6"]
  position = ["field"]

  expect { report_has = ["00:00 into the battle", "Settle skirmish combat first"] }
  answer "entry" { fields = "hit l1 1" }
  expect { report_lacks = "skirmish combat" }
  answer "entry" { fields = "next" }
  expect { report_has = ["00:30 into the battle", "Settle skirmish combat first"] }
  answer "entry" { fields = "next" }
  expect { report_has = "01:00 into the battle" }
}

case "in the last turn the players must say who has won" {
  covers   = ["R8"]
  position = ["field"]

  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" {
    fields  = "next"
    refused = ["last turn", "R8"]
  }
  answer "entry" { fields = "finish none" }
  expect { status = { over = true, winner = null } }
}

case "a battle needs two sides" {
  covers  = ["R8"]
  refused = "two sides"

  side "blue" {}
  unit "x" {
    kind = "infantry"
    side = "blue"
  }
}

case "a block holds four stands of infantry, two to a face" {
  covers   = ["R6"]
  position = ["field"]

  answer "entry" {
    fields  = "occupy horse farm stands.north=1"
    refused = ["closed to cavalry", "R6"]
  }
  answer "entry" {
    fields  = "occupy guns farm stands.north=1"
    refused = "R6"
  }
  answer "entry" {
    fields  = "occupy l1 farm stands.north=3"
    refused = "room for 2 stands"
  }
  answer "entry" { fields = "occupy l1 farm stands.north=2 stands.east=1" }
  answer "entry" {
    fields  = "occupy e1 farm stands.north=1"
    refused = "room for 2 stands"
  }
  answer "entry" {
    fields  = "occupy e1 farm stands.south=2"
    refused = "holds 4 stands"
  }
  answer "entry" { fields = "occupy e1 farm stands.east=1" }
  expect { report_has = "1 stand in farm" }
  answer "entry" {
    fields  = "occupy r1 farm stands.west=1"
    refused = "holds 4 stands"
  }
  answer "entry" { fields = "occupy l1 farm" }
  answer "entry" { fields = "occupy r1 farm stands.north=2 stands.west=1" }
  expect { report_has = "3 stands in farm" }
}

case "a unit may be in several blocks, with no more stands than it has" {
  covers   = ["R6"]
  position = ["field"]

  answer "entry" { fields = "occupy l1 farm stands.north=2" }
  answer "entry" {
    fields  = "occupy l1 church stands.north=2"
    refused = "only 3 stands"
  }
  answer "entry" { fields = "occupy l1 church stands.north=1" }
  expect { report_has = "2 stands in farm, 1 stand in church" }
}

case "a stand that is lost leaves room in its block" {
  covers   = ["R6", "R7"]
  position = ["field"]

  answer "entry" { fields = "occupy l1 church stands.north=1" }
  answer "entry" { fields = "occupy l1 farm stands.north=2" }
  answer "entry" { fields = "hit l1 12" }
  expect { report_has = "1 stand fewer on the north face of farm" }
  answer "entry" { fields = "occupy e1 farm stands.north=1" }
  answer "entry" { fields = "hit l1 12" }
  expect { report_has = "1 stand fewer" }
  answer "entry" { fields = "occupy e1 farm stands.north=2" }
  expect { report_has = "e1 has 2 stands in farm" }
  answer "entry" { fields = "hit l1 12" }
  expect { status = { "units.l1.posts" = [] } }
}

case "a detached unit needs local initiative until it rejoins" {
  covers   = ["R6"]
  position = ["field"]

  answer "entry" {
    fields  = "rejoin horse"
    refused = "has not been detached"
  }
  answer "entry" { fields = "detach horse" }
  expect { report_has = "These need local initiative: horse" }
  answer "entry" {
    fields  = "detach horse"
    refused = "independent already"
  }
  answer "entry" { fields = "next" }
  expect { report_has = "These need local initiative: horse" }
  answer "entry" { fields = "rejoin horse" }
  expect { report_lacks = "These need local initiative" }
}

case "a block's name is the same with any capitals" {
  covers   = ["R6"]
  position = ["field"]

  answer "entry" { fields = "occupy l1 farm stands.north=2" }
  answer "entry" {
    fields  = "occupy e1 Farm stands.north=1"
    refused = "room for 2 stands"
  }
  answer "entry" { fields = "occupy l1 FARM" }
  expect { status = { "units.l1.posts" = [] } }
}
