# Plans of several steps: "move to Detmold, then move to Warburg and garrison".

plans {
  description = <<-TEXT
    A move begins as soon as the step before is done, with what is left of the month's grids, unless an action has
    halted the element. A split or a merger waits for the start of a month.
  TEXT
  ruling      = "H34"
  most_steps  = 10
  waits       = next == "move" ? unit.halted : contains(["split", "merge"], next) && time > 0

  step "moving" {
    description = "A move is done when the element has arrived, and has done what it came for."
    for         = ["move"]
    done        = count(unit.route) == 0 && unit.at == args.to && !has_work_here(unit)
    failed      = count(unit.route) == 0 && unit.at != args.to
    ends_at     = args.to
    warns = (
      !contains(args.postures, "garrison") && !coalesce(args.in_ambush, false) ? "" :
      "${unit} goes on to the next step when it reaches ${args.to}, and does not stay there in these postures."
    )
  }
  step "holding" {
    description = "A hold lasts for one whole month, and longer if there is work to finish."
    for         = ["hold"]
    done        = turns >= 1 && !has_work_here(unit)
    warns       = "${unit} will hold for one whole month, or until any siege is over, and then go on."
  }
  step "deploying" {
    for        = ["deploy"]
    only_first = true
    ends_at    = args.to
  }
  step "regrouping" {
    description     = "Nothing can follow a merger, which is the end of the element."
    for             = ["split", "merge"]
    judged_when_due = true
  }
}

formula "has_work_here" {
  description = "Whether an element has an enemy to deal with in its grid, or a town to fortify."
  ruling      = "H34"
  given       = ["unit"]
  internal    = true
  value = opposed(unit.at) || (
    contains(unit.postures, "fortify") && unit.at.town == "town" && !unit.at.fortified && unit.at.owner == unit.side
  )
}
