# The five orders. Each is checked against the status report that its writer was
# shown, and takes effect in the next turn's moves.

order "none" {
  description = "A division with no orders stays where it is. Orders never repeat."
  source      = "Writing Orders"
  says = [
    "no orders", "none", "nothing", "do nothing", "no change", "hold", "holds", "stay", "stays", "stay put", "remain",
    "remains", "rest", "wait", "stand fast", "hold position", "halt", "no new orders", "unchanged", "month off",
    "turn off",
  ]
}

order "advance" {
  description = "Move along one road. The division loses its works, even if it does not get through."
  source      = "Advance"
  says = [
    "advance", "advances", "march", "marches", "move", "moves", "go", "goes", "proceed", "attack",
  ]
  for = ["division"]

  argument "to" {
    type  = "place"
    says  = ["to", "on", "onto", "into", "upon", "toward", "towards"]
    among = unit.at.neighbours
  }
  require "one_road" {
    ruling    = "F9"
    condition = link(unit.at, to) != null
    message = join(" ", [
      "${unit} is at ${unit.at}, and no road leads straight from there to ${to}.",
      "The roads go to: ${join(", ", unit.at.neighbours)}.",
    ])
  }
  require "supplies" {
    source    = "Units"
    condition = unit.supplied || unit.provisioned
    message   = "${unit} is out of supply, and must Provision before it can advance."
  }
  route = [to]
  set { forts = 0 }
}

order "scout" {
  description = "Stay, and look for the enemy in the towns around. A red road is easier next turn."
  source      = "Scout"
  says = [
    "scout", "scouts", "scouting", "reconnoitre", "reconnoiter", "recce", "recon", "reconnaissance", "patrol",
    "(gain/gather/get) intelligence", "(look/search) for the enemy", "look (around/round/about)",
  ]
  for = ["division"]
}

order "provision" {
  description = "Stay, and gather enough for one Advance while out of supply."
  source      = "Provision"
  says = [
    "provision", "provisions", "forage", "forages", "resupply",
    "(gather/collect/draw/take on/lay in/stock up on) (provisions/supplies/food)",
  ]
  for = ["division"]

  require "out_of_supply" {
    condition = !unit.supplied
    message   = "${unit} is in supply, and has no need to Provision."
  }
  require "not_provisioned" {
    ruling    = "F7"
    condition = !unit.provisioned
    message   = "${unit} is already Provisioned."
  }
  set { provisioned = true }
}

order "muster" {
  description = "Stay near a magazine, and gain an extra unit."
  source      = "Muster"
  says = [
    "muster", "musters", "recruit", "recruits", "recruitment", "levy", "enlist", "fill (up/) ranks",
    "(raise/levy/enlist/take on/drum up) (some/) (more/new/fresh/extra/) (men/troops/recruits/soldiers)",
  ]
  for = ["division"]

  require "in_supply" {
    source    = "Units"
    condition = unit.supplied
    message   = "${unit} is out of supply, and cannot Muster."
  }
  require "near_magazine" {
    condition = unit.near_magazine
    message   = "${unit} is more than ${plural(option.muster_range, "Supply Move")} from a magazine, and cannot Muster."
  }
  require "room" {
    ruling    = "F11"
    condition = unit.muster < option.muster_limit
    message   = "${unit} already has ${plural(unit.muster, "Muster unit")}, which is the most allowed."
  }

  outcome "cut_off" {
    description = "A Muster gains nothing if last turn's battles left the division out of supply."
    ruling      = "F4"
    when        = !unit.supplied
    set { fate = "gained nothing, because it had been cut off from supply" }
  }
  outcome "gains" {
    set { muster = min(unit.muster + 1, option.muster_limit) }
  }
}

order "fortify" {
  description = "Stay, and build a redoubt for one battery or a trench for two battalions."
  source      = "Fortify"
  says = [
    "fortify", "fortifies", "entrench", "entrenches", "dig in", "digs in",
    "(build/throw up/raise/dig/construct/erect) (earthworks/fieldworks/field works/works/defences/defenses)",
    "(build/throw up/raise/dig/construct/erect) (field/) (fortifications/entrenchments/trenches/redoubts/redoubt)",
    "(strengthen/improve/work on/add to) (works/defences/defenses/fortifications)", "fortification", "fortifications",
    "earthworks", "dig", "ramparts", "(in/into) a state of (defence/defense)",
    "(beef up/shore up/reinforce) (works/defences/defenses/fortifications)",
    "(build/throw up/dig) (fort/forts/trench)",
  ]
  for = ["division"]

  require "room" {
    ruling    = "F11"
    condition = unit.forts < option.fort_limit
    message   = "${unit} has fortified ${unit.at} ${plural(unit.forts, "time")}, which is the most allowed."
  }
  set { forts = min(unit.forts + 1, option.fort_limit) }
}

order "transfer" {
  description = "Divisions never pass Muster units, works or provisions to one another."
  source      = "Transfer of Assets"
  says        = ["transfer", "transfers", "give", "gives", "hand over", "share"]
  forbidden   = "${unit} cannot pass Muster units, works or provisions to another division."
}
