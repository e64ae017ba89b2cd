# With umpire = "ask", each result of the umpire's charts is put to the referee.

formula "results" {
  description = "All that a chart can give."
  ruling      = "N28"
  given       = { name = "text" }
  value       = distinct([for row in rows(name) : chart(name, row)])
}

question "ruling" {
  description = "The referee rules on something that the handbook leaves to the umpire."
  ruling      = "N28"
  about       = "unit"
  heading = join(" ", [
    "${unit} at ${unit.at}, ${clock(time)}: ${spaced(facts.chart)}.",
    "By the chart: ${facts.choices == null ? "${facts.suggested}%" : spaced(facts.suggested)}.",
    "What do you rule?",
  ])

  field "result" {
    description = "One of the chart's results, or a percentage where it gives one. The default is the chart's."
    type        = "any"
    among       = facts.choices
    default     = facts.suggested
  }
  require "percentage" {
    condition = facts.choices != null || contains(range(0, 100), answer.result)
    message   = "The result here is a percentage: a whole number from 0 to 100."
  }
  auto { result = facts.suggested }
}
