# The sequence of a bound, command dice and their costs.

case "a bound goes from the army roll to melee, and then the other side has one" {
  covers   = ["Q1", "Q6"]
  position = ["sides", "troops"]

  answer "entry" {
    fields  = "next"
    refused = ["in order", "Q1"]
  }
  answer "entry" { fields = "roll dice=3" }
  expect { status = { "campaign.step" = "moves", "sides.blue.pips" = 3 } }
  answer "entry" {
    fields  = "roll dice=6"
    refused = "Q1"
  }
  answer "entry" {
    fields  = "shoot b_foot r_line 100"
    refused = "Q1"
  }
  answer "entry" { fields = "next" }
  expect { status = { "campaign.step" = "artillery" } }
  answer "entry" { fields = "next" }
  expect { status = { "campaign.step" = "infantry" } }
  answer "entry" { fields = "next" }
  expect { status = { "campaign.step" = "melee" } }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "roll dice=2" }
  expect { status = { turn = 2, "sides.red.pips" = 2, "sides.blue.pips" = 0 } }
  answer "entry" {
    fields  = "activate b"
    refused = "Q6"
  }
}

case "a step is passed over when nobody could act in it" {
  covers   = ["Q1"]
  position = ["sides", "corps"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  expect { status = { "campaign.step" = "infantry" } }
}

case "the general adds to the army roll only" {
  covers   = ["Q1"]
  position = ["sides", "corps"]

  edit { set = { "sides.blue.general" = 2 } }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b1 dice=4" }
  expect { status = { "sides.blue.pips" = 7, "units.b1.pips" = 4 } }
}

case "a poor general's roll may come to nothing" {
  covers   = ["Q1"]
  position = ["sides", "troops"]

  edit { set = { "sides.blue.general" = -1 } }
  answer "entry" { fields = "roll dice=1" }
  expect { status = { "sides.blue.pips" = 0, "campaign.step" = "artillery" } }
}

case "Warden rolls where no dice are given, and refuses dice that cannot be" {
  covers   = ["Q1"]
  position = ["sides", "corps"]

  answer "entry" {
    fields  = "roll dice=7"
    refused = "from 1 to 6"
  }
  answer "entry" {
    fields  = "roll dice=2,3"
    refused = "one die"
  }
  run { dice = { "army/blue" = 2, "division/b1" = 5 } }
  answer "entry" { fields = "roll" }
  answer "entry" { fields = "activate b1" }
  expect { status = { "sides.blue.pips" = 1, "units.b1.pips" = 5 } }
}

case "a group costs one pip, and there are no more moves than pips" {
  covers   = ["Q1", "Q2", "Q6"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" {
    fields  = "move b_line"
    refused = "Q6"
  }
  answer "entry" { fields = "activate b dice=2" }
  answer "entry" { fields = "move b_line,b_line2,b_light" }
  expect { status = { "units.b.pips" = 1 } }
  answer "entry" {
    fields  = "move b_line"
    refused = "Q6"
  }
  answer "entry" { fields = "move b_heavy" }
  answer "entry" {
    fields  = "move b_hussars"
    refused = ["costs 1 pip", "has 0 left", "Q2"]
  }
}

case "divisions move one at a time, once each, and never together" {
  covers   = ["Q1", "Q6"]
  position = ["sides", "corps"]

  answer "entry" { fields = "roll dice=2" }
  answer "entry" { fields = "activate b1 dice=6" }
  answer "entry" {
    fields  = "move b1a,b2a"
    refused = "Q6"
  }
  answer "entry" {
    fields  = "activate b1"
    refused = "Q6"
  }
  answer "entry" { fields = "activate b2 dice=1" }
  expect { status = { "units.b1.pips" = 0, "units.b2.pips" = 1 } }
  answer "entry" {
    fields  = "move b1a"
    refused = "Q6"
  }
  answer "entry" {
    fields  = "activate b3"
    refused = ["costs 1 pip", "has 0 left"]
  }
}

case "a division beyond 1200 paces of the general costs double, and its units do not" {
  covers   = ["Q2"]
  position = ["sides", "corps"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b1 distance=1200 dice=1" }
  expect { status = { "sides.blue.pips" = 5 } }
  answer "entry" { fields = "activate b2 distance=1201 dice=1" }
  answer "entry" { fields = "move b2a" }
  expect { status = { "sides.blue.pips" = 3, "units.b2.pips" = 0 } }
}

case "a division costs double until its general is on the table" {
  covers   = ["Q2"]
  position = ["sides", "corps"]

  answer "entry" {
    fields  = "arrive blue"
    refused = "Q1"
  }
  edit { set = { "sides.blue.general_absent" = true } }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b1 distance=2000 dice=1" }
  expect { status = { "sides.blue.pips" = 4 } }
  answer "entry" { fields = "activate b2 dice=1" }
  expect { status = { "sides.blue.pips" = 2 } }
  answer "entry" { fields = "arrive blue" }
  answer "entry" { fields = "activate b3 dice=1" }
  expect { status = { "sides.blue.pips" = 1 } }
}

case "a unit beyond 600 paces of its commander costs double, or 300 out of sight" {
  covers   = ["Q2"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" { fields = "move b_line distance=600" }
  expect { status = { "units.b.pips" = 5 } }
  answer "entry" { fields = "move b_line2 distance=601" }
  expect { status = { "units.b.pips" = 3 } }
  answer "entry" { fields = "move b_light distance=300 unseen" }
  expect { status = { "units.b.pips" = 2 } }
  answer "entry" { fields = "move b_rifles distance=301 unseen" }
  expect { status = { "units.b.pips" = 0 } }
}

case "a demoralised division costs double on both rolls" {
  covers   = ["Q2"]
  position = ["sides", "corps", "fourth"]

  answer "entry" { fields = "lose b1a" }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b1 dice=6" }
  answer "entry" { fields = "move b1b" }
  expect { status = { "sides.blue.demoralised" = false, "sides.blue.pips" = 4, "units.b1.pips" = 4 } }
}

case "a demoralised army doubles both rolls, and doublings multiply" {
  covers   = ["Q2", "Q4"]
  position = ["sides", "corps"]

  answer "entry" { fields = "lose b1a" }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b2 dice=6" }
  answer "entry" { fields = "move b2a" }
  expect { status = { "sides.blue.pips" = 4, "units.b2.pips" = 4 } }
  answer "entry" {
    fields  = "activate b1 distance=1300"
    refused = "costs 8 pips"
  }
  answer "entry" { fields = "activate b1 dice=6" }
  answer "entry" {
    fields  = "move b1b distance=700"
    refused = "costs 8 pips"
  }
  answer "entry" { fields = "move b1b" }
  expect { status = { "sides.blue.pips" = 0, "units.b1.pips" = 2 } }
}

case "nothing is measured from a dead commander" {
  covers   = ["Q11"]
  position = ["sides", "corps", "fourth"]

  answer "entry" { fields = "lose b1" }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b1 dice=6" }
  answer "entry" { fields = "move b1a distance=900" }
  expect { status = { "units.b1.pips" = 4 } }
}

case "a division has at least three units" {
  covers   = ["Q1"]
  position = ["sides", "corps"]
  refused  = ["b4 has 2 units", "from 3 to 12"]

  unit "b4" {
    kind = "division"
    side = "blue"
  }
  unit "b4a" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b4"
  }
  unit "b4b" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b4"
  }
}

case "a division has at most twelve units" {
  covers   = ["Q1"]
  position = ["sides", "troops"]
  refused  = "b has 13 units"

  unit "extra" {
    kind     = "wagons"
    side     = "blue"
    division = "b"
  }
}

case "a unit needs a division of its own side" {
  covers   = ["Q1"]
  position = ["sides", "corps"]
  refused  = "needs a division of its own side"

  unit "stray" {
    kind     = "wagons"
    side     = "blue"
    division = "r1"
  }
}

case "a battle needs two armies" {
  covers   = ["Q4"]
  position = ["sides"]
  refused  = "two sides"

  unit "b1" {
    kind = "division"
    side = "blue"
  }
  unit "b1a" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b1"
  }
  unit "b1b" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b1"
  }
  unit "b1c" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b1"
  }
}

case "a group becomes a division, and one too small joins the one before" {
  covers   = ["Q10"]
  position = ["sides", "corps"]

  unit "g1" {
    kind  = "line_infantry"
    side  = "red"
    group = "Guard"
  }
  unit "g2" {
    kind  = "line_infantry"
    side  = "red"
    group = "Guard"
  }
  unit "g3" {
    kind  = "line_infantry"
    side  = "red"
    group = "Guard"
  }
  unit "park" {
    kind  = "foot_guns"
    side  = "red"
    group = "Park"
  }
  expect {
    status = {
      "units.red1.name"     = "Guard"
      "units.g1.division"   = "red1"
      "units.g3.division"   = "red1"
      "units.park.division" = "red1"
    }
  }
}
