order "dawdle" {
  says = ["dawdle"]
  argument "to" {
    type = "place"
    says = ["to"]
  }
  route  = route("march", unit.side, at, [to])
  script = "lie_in"
}
