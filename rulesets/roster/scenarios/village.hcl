# An invented action of 1813: a French division must clear a village of two blocks, the church and the farm,
# before dusk.

scenario {
  name  = "The village"
  turns = 12
}

side "french" { name = "French Army" }
side "allied" { name = "Allied Army" }

unit "f1" {
  kind     = "infantry"
  side     = "french"
  name     = "1st of the Line"
  division = "1st Brigade"
  class    = "line"
  castings = 12
}

unit "f2" {
  kind     = "infantry"
  side     = "french"
  name     = "2nd of the Line"
  division = "1st Brigade"
  class    = "line"
  castings = 12
}

unit "f3" {
  kind     = "infantry"
  side     = "french"
  name     = "Marie-Louises"
  division = "1st Brigade"
  class    = "conscript"
  castings = 12
}

unit "f4" {
  kind     = "infantry"
  side     = "french"
  name     = "Grenadiers"
  division = "2nd Brigade"
  class    = "elite"
  castings = 8
}

unit "f5" {
  kind     = "infantry"
  side     = "french"
  name     = "Light Battalion"
  division = "2nd Brigade"
  class    = "line"
  castings = 12
}

unit "f6" {
  kind     = "cavalry"
  side     = "french"
  name     = "Chasseurs"
  division = "2nd Brigade"
  class    = "line"
  castings = 8
}

unit "f7" {
  kind     = "artillery"
  side     = "french"
  name     = "Foot Battery"
  division = "2nd Brigade"
  class    = "line"
  castings = 8
}

unit "a1" {
  kind     = "infantry"
  side     = "allied"
  name     = "Musketeers"
  division = "Main Body"
  class    = "line"
  castings = 12
}

unit "a2" {
  kind     = "infantry"
  side     = "allied"
  name     = "Reservists"
  division = "Main Body"
  class    = "conscript"
  castings = 12
}

unit "a3" {
  kind     = "infantry"
  side     = "allied"
  name     = "Guard Battalion"
  division = "Main Body"
  class    = "elite"
  castings = 12
}

unit "a4" {
  kind        = "infantry"
  side        = "allied"
  name        = "Volunteers"
  division    = "Advance Guard"
  class       = "line"
  castings    = 8
  ranks       = 2
  independent = true
}

unit "a5" {
  kind      = "cavalry"
  side      = "allied"
  name      = "Cossacks"
  division  = "Advance Guard"
  class     = "conscript"
  castings  = 8
  irregular = true
}

unit "a6" {
  kind     = "artillery"
  side     = "allied"
  name     = "Horse Battery"
  division = "Main Body"
  class    = "line"
  castings = 6
}
