kind "runner" {}

attribute "commander" "seat" {
  type     = "place"
  known_to = "everyone"
}

post {
  in_touch = commander.seat == null || unit.at == commander.seat
  letters  = ["letter"]

  carrier "runner" {
    headquarters = commander.seat
    search       = "track"
    reports      = "camp"
  }
}

rule "caught" {
  on   = "after_step"
  each = "runner"
  when = count(enemies(to, unit.side, "band")) > 0
  news {
    to   = enemies(to, unit.side, "band")
    text = "A runner was caught with this: ${unit.papers}"
  }
  remove = true
}
