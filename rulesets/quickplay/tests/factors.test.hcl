# Combat factors. Most of these dice are chosen to tie, so that nothing comes of them.

case "the factor of each kind of troops in melee" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_light dice=1,2" }
  expect { report_has = ["b_line rolls 1 and scores 4. r_light rolls 2 and scores 4.", "A tie"] }
  answer "entry" { fields = "melee b_foot r_horse dice=1,2" }
  expect { report_has = "b_foot rolls 1 and scores 4. r_horse rolls 2 and scores 4." }
  answer "entry" { fields = "melee b_heavy r_hussars dice=1,2" }
  expect { report_has = "b_heavy rolls 1 and scores 5. r_hussars rolls 2 and scores 5." }
  answer "entry" { fields = "melee b_cossacks r_wagons dice=1,2" }
  expect { report_has = "b_cossacks rolls 1 and scores 3. r_wagons rolls 2 and scores 3." }
  answer "entry" { fields = "melee b_lancers r_rifles dice=1,3" }
  expect { report_has = "b_lancers rolls 1 and scores 5. r_rifles rolls 3 and scores 5." }
  answer "entry" { fields = "melee b_line2 r dice=1,1" }
  expect { report_has = "b_line2 rolls 1 and scores 4. r rolls 1 and scores 4." }
}

case "guards add 1, and militia take off 1" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  edit { set = { "units.b_line.quality" = "guards", "units.r_line.quality" = "militia" } }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_line dice=1,3" }
  expect { report_has = "b_line rolls 1 and scores 5. r_line rolls 3 and scores 5." }
}

case "only infantry gain 2 from a building or a redoubt" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  edit { set = { "units.r_line.building" = "mill" } }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_line dice=3,1" }
  expect { report_has = "b_line rolls 3 and scores 6. r_line rolls 1 and scores 6." }
  answer "entry" { fields = "melee b_line2 r_light theirs=redoubt dice=2,1" }
  expect { report_has = "b_line2 rolls 2 and scores 5. r_light rolls 1 and scores 5." }
  answer "entry" { fields = "melee b_heavy r_foot theirs=redoubt dice=1,2" }
  expect { report_has = "b_heavy rolls 1 and scores 5. r_foot rolls 2 and scores 5." }
}

case "a hill and an obstacle add 1 between them" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" {
    fields  = "melee b_line r_line own=uphill theirs=uphill"
    refused = ["Only one", "Q5"]
  }
  answer "entry" { fields = "melee b_line r_line own=uphill theirs=obstacle dice=1,1" }
  expect { report_has = "b_line rolls 1 and scores 5. r_line rolls 1 and scores 5." }
  answer "entry" { fields = "melee b_line2 r_line2 theirs=uphill,obstacle dice=2,1" }
  expect { report_has = "b_line2 rolls 2 and scores 5. r_line2 rolls 1 and scores 5." }
}

case "two deep helps only line infantry, and only in melee" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "shoot b_line r_line 100 own=two_deep dice=1,1" }
  expect { report_has = "b_line rolls 1 and scores 4. r_line rolls 1 and scores 4." }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_light own=two_deep theirs=two_deep dice=1,3" }
  expect { report_has = "b_line rolls 1 and scores 5. r_light rolls 3 and scores 5." }
}

case "melee in bad going takes off 2, except from light infantry" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_light own=bad_going theirs=bad_going dice=2,1" }
  expect { report_has = "b_line rolls 2 and scores 3. r_light rolls 1 and scores 3." }
  answer "entry" {
    fields  = "melee b_heavy r_wagons theirs=bad_going"
    refused = "Wagons cannot be in bad going"
  }
}

case "each outflanker takes off 1" {
  covers   = ["Q5", "Q7"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" {
    fields  = "melee b_line r_line outflanking=4"
    refused = "Q7"
  }
  answer "entry" { fields = "melee b_line r_line outflanking=2 outflanked=1 dice=2,3" }
  expect { report_has = "b_line rolls 2 and scores 4. r_line rolls 3 and scores 4." }
}

case "there are no more outflankers than units" {
  covers   = ["Q7"]
  position = ["sides", "corps"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" {
    fields  = "melee b1a r1a outflanked=3"
    refused = "too few units"
  }
}

case "guns add 1 under half range, and a target adds 1 in bad going" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "shoot b_foot r_line 300 dice=1,1" }
  expect { report_has = "b_foot rolls 1 and scores 4. r_line rolls 1 and scores 4." }
  answer "entry" { fields = "shoot b_foot2 r_line 299 theirs=bad_going dice=1,1" }
  expect { report_has = "b_foot2 rolls 1 and scores 5. r_line rolls 1 and scores 5." }
  answer "entry" { fields = "shoot b_horse r_line 199 dice=1,1" }
  expect { report_has = "b_horse rolls 1 and scores 4. r_line rolls 1 and scores 4." }
}

case "cavalry under fire take off 1 unless armoured, and lancers count as light" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  edit { set = { "units.b_heavy.armoured" = true } }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "shoot b_foot r_heavy 400 dice=1,1" }
  expect { report_has = "b_foot rolls 1 and scores 4. r_heavy rolls 1 and scores 4." }
  answer "entry" { fields = "shoot r_foot b_heavy 400 dice=2,1" }
  expect { report_has = "r_foot rolls 2 and scores 5. b_heavy rolls 1 and scores 5." }
  answer "entry" { fields = "shoot b_foot2 r_lancers 400 dice=1,2" }
  expect { report_has = "b_foot2 rolls 1 and scores 4. r_lancers rolls 2 and scores 4." }
}

case "each extra shooter takes off 1, and has had its shot" {
  covers   = ["Q5", "Q6", "Q7"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" {
    fields  = "shoot b_foot r_line 400 helpers=r_foot"
    refused = "Q7"
  }
  answer "entry" { fields = "shoot b_foot r_line 400 helpers=b_foot2,b_horse dice=1,3" }
  expect { report_has = "b_foot rolls 1 and scores 4. r_line rolls 3 and scores 4." }
  answer "entry" {
    fields  = "shoot b_horse r_line2 400"
    refused = "Q6"
  }
  expect { status = { "units.b_foot.shots" = 1, "units.b_horse.shots" = 1 } }
}

case "Warden rolls a die for each unit" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" {
    fields  = "melee b_line r_line dice=4"
    refused = "two dice"
  }
  run { dice = { "combat/b_line" = 5, "combat/r_line" = 5 } }
  answer "entry" { fields = "melee b_line r_line" }
  expect { report_has = "b_line rolls 5 and scores 8. r_line rolls 5 and scores 8." }
}
