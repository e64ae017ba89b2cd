# Morale, and the end of the battle.

case "a division of five is demoralised at two and broken at three" {
  covers   = ["Q3"]
  position = ["sides", "corps", "fourth"]

  answer "entry" { fields = "lose b4a" }
  expect { status = { "units.b4.morale" = "steady" } }
  answer "entry" {
    fields  = "lose b4a"
    refused = "in play"
  }
  answer "entry" { fields = "lose b4b" }
  expect { report_has = "b4 is DEMORALISED" }
  expect { status = { "units.b4.morale" = "demoralised" } }
  answer "entry" { fields = "lose b4c" }
  expect { report_has = "b4 is BROKEN" }
  expect { status = { "units.b4.morale" = "broken" } }
}

case "a dead commander demoralises his division" {
  covers   = ["Q3"]
  position = ["sides", "corps", "fourth"]

  answer "entry" { fields = "lose b4" }
  expect { status = { "units.b4.morale" = "demoralised", "units.b4.lost" = 0 } }
}

case "a broken division takes 1 off every die" {
  covers   = ["Q3"]
  position = ["sides", "corps"]

  answer "entry" { fields = "lose b1a" }
  answer "entry" { fields = "lose b1b" }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b1 dice=6" }
  expect { status = { "units.b1.pips" = 5 } }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "shoot b1c r1a 100 dice=2,1" }
  expect { report_has = "b1c rolls 2 and scores 4. r1a rolls 1 and scores 4." }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b1c r1a dice=2,1" }
  expect { report_has = "b1c rolls 2 and scores 4. r1a rolls 1 and scores 4." }
}

case "a division with no units left cannot be activated" {
  covers   = ["Q6"]
  position = ["sides", "corps"]

  answer "entry" { fields = "lose b1a" }
  answer "entry" { fields = "lose b1b" }
  answer "entry" { fields = "lose b1c" }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" {
    fields  = "activate b1"
    refused = "Q6"
  }
}

case "one demoralised division in three demoralises the army" {
  covers   = ["Q4"]
  position = ["sides", "corps"]

  answer "entry" { fields = "lose b1a" }
  expect { report_has = "blue is DEMORALISED" }
  expect { status = { "sides.blue.demoralised" = true } }
}

case "an army of four divisions is demoralised at two" {
  covers   = ["Q4"]
  position = ["sides", "corps", "fourth"]

  answer "entry" { fields = "lose b1a" }
  expect { status = { "sides.blue.demoralised" = false } }
  answer "entry" { fields = "lose b2a" }
  expect { status = { "sides.blue.demoralised" = true } }
}

case "a broken division counts as two, and two broken of four beat the army" {
  covers   = ["Q3", "Q4", "Q11"]
  position = ["sides", "corps", "fourth"]

  answer "entry" { fields = "lose b1a" }
  answer "entry" { fields = "lose b1b" }
  expect { status = { "sides.blue.demoralised" = true, over = false } }
  answer "entry" { fields = "lose b2a" }
  answer "entry" { fields = "lose b2b" }
  expect { report_has = "blue is BEATEN" }
  expect { status = { over = true, winner = "red" } }
}

case "one broken division of three does not beat the army" {
  covers   = ["Q4"]
  position = ["sides", "corps"]

  answer "entry" { fields = "lose b1a" }
  answer "entry" { fields = "lose b1b" }
  answer "entry" { fields = "lose b2a" }
  answer "entry" { fields = "lose b3a" }
  expect { status = { "sides.blue.beaten" = false, over = false } }
}

case "a blocked recoil can end the battle at once" {
  covers   = ["Q4", "Q8", "Q11"]
  position = ["sides", "corps"]

  answer "entry" { fields = "lose r1a" }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee b1a r1b dice=2,1" }
  answer "recoil" { fields = "enemy" }
  expect { status = { over = true, winner = "blue" } }
}

case "a side may concede" {
  covers   = ["Q11"]
  position = ["sides", "corps"]

  answer "entry" { fields = "concede blue" }
  expect { status = { over = true, winner = "red" } }
}

case "nightfall is a draw" {
  covers   = ["Q11"]
  position = ["sides", "corps"]

  answer "entry" { fields = "lose b1a" }
  answer "entry" { fields = "nightfall" }
  expect { status = { over = true, winner = null } }
}

case "the end of the last turn is a draw" {
  covers   = ["Q11"]
  position = ["sides", "troops"]

  scenario { turns = 1 }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "next" }
  expect { status = { over = true, winner = null } }
}
