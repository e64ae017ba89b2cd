# Plans of several steps: "march to Pegau, then entrench". To hold and to screen never end, so nothing can follow them.

plans {
  description = <<-TEXT
    A step begins at the hour that the one before is done, or once the unit's battle is over.
    A step that ends in any other way, as by a retreat, is the end of the plan.
  TEXT
  ruling      = "N61"
  most_steps  = 10
  waits       = unit.engaged != null || unit.at.aftermath != null || unit.halted

  step "marching" {
    description = "A march is done on arrival, and has failed if it finds no way there."
    for         = ["march"]
    done        = count(unit.route) == 0 && unit.at == args.to
    failed      = count(unit.route) == 0 && unit.at != args.to
    ends_at     = args.to
  }
  step "resting" {
    description = "A rest is done after one whole day, from dawn to dusk."
    for         = ["rest"]
    done        = turns >= 1
  }
  step "joining" {
    for     = ["join"]
    done    = unit.at == args.with.at
    failed  = !args.with.exists
    ends_at = args.with.at
  }
  step "detaching" {
    for             = ["detach"]
    judged_when_due = true
  }
  step "working" {
    for       = ["entrench", "found_depot", "lay_pontoon", "lift_pontoon", "demolish", "repair", "search_for_ford"]
    succeeded = fate == "carried out"
    ends_at   = args.place
  }
  step "crossing" {
    for       = ["cross"]
    succeeded = fate == "carried out"
    ends_at   = first(far_banks("cross", coalesce(args.place, unit.at), args.to))
  }
  step "loading" {
    for       = ["load"]
    succeeded = unit.stock > 0 && unit.at == coalesce(args.place, unit.at) && !unit.beaten && fate != "captured"
    ends_at   = args.place
  }
  step "entering" {
    for       = ["enter"]
    succeeded = unit.inside && !unit.beaten
    ends_at   = args.place
  }
  step "sallying" {
    for             = ["sortie"]
    done            = !unit.inside
    judged_when_due = true
  }
  step "reducing" {
    description = "An assault, an investment or a siege is done when the enemy has no garrison left there."
    for         = ["assault", "invest", "besiege"]
    succeeded   = fate == "took ${unit.at}" || fate == "there is no enemy garrison at ${unit.at}"
    ends_at     = args.place
  }
}
