# Recoils and following up.

case "a recoil goes through friends, and ends the contact" {
  covers   = ["Q5", "Q8"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_line dice=2,1" }
  expect { report_has = "b_line may follow up" }
  answer "entry" {
    fields  = "next"
    refused = "Use recoil"
  }
  answer "recoil" { fields = "friends" }
  expect { status = { "units.r_line.destroyed" = false } }
  expect { report_lacks = "in contact with r_line" }
}

case "guns, hard cover, the enemy and impassable ground block a recoil" {
  covers   = ["Q5", "Q8"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_line dice=2,1" }
  answer "recoil" { fields = "guns" }
  answer "entry" { fields = "melee b_line2 r_line2 dice=2,1" }
  answer "recoil" { fields = "hard_cover" }
  answer "entry" { fields = "melee b_light r_light dice=2,1" }
  answer "recoil" { fields = "enemy" }
  answer "entry" { fields = "melee b_rifles r_rifles dice=2,1" }
  answer "recoil" { fields = "impassable" }
  expect { status = { "units.r.lost" = 4 } }
}

case "a winner who follows up keeps contact" {
  covers   = ["Q8"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_line dice=2,1" }
  answer "recoil" { fields = "nothing follows" }
  expect { report_has = ["b_line follows up", "in contact with r_line"] }
}

case "heavy cavalry and lancers must follow up" {
  covers   = ["Q5", "Q8"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_heavy r_line dice=1,1" }
  expect { report_has = "b_heavy must follow up" }
  answer "recoil" {
    fields  = "nothing follows=false"
    refused = "Leave it out"
  }
  answer "recoil" { fields = "nothing" }
  expect { report_has = "in contact with r_line" }
  answer "entry" { fields = "melee b_lancers r_line2 dice=4,1" }
  expect { report_has = ["DESTROYED", "b_lancers must follow up"] }
}

case "nobody follows up a flight, or a recoil from fire" {
  covers   = ["Q8"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "shoot b_line r_line 100 dice=2,1" }
  answer "recoil" {
    fields  = "nothing follows=true"
    refused = "Leave it out"
  }
  answer "recoil" { fields = "nothing" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_heavy r_hussars dice=4,1" }
  expect { report_has = "FLEES" }
  expect { report_lacks = "must follow up" }
}

case "cavalry do not follow into a building" {
  covers   = ["Q8", "Q9"]
  position = ["sides", "troops"]

  edit { set = { "units.r_line.building" = "mill" } }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_heavy r_line dice=3,1" }
  expect { report_has = "b_heavy cannot follow up" }
  answer "recoil" { fields = "nothing" }
  expect { status = { "units.r_line.building" = null, "units.b_heavy.building" = null } }
  expect { report_lacks = "in contact with r_line" }
}

case "infantry follow the last defender, and take the building" {
  covers   = ["Q8", "Q9"]
  position = ["sides", "troops"]

  edit { set = { "units.r_line.building" = "mill", "units.r_line2.building" = "mill" } }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_line dice=4,1" }
  expect { report_has = "b_line cannot follow up" }
  answer "recoil" { fields = "nothing" }
  answer "entry" { fields = "melee b_line2 r_line2 dice=4,1" }
  answer "recoil" { fields = "nothing follows" }
  expect { status = { "units.b_line.building" = null, "units.b_line2.building" = "mill" } }
}

case "a commander does not follow up" {
  covers   = ["Q8"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r dice=1,2" }
  expect { report_has = "r cannot follow up" }
}
