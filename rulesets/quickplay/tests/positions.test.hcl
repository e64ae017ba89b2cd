# The positions that the cases start from. Blue has the first bound, and a unit's name is its id.

position "sides" {
  side "blue" {}
  side "red" {}
}

# A division of twelve a side, with every kind of troops.
position "troops" {
  unit "b" {
    kind = "division"
    side = "blue"
  }
  unit "b_line" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b"
  }
  unit "b_line2" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b"
  }
  unit "b_light" {
    kind     = "light_infantry"
    side     = "blue"
    division = "b"
  }
  unit "b_rifles" {
    kind     = "rifles"
    side     = "blue"
    division = "b"
  }
  unit "b_foot" {
    kind     = "foot_guns"
    side     = "blue"
    division = "b"
  }
  unit "b_foot2" {
    kind     = "foot_guns"
    side     = "blue"
    division = "b"
  }
  unit "b_horse" {
    kind     = "horse_guns"
    side     = "blue"
    division = "b"
  }
  unit "b_heavy" {
    kind     = "heavy_cavalry"
    side     = "blue"
    division = "b"
  }
  unit "b_hussars" {
    kind     = "light_cavalry"
    side     = "blue"
    division = "b"
  }
  unit "b_lancers" {
    kind     = "lancers"
    side     = "blue"
    division = "b"
  }
  unit "b_cossacks" {
    kind     = "cossacks"
    side     = "blue"
    division = "b"
  }
  unit "b_wagons" {
    kind     = "wagons"
    side     = "blue"
    division = "b"
  }
  unit "r" {
    kind = "division"
    side = "red"
  }
  unit "r_line" {
    kind     = "line_infantry"
    side     = "red"
    division = "r"
  }
  unit "r_line2" {
    kind     = "line_infantry"
    side     = "red"
    division = "r"
  }
  unit "r_light" {
    kind     = "light_infantry"
    side     = "red"
    division = "r"
  }
  unit "r_rifles" {
    kind     = "rifles"
    side     = "red"
    division = "r"
  }
  unit "r_foot" {
    kind     = "foot_guns"
    side     = "red"
    division = "r"
  }
  unit "r_foot2" {
    kind     = "foot_guns"
    side     = "red"
    division = "r"
  }
  unit "r_horse" {
    kind     = "horse_guns"
    side     = "red"
    division = "r"
  }
  unit "r_heavy" {
    kind     = "heavy_cavalry"
    side     = "red"
    division = "r"
  }
  unit "r_hussars" {
    kind     = "light_cavalry"
    side     = "red"
    division = "r"
  }
  unit "r_lancers" {
    kind     = "lancers"
    side     = "red"
    division = "r"
  }
  unit "r_cossacks" {
    kind     = "cossacks"
    side     = "red"
    division = "r"
  }
  unit "r_wagons" {
    kind     = "wagons"
    side     = "red"
    division = "r"
  }
}

# Three divisions of three regiments, against one.
position "corps" {
  unit "b1" {
    kind = "division"
    side = "blue"
  }
  unit "b1a" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b1"
  }
  unit "b1b" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b1"
  }
  unit "b1c" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b1"
  }
  unit "b2" {
    kind = "division"
    side = "blue"
  }
  unit "b2a" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b2"
  }
  unit "b2b" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b2"
  }
  unit "b2c" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b2"
  }
  unit "b3" {
    kind = "division"
    side = "blue"
  }
  unit "b3a" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b3"
  }
  unit "b3b" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b3"
  }
  unit "b3c" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b3"
  }
  unit "r1" {
    kind = "division"
    side = "red"
  }
  unit "r1a" {
    kind     = "line_infantry"
    side     = "red"
    division = "r1"
  }
  unit "r1b" {
    kind     = "line_infantry"
    side     = "red"
    division = "r1"
  }
  unit "r1c" {
    kind     = "line_infantry"
    side     = "red"
    division = "r1"
  }
}

# A fourth division for Blue, of five.
position "fourth" {
  unit "b4" {
    kind = "division"
    side = "blue"
  }
  unit "b4a" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b4"
  }
  unit "b4b" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b4"
  }
  unit "b4c" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b4"
  }
  unit "b4d" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b4"
  }
  unit "b4e" {
    kind     = "line_infantry"
    side     = "blue"
    division = "b4"
  }
}
