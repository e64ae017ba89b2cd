# Who may shoot and fight.

case "each arm shoots in its own step, once, and within its range" {
  covers   = ["Q1", "Q5", "Q6"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" {
    fields  = "shoot b_line r_line 100"
    refused = "Q6"
  }
  answer "entry" {
    fields  = "shoot b_foot b_line 100"
    refused = "An enemy"
  }
  answer "entry" {
    fields  = "shoot b_foot r_line 601"
    refused = "range of 600"
  }
  answer "entry" {
    fields  = "shoot b_horse r_line 401"
    refused = "range of 400"
  }
  answer "entry" { fields = "shoot b_foot r_line 600 dice=1,1" }
  answer "entry" {
    fields  = "shoot b_foot r_line 600"
    refused = "Q6"
  }
  answer "entry" { fields = "next" }
  answer "entry" {
    fields  = "shoot b_horse r_line 100"
    refused = "Q6"
  }
  answer "entry" {
    fields  = "shoot b_heavy r_line 100"
    refused = "Q6"
  }
  answer "entry" {
    fields  = "shoot b_line r_line 101"
    refused = "range of 100"
  }
  answer "entry" {
    fields  = "shoot b_light r_line 101"
    refused = "range of 100"
  }
  answer "entry" {
    fields  = "shoot r_rifles b_line 201"
    refused = "range of 200"
  }
  answer "entry" { fields = "shoot r_rifles b_line 200 dice=2,1" }
  expect { report_has = "No effect" }
}

case "there is no fire into a contact, or out of one" {
  covers   = ["Q5", "Q7"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" { fields = "move b_line attacks=r_foot" }
  answer "entry" { fields = "next" }
  answer "entry" {
    fields  = "shoot b_foot r_foot 300"
    refused = ["cannot be shot at", "Q5"]
  }
  answer "entry" {
    fields  = "shoot r_foot2 b_line 300"
    refused = "cannot be shot at"
  }
  answer "entry" {
    fields  = "shoot r_foot b_line2 300"
    refused = ["cannot shoot", "Q7"]
  }
  answer "entry" {
    fields  = "shoot r_foot2 b_line2 300 helpers=r_foot"
    refused = "cannot shoot"
  }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  expect { report_has = "yet to fight: b_line and r_foot" }
}

case "the players can say just who touches whom" {
  covers   = ["Q7"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" { fields = "move b_line,b_line2 attacks=r_line" }
  answer "entry" { fields = "contact b_line2" }
  expect { report_has = "in contact with no enemy" }
  answer "entry" {
    fields  = "contact b_light foes=b_line"
    refused = "Q7"
  }
  answer "entry" { fields = "contact b_light r_light" }
  answer "entry" { fields = "next" }
  answer "entry" {
    fields  = "shoot r_foot b_line 400"
    refused = "cannot be shot at"
  }
  answer "entry" {
    fields  = "shoot b_foot r_light 400"
    refused = "cannot be shot at"
  }
  answer "entry" { fields = "shoot r_foot b_line2 400 dice=1,1" }
  expect { report_has = "No effect" }
}

case "a tie leaves both in contact for the next bound" {
  covers   = ["Q5", "Q7"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_line dice=3,3" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" {
    fields  = "shoot r_foot b_line 400"
    refused = "cannot be shot at"
  }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee r_line b_line dice=2,2" }
  expect { report_has = "A tie" }
}

case "a unit fights once a bound, and a commander never attacks" {
  covers   = ["Q2", "Q6"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" {
    fields  = "melee b r_line"
    refused = "a commander never attacks"
  }
  answer "entry" { fields = "melee b_line r_line dice=3,3" }
  answer "entry" {
    fields  = "melee b_line r_line2"
    refused = "Q6"
  }
  answer "entry" {
    fields  = "melee b_line2 r_line"
    refused = "has fought this bound already"
  }
}

case "a shooter can lose only to a target that shoots back" {
  covers   = ["Q7"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "shoot b_rifles r_line 101 dice=1,6" }
  expect { report_has = "No effect" }
  answer "entry" { fields = "shoot b_light r_heavy 50 dice=1,6" }
  expect { report_has = "No effect" }
  answer "entry" { fields = "shoot b_line r_line 100 unanswered dice=1,6" }
  expect { report_has = "No effect" }
  answer "entry" { fields = "shoot b_line2 r_line 100 dice=1,6" }
  expect {
    status = { "units.b_line.destroyed" = false, "units.b_line2.destroyed" = true, "units.r_line.has_shot" = false }
  }
  answer "entry" {
    fields  = "shoot b_line2 r_line 100"
    refused = "Q6"
  }
  answer "entry" {
    fields  = "shoot r_line b_line2 100"
    refused = "still in play"
  }
}
