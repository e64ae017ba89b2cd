# The kinds of unit. points is the movement allowance, and weight the room that a casting takes in a fortress.

kind "line_infantry" {
  description = "Line infantry, and any below it."
  source      = "5.1"
  says        = ["division", "div", "inf"]
  traits {
    arm    = "infantry"
    points = 6
    weight = 1
    fights = true
  }
}

kind "elite_infantry" {
  description = "Elite and Guard infantry."
  source      = "5.1"
  traits {
    arm    = "infantry"
    points = 8
    weight = 1
    fights = true
  }
}

kind "light_cavalry" {
  description = "Hussars, chasseurs, lancers and Cossacks."
  source      = "5.1"
  says        = ["cav"]
  traits {
    arm    = "cavalry"
    points = 12
    weight = 2
    fights = true
  }
}

kind "medium_cavalry" {
  description = "Dragoons."
  source      = "5.1"
  traits {
    arm    = "cavalry"
    points = 10
    weight = 2
    fights = true
  }
}

kind "heavy_cavalry" {
  description = "Cuirassiers and carabiniers."
  source      = "5.1"
  traits {
    arm    = "cavalry"
    points = 10
    weight = 2
    fights = true
  }
}

kind "foot_artillery" {
  description = "A foot battery. Its castings are its guns."
  source      = "5.1"
  says        = ["battery", "batteries", "arty", "guns"]
  traits {
    arm    = "artillery"
    points = 6
    weight = 4
    fights = true
  }
}

kind "horse_artillery" {
  description = "A horse battery."
  source      = "5.1"
  traits {
    arm    = "artillery"
    points = 10
    weight = 4
    fights = true
  }
}

kind "supply_train" {
  description = "Wagons that carry supplies."
  source      = "5.1"
  traits {
    arm    = "train"
    points = 5
  }
}

kind "siege_train" {
  description = "Heavy guns for a siege."
  source      = "5.1"
  traits {
    arm    = "train"
    points = 5
  }
}

kind "pontoon_train" {
  description = "A bridge on wheels."
  source      = "5.1"
  traits {
    arm    = "train"
    points = 5
  }
}

kind "leader" {
  description = "A general and his staff."
  source      = "5.1"
  traits {
    arm    = "leader"
    points = 15
  }
}

kind "formation" {
  description = "A corps or an army: its general and his staff, who are the parent of its units."
  ruling      = "N46"
  like        = "leader"
  traits {
    is_formation = true
  }
}

kind "courier" {
  description = "A rider with orders, a letter or a report."
  source      = "5.1"
  traits {
    arm    = "courier"
    points = 15
  }
}

kind "depot" {
  description = "A store of supplies. It never moves."
  source      = "10"
  traits {
    arm    = "depot"
    points = 0
  }
}

# Groups, by which orders and rules name several kinds at once.

group "infantry" {
  description = "The foot."
  source      = "5.1"
  kinds       = ["line_infantry", "elite_infantry"]
}

group "cavalry" {
  description = "The horse."
  source      = "5.1"
  kinds       = ["light_cavalry", "medium_cavalry", "heavy_cavalry"]
}

group "scouts" {
  description = "The horse who can screen and look for fords."
  source      = "5.7.2"
  kinds       = ["light_cavalry", "medium_cavalry"]
}

group "artillery" {
  description = "The guns."
  source      = "5.1"
  kinds       = ["foot_artillery", "horse_artillery"]
}

group "troops" {
  description = "All who fight."
  source      = "5.1"
  kinds       = ["infantry", "cavalry", "artillery"]
}

group "trains" {
  description = "The wagons."
  source      = "5.1"
  kinds       = ["supply_train", "siege_train", "pontoon_train"]
}
