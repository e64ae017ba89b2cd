# The position that the cases start from. A unit's name is its id, and both sides have a division called First.

position "field" {
  scenario { turns = 3 }
  side "blue" {}
  side "red" {}
  unit "e1" {
    kind     = "infantry"
    side     = "blue"
    division = "First"
    class    = "elite"
  }
  unit "e2" {
    kind     = "infantry"
    side     = "blue"
    division = "First"
    class    = "elite"
  }
  unit "l1" {
    kind     = "infantry"
    side     = "blue"
    division = "First"
    class    = "line"
  }
  unit "c1" {
    kind     = "infantry"
    side     = "blue"
    division = "First"
    class    = "conscript"
  }
  unit "c2" {
    kind     = "infantry"
    side     = "blue"
    division = "First"
    class    = "conscript"
  }
  unit "horse" {
    kind     = "cavalry"
    side     = "blue"
    division = "Second"
    castings = 8
  }
  unit "guns" {
    kind     = "artillery"
    side     = "blue"
    division = "Second"
    castings = 6
  }
  unit "r1" {
    kind     = "infantry"
    side     = "red"
    division = "First"
    castings = 20
    class    = "conscript"
  }
}
