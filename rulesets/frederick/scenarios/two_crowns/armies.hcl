# Six divisions and two magazines a side.

unit "w1" {
  kind   = "division"
  side   = "west"
  name   = "1st Division"
  at     = "ostwald"
  muster = 1
}

unit "w2" {
  kind   = "division"
  side   = "west"
  name   = "2nd Division"
  at     = "weiden"
  muster = 1
}

unit "w3" {
  kind = "division"
  side = "west"
  name = "3rd Division"
  at   = "falkenberg"
}

unit "w4" {
  kind = "division"
  side = "west"
  name = "4th Division"
  at   = "marienthal"
}

unit "w5" {
  kind = "division"
  side = "west"
  name = "5th Division"
  at   = "grossnitz"
}

unit "w6" {
  kind   = "division"
  side   = "west"
  name   = "6th Division"
  at     = "gratz"
  muster = 2
}

unit "wm1" {
  kind = "magazine"
  side = "west"
  name = "Grand Magazine"
  at   = "gratz"
}

unit "wm2" {
  kind = "magazine"
  side = "west"
  name = "Field Magazine"
  at   = "weiden"
}

unit "e1" {
  kind   = "division"
  side   = "east"
  name   = "1st Division"
  at     = "dornau"
  muster = 1
}

unit "e2" {
  kind   = "division"
  side   = "east"
  name   = "2nd Division"
  at     = "kessel"
  muster = 1
}

unit "e3" {
  kind = "division"
  side = "east"
  name = "3rd Division"
  at   = "schonfeld"
}

unit "e4" {
  kind = "division"
  side = "east"
  name = "4th Division"
  at   = "neuhaus"
}

unit "e5" {
  kind = "division"
  side = "east"
  name = "5th Division"
  at   = "calbria"
}

unit "e6" {
  kind   = "division"
  side   = "east"
  name   = "6th Division"
  at     = "konigsau"
  muster = 2
}

unit "em1" {
  kind = "magazine"
  side = "east"
  name = "Grand Magazine"
  at   = "konigsau"
}

unit "em2" {
  kind = "magazine"
  side = "east"
  name = "Field Magazine"
  at   = "kessel"
}
