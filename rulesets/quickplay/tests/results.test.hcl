# What becomes of each kind of loser.

case "line infantry and wagons recoil, and at exactly half are destroyed" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_line dice=4,1" }
  expect { report_has = ["b_line rolls 4 and scores 7. r_line rolls 1 and scores 4.", "and RECOILS"] }
  answer "recoil" { fields = "nothing" }
  expect { status = { "units.r_line.destroyed" = false } }
  answer "entry" { fields = "melee b_line2 r_line2 dice=5,1" }
  expect { report_has = ["b_line2 rolls 5 and scores 8. r_line2 rolls 1 and scores 4.", "and is DESTROYED"] }
  expect { status = { "units.r_line2.destroyed" = true } }
  answer "entry" { fields = "melee b_light r_wagons dice=1,1" }
  expect { report_has = ["b_light rolls 1 and scores 3. r_wagons rolls 1 and scores 2.", "and RECOILS"] }
  answer "recoil" { fields = "nothing" }
  expect { status = { "units.r_wagons.destroyed" = false } }
}

case "wagons at half are destroyed" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_light r_wagons dice=2,1" }
  expect { report_has = ["b_light rolls 2 and scores 4. r_wagons rolls 1 and scores 2.", "and is DESTROYED"] }
  expect { status = { "units.r_wagons.destroyed" = true } }
}

case "beaten light infantry are ridden down in good going only" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_hussars r_light dice=1,1" }
  expect { report_has = ["b_hussars rolls 1 and scores 4. r_light rolls 1 and scores 3.", "and is DESTROYED"] }
  expect { status = { "units.r_light.destroyed" = true } }
  answer "entry" { fields = "melee b_heavy r_rifles theirs=bad_going dice=1,1" }
  expect { report_has = ["b_heavy rolls 1 and scores 5. r_rifles rolls 1 and scores 3.", "and RECOILS"] }
  answer "recoil" { fields = "nothing" }
  expect { status = { "units.r_rifles.destroyed" = false } }
}

case "light infantry recoil from foot, and at half flee" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_light dice=1,1" }
  expect { report_has = ["b_line rolls 1 and scores 4. r_light rolls 1 and scores 3.", "and RECOILS"] }
  answer "recoil" { fields = "nothing" }
  expect { status = { "units.r_light.destroyed" = false } }
  answer "entry" { fields = "melee b_line2 r_rifles dice=3,1" }
  expect { report_has = ["b_line2 rolls 3 and scores 6. r_rifles rolls 1 and scores 3.", "FLEES 600 paces"] }
  expect { status = { "units.r_rifles.destroyed" = false } }
}

case "light infantry at half are destroyed by mounted in any going" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_cossacks r_light theirs=bad_going dice=4,1" }
  expect { report_has = ["b_cossacks rolls 4 and scores 6. r_light rolls 1 and scores 3.", "and is DESTROYED"] }
  expect { status = { "units.r_light.destroyed" = true } }
}

case "beaten foot guns are destroyed in contact, and horse guns only by mounted" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_foot dice=2,1" }
  expect { report_has = ["b_line rolls 2 and scores 5. r_foot rolls 1 and scores 4.", "and is DESTROYED"] }
  expect { status = { "units.r_foot.destroyed" = true } }
  answer "entry" { fields = "melee b_line2 r_horse dice=1,1" }
  expect { report_has = ["b_line2 rolls 1 and scores 4. r_horse rolls 1 and scores 3.", "and RECOILS"] }
  answer "recoil" { fields = "nothing" }
  expect { status = { "units.r_horse.destroyed" = false } }
}

case "mounted destroy beaten horse guns" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_cossacks r_horse dice=2,1" }
  expect { report_has = ["b_cossacks rolls 2 and scores 4. r_horse rolls 1 and scores 3.", "and is DESTROYED"] }
  expect { status = { "units.r_horse.destroyed" = true } }
}

case "foot destroy horse guns at half" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_horse dice=3,1" }
  expect { report_has = ["b_line rolls 3 and scores 6. r_horse rolls 1 and scores 3.", "and is DESTROYED"] }
  expect { status = { "units.r_horse.destroyed" = true } }
}

case "beaten guns ignore fire" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "shoot b_foot r_foot 500 dice=2,1" }
  expect { report_has = ["b_foot rolls 2 and scores 5. r_foot rolls 1 and scores 4.", "stand their ground"] }
  expect { status = { "units.r_foot.destroyed" = false } }
  answer "entry" { fields = "shoot b_foot2 r_horse 500 dice=1,1" }
  expect { report_has = ["b_foot2 rolls 1 and scores 4. r_horse rolls 1 and scores 3.", "stand their ground"] }
  expect { status = { "units.r_horse.destroyed" = false } }
}

case "fire destroys guns at half" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "shoot b_foot r_foot 500 dice=5,1" }
  expect { report_has = ["b_foot rolls 5 and scores 8. r_foot rolls 1 and scores 4.", "and is DESTROYED"] }
  expect { status = { "units.r_foot.destroyed" = true } }
  answer "entry" { fields = "shoot b_foot2 r_horse 500 dice=3,1" }
  expect { report_has = ["b_foot2 rolls 3 and scores 6. r_horse rolls 1 and scores 3.", "and is DESTROYED"] }
  expect { status = { "units.r_horse.destroyed" = true } }
}

