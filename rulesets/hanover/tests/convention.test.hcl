# The Convention of Klosterzeven.

position "fallen" {
  place "E1" {
    town    = "city"
    owner   = "french"
    capital = true
  }
  place "I5" { source = "allied" }
  put "fc" "column" "french" "A3" { points = 300 }
  put "al" "column" "allied" "G3" { points = 300 }
}

case "the Convention regroups the Allies and stops all movement until November" {
  covers   = ["H4", "Turns, Commanders and Events"]
  position = ["sides", "plain", "fallen"]
  scenario { start = "1757-08" }

  run { expect = { "waiting.convention.for" = "allied" } }
  expect "french" { absent = "waiting.convention" }
  run {
    answers = { "convention" = "accept=true" }
    expect  = { "units.al.at" = "I5", "date" = "1757-09" }
  }
  expect "french" {
    report_has   = "Convention"
    report_lacks = "regroups at"
  }
  orders "french" {
    text  = "fc move to B3"
    warns = "November"
  }
  run { expect = { "units.fc.at" = "A3" } }
  run { expect = { "units.fc.at" = "A3", "date" = "1757-11" } }
  run {
    orders = { french = "fc move to B3" }
    expect = { "units.fc.at" = "B3" }
  }
}

case "nothing starves or fights under the Convention" {
  covers   = ["H4"]
  position = ["sides", "plain", "fallen"]
  scenario { start = "1757-09" }
  options { convention = "forced" }
  place "A1" { source = "french" }
  place "A2" {
    town  = "city"
    owner = "allied"
  }
  place "B1" {
    town  = "city"
    owner = "allied"
  }

  run {
    dice   = { "supply/fc" = 2 }
    expect = { "units.fc.points" = 270, "units.al.at" = "I5", "campaign.truce" = true }
  }
  edit { set = { "units.al.at" = "A3" } }
  run { expect = { "units.fc.points" = 270, "units.al.points" = 300, "units.fc.at" = "A3", "units.al.at" = "A3" } }
}

case "a Convention refused in August is offered in September, and not in October" {
  covers   = ["H4"]
  position = ["sides", "plain", "fallen"]
  scenario { start = "1757-08" }

  run {}
  run {
    answers = { "convention" = "accept=false" }
    expect  = { "units.al.at" = "G3", "date" = "1757-09" }
  }
  run { expect = { "waiting.convention.for" = "allied" } }
  run {
    answers = { "convention" = "accept=false" }
    expect  = { "date" = "1757-10" }
  }
  run { expect = { "date" = "1757-11", "units.al.at" = "G3" } }
}

case "the Convention is not offered in July" {
  covers   = ["H4"]
  position = ["sides", "plain", "fallen"]
  scenario { start = "1757-07" }

  run { expect = { "date" = "1757-08", "units.al.at" = "G3" } }
}

case "the Convention can be turned off" {
  covers   = ["H4"]
  position = ["sides", "plain", "fallen"]
  scenario { start = "1757-08" }
  options { convention = "off" }

  run { expect = { "date" = "1757-09", "units.al.at" = "G3" } }
}

case "there is no Convention while the Allies own Hanover" {
  covers   = ["H4"]
  position = ["sides", "plain"]
  scenario { start = "1757-08" }
  place "E1" {
    town    = "city"
    owner   = "allied"
    capital = true
  }
  place "A1" {
    town  = "city"
    owner = "french"
  }

  run { expect = { "date" = "1757-09", "campaign.truce" = false } }
}

case "an Allied siege lifts when the besieger regroups" {
  covers   = ["H4", "H24"]
  position = ["sides", "plain", "fallen"]
  scenario { start = "1757-08" }
  options { convention = "forced" }
  place "G2" {
    town  = "city"
    owner = "french"
  }

  run {
    orders = { allied = "al move to G2 and besiege" }
    dice   = { "siege/french" = 1, "siege/allied" = 1 }
    expect = { "units.al.at" = "I5", "places.G2.besieger" = null }
  }
}

case "no siege round is fought under the Convention" {
  covers   = ["H4", "H24"]
  position = ["sides", "plain", "fallen"]
  scenario { start = "1757-08" }
  options { convention = "forced" }
  place "B3" {
    town  = "city"
    owner = "allied"
  }

  run {
    orders = { french = "fc move to B3 and besiege" }
    dice   = { "siege/french" = 1, "siege/allied" = 1 }
    expect = { "places.B3.garrison" = 94, "units.fc.points" = 296 }
  }
  run { expect = { "places.B3.garrison" = 94, "units.fc.points" = 296 } }
}
