# The result of a melee.

case "a melee's result is a hit on each, and any disorder" {
  covers   = ["R9"]
  position = ["field"]

  answer "entry" {
    fields  = "melee_result l1 e1 1 1"
    refused = "R9"
  }
  answer "entry" { fields = "melee_result l1 r1 2 4 disordered=r1" }
  expect {
    status = {
      "units.l1" = { steps = 2, lost = 0, formation = "line", locked_with = [] }
      "units.r1" = { steps = 1, lost = 1, formation = "general" }
    }
  }
}

case "units stay in contact until a melee parts them" {
  covers   = ["R9"]
  position = ["field"]

  answer "entry" { fields = "melee_result l1 r1 0 0 locked" }
  answer "entry" { fields = "melee_result e1 r1 0 0 locked" }
  answer "entry" { fields = "next" }
  answer "entry" { fields = "melee_result r1 l1 1 0" }
  expect { report_has = "in contact with e1 and l1" }
  answer "entry" { fields = "melee_result l1 r1 0 0 locked=false" }
  expect { status = { "units.l1.locked_with" = [], "units.r1.locked_with" = ["e1"] } }
}

case "nobody stays in contact with a unit that is destroyed" {
  covers   = ["R9"]
  position = ["field"]

  answer "entry" { fields = "melee_result l1 r1 0 0 locked" }
  answer "entry" { fields = "melee_result r1 horse 0 24 locked disordered=horse" }
  expect { status = { "units.horse" = { left = 0, formation = "line" }, "units.r1.locked_with" = ["l1"] } }
  answer "entry" { fields = "hit l1 36" }
  expect { report_lacks = "in contact with" }
}
