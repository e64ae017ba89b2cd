remove "rule" "reports_home" {}
remove "rule" "send_letter" {}
remove "rule" "meet_couriers" {}
remove "rule" "couriers_ride_on" {}

rule "semaphore" {
  on = "letter_sent"
  news {
    to   = to
    text = "By semaphore: ${text}"
  }
}

rule "horse_report" {
  during = "dusk"
  each   = "light_cavalry"
  script = "report_home"
}

rule "second_wind" {
  during = "dusk"
  each   = "courier"
  when   = unit.errand != null
  script = "ride_on"
}