case "beaten cavalry recoil" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_heavy dice=3,1" }
  expect { report_has = ["b_line rolls 3 and scores 6. r_heavy rolls 1 and scores 5.", "and RECOILS"] }
  answer "recoil" { fields = "nothing" }
  expect { status = { "units.r_heavy.destroyed" = false } }
  answer "entry" { fields = "melee b_line2 r_hussars dice=2,1" }
  expect { report_has = ["b_line2 rolls 2 and scores 5. r_hussars rolls 1 and scores 4.", "and RECOILS"] }
  answer "recoil" { fields = "nothing" }
  expect { status = { "units.r_hussars.destroyed" = false } }
  answer "entry" { fields = "melee b_light r_cossacks dice=2,1" }
  expect { report_has = ["b_light rolls 2 and scores 4. r_cossacks rolls 1 and scores 3.", "and RECOILS"] }
  answer "recoil" { fields = "nothing" }
  expect { status = { "units.r_cossacks.destroyed" = false } }
}

case "beaten cavalry are destroyed in bad going" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_heavy theirs=bad_going dice=1,1" }
  expect { report_has = ["b_line rolls 1 and scores 4. r_heavy rolls 1 and scores 3.", "and is DESTROYED"] }
  expect { status = { "units.r_heavy.destroyed" = true } }
  answer "entry" { fields = "melee b_line2 r_hussars theirs=bad_going dice=1,2" }
  expect { report_has = ["b_line2 rolls 1 and scores 4. r_hussars rolls 2 and scores 3.", "and is DESTROYED"] }
  expect { status = { "units.r_hussars.destroyed" = true } }
  answer "entry" { fields = "melee b_light r_cossacks theirs=bad_going dice=2,3" }
  expect { report_has = ["b_light rolls 2 and scores 4. r_cossacks rolls 3 and scores 3.", "and is DESTROYED"] }
  expect { status = { "units.r_cossacks.destroyed" = true } }
}

case "at half, heavy cavalry and lancers in melee are destroyed, and lighter horse flee" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_heavy r_heavy dice=6,1" }
  expect { report_has = ["b_heavy rolls 6 and scores 10. r_heavy rolls 1 and scores 5.", "and is DESTROYED"] }
  expect { status = { "units.r_heavy.destroyed" = true } }
  answer "entry" { fields = "melee b_lancers r_lancers dice=6,1" }
  expect { report_has = ["b_lancers rolls 6 and scores 10. r_lancers rolls 1 and scores 5.", "and is DESTROYED"] }
  expect { status = { "units.r_lancers.destroyed" = true } }
  answer "entry" { fields = "melee b_line r_hussars dice=5,1" }
  expect { report_has = ["b_line rolls 5 and scores 8. r_hussars rolls 1 and scores 4.", "FLEES 600 paces"] }
  expect { status = { "units.r_hussars.destroyed" = false } }
  answer "entry" { fields = "melee b_hussars r_cossacks dice=3,1" }
  expect { report_has = ["b_hussars rolls 3 and scores 6. r_cossacks rolls 1 and scores 3.", "FLEES 600 paces"] }
  expect { status = { "units.r_cossacks.destroyed" = false } }
}

case "light cavalry at half are caught by light cavalry" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_hussars r_hussars dice=5,1" }
  expect { report_has = ["b_hussars rolls 5 and scores 8. r_hussars rolls 1 and scores 4.", "and is DESTROYED"] }
  expect { status = { "units.r_hussars.destroyed" = true } }
}

case "light cavalry at half are caught by Cossacks" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_cossacks r_hussars dice=6,1" }
  expect { report_has = ["b_cossacks rolls 6 and scores 8. r_hussars rolls 1 and scores 4.", "and is DESTROYED"] }
  expect { status = { "units.r_hussars.destroyed" = true } }
}

case "light cavalry at half escape lancers, and Cossacks catch Cossacks" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_lancers r_hussars dice=4,1" }
  expect { report_has = ["b_lancers rolls 4 and scores 8. r_hussars rolls 1 and scores 4.", "FLEES 600 paces"] }
  expect { status = { "units.r_hussars.destroyed" = false } }
  answer "entry" { fields = "melee b_cossacks r_cossacks dice=4,1" }
  expect { report_has = ["b_cossacks rolls 4 and scores 6. r_cossacks rolls 1 and scores 3.", "and is DESTROYED"] }
  expect { status = { "units.r_cossacks.destroyed" = true } }
}

case "guns destroy light cavalry and Cossacks at half" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "shoot b_foot r_hussars 500 dice=3,1" }
  expect { report_has = ["b_foot rolls 3 and scores 6. r_hussars rolls 1 and scores 3.", "and is DESTROYED"] }
  expect { status = { "units.r_hussars.destroyed" = true } }
  answer "entry" { fields = "shoot b_foot2 r_cossacks 500 dice=1,1" }
  expect { report_has = ["b_foot2 rolls 1 and scores 4. r_cossacks rolls 1 and scores 2.", "and is DESTROYED"] }
  expect { status = { "units.r_cossacks.destroyed" = true } }
}

case "lancers at half flee from muskets, as light cavalry" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "shoot b_line r_lancers 100 dice=3,1" }
  expect { report_has = ["b_line rolls 3 and scores 6. r_lancers rolls 1 and scores 3.", "FLEES 600 paces"] }
  expect { status = { "units.r_lancers.destroyed" = false } }
}

case "an attacker can lose" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_line r_line dice=1,5" }
  expect { status = { "units.b_line.destroyed" = true, "units.r_line.destroyed" = false } }
}

case "a commander who is caught is as vulnerable as light cavalry" {
  covers   = ["Q2", "Q3"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b_hussars r dice=5,1" }
  expect { status = { "units.r.destroyed" = true, "units.r.morale" = "demoralised", "units.r.lost" = 0 } }
}
