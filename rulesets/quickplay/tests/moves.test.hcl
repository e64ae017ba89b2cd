# Moves, passing through and buildings.

case "the moves of foot and guns, on a road" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" { fields = "move b_line road" }
  expect { report_has = "up to 400 paces" }
  answer "entry" { fields = "move b_light road" }
  expect { report_has = "up to 400 paces" }
  answer "entry" { fields = "move b_rifles road" }
  expect { report_has = "up to 400 paces" }
  answer "entry" { fields = "move b_foot road" }
  expect { report_has = "up to 400 paces" }
  answer "entry" { fields = "move b_horse road" }
  expect { report_has = "up to 400 paces" }
}

case "the moves of horse and wagons, on a road" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" { fields = "move b_heavy road" }
  expect { report_has = "up to 400 paces" }
  answer "entry" { fields = "move b_hussars road" }
  expect { report_has = "up to 500 paces" }
  answer "entry" { fields = "move b_lancers road" }
  expect { report_has = "up to 500 paces" }
  answer "entry" { fields = "move b_cossacks road" }
  expect { report_has = "up to 500 paces" }
  answer "entry" { fields = "move b_wagons road" }
  expect { report_has = "up to 300 paces" }
}

case "the moves of foot and guns, in good going" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" { fields = "move b_line good" }
  expect { report_has = "up to 200 paces" }
  answer "entry" { fields = "move b_light good" }
  expect { report_has = "up to 300 paces" }
  answer "entry" { fields = "move b_rifles good" }
  expect { report_has = "up to 300 paces" }
  answer "entry" { fields = "move b_foot good" }
  expect { report_has = "up to 200 paces" }
  answer "entry" { fields = "move b_horse good" }
  expect { report_has = "up to 300 paces" }
}

case "the moves of horse and wagons, in good going" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" { fields = "move b_heavy good" }
  expect { report_has = "up to 400 paces" }
  answer "entry" { fields = "move b_hussars good" }
  expect { report_has = "up to 500 paces" }
  answer "entry" { fields = "move b_lancers good" }
  expect { report_has = "up to 500 paces" }
  answer "entry" { fields = "move b_cossacks good" }
  expect { report_has = "up to 500 paces" }
  answer "entry" { fields = "move b_wagons good" }
  expect { report_has = "up to 200 paces" }
}

case "the moves of foot and guns, in bad going" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" { fields = "move b_line bad" }
  expect { report_has = "up to 200 paces" }
  answer "entry" { fields = "move b_light bad" }
  expect { report_has = "up to 300 paces" }
  answer "entry" { fields = "move b_rifles bad" }
  expect { report_has = "up to 300 paces" }
  answer "entry" { fields = "move b_foot bad" }
  expect { report_has = "up to 100 paces" }
  answer "entry" { fields = "move b_horse bad" }
  expect { report_has = "up to 100 paces" }
}

case "the moves of horse and wagons, in bad going" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" { fields = "move b_heavy bad" }
  expect { report_has = "up to 200 paces" }
  answer "entry" { fields = "move b_hussars bad" }
  expect { report_has = "up to 200 paces" }
  answer "entry" { fields = "move b_lancers bad" }
  expect { report_has = "up to 200 paces" }
  answer "entry" { fields = "move b_cossacks bad" }
  expect { report_has = "up to 300 paces" }
  answer "entry" {
    fields  = "move b_wagons bad"
    refused = ["cannot enter bad going", "Q5"]
  }
}

case "a group goes no further than its slowest unit" {
  covers   = ["Q5"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" {
    fields  = "move b_line,b_heavy paces=201"
    refused = "b_line moves at most 200 paces"
  }
  answer "entry" { fields = "move b_line,b_heavy paces=200" }
  expect { report_has = "up to 200 paces" }
}

case "who may pass through whom" {
  covers   = ["Q5", "Q9"]
  position = ["sides", "troops"]

  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" {
    fields  = "move b_line through=b_line2"
    refused = "Q9"
  }
  answer "entry" {
    fields  = "move b_heavy through=b_line"
    refused = "Q9"
  }
  answer "entry" {
    fields  = "move b_foot through=b_light"
    refused = "Q9"
  }
  answer "entry" {
    fields  = "move b_wagons through=b_light"
    refused = "Q9"
  }
  answer "entry" {
    fields  = "move b_light through=r_light"
    refused = "Q9"
  }
  answer "entry" { fields = "move b_line through=b_light" }
  expect { report_has = "passing through b_light" }
  answer "entry" { fields = "move b_heavy,b_cossacks through=b_rifles" }
  expect { report_has = "passing through b_rifles" }
  answer "entry" { fields = "move b_light through=b_foot,b_heavy,b_line" }
  expect { report_has = "passing through b_foot" }
}

case "a building holds two units of infantry, and is closed to the enemy" {
  covers   = ["Q5", "Q9"]
  position = ["sides", "troops"]

  edit { set = { "units.r_line.building" = "mill" } }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" {
    fields  = "move b_heavy building=farm"
    refused = ["closed to mounted", "Q9"]
  }
  answer "entry" {
    fields  = "move b_foot building=farm"
    refused = "Q9"
  }
  answer "entry" {
    fields  = "move b_line building=mill"
    refused = "The enemy holds mill"
  }
  answer "entry" { fields = "move b_line,b_light building=farm" }
  answer "entry" {
    fields  = "move b_line2 building=farm"
    refused = "holds 2 units"
  }
  expect { status = { "units.b_line.building" = "farm", "units.b_light.building" = "farm" } }
}

case "a unit that moves leaves its building and its contacts" {
  covers   = ["Q7", "Q9"]
  position = ["sides", "troops"]

  edit { set = { "units.b_line.building" = "farm" } }
  answer "entry" { fields = "contact b_line r_line" }
  expect { report_has = "in contact with b_line" }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" { fields = "move b_line" }
  expect { status = { "units.b_line.building" = null } }
  expect { report_lacks = "in contact with b_line" }
}

case "a building's name is the same with any capitals" {
  covers   = ["Q9"]
  position = ["sides", "troops"]

  edit { set = { "units.r_line.building" = "mill" } }
  answer "entry" { fields = "roll dice=6" }
  answer "entry" { fields = "activate b dice=6" }
  answer "entry" {
    fields  = "move b_line building=Mill"
    refused = "The enemy holds Mill"
  }
  answer "entry" { fields = "move b_line,b_light building=Farm" }
  answer "entry" {
    fields  = "move b_line2 building=farm"
    refused = "holds 2 units"
  }
}
