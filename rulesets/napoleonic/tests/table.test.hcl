# A battle that is kept as a record, under each set of table rules.
# By road, d1 reaches a1 at 08:00, and the cuirassiers come up from the next hex 72 minutes later.
position "table_battle" {
  put "d1" "line_infantry" "french" "0401" { castings = 70 }
  put "cuir" "heavy_cavalry" "french" "0401" { castings = 20 }
  put "a1" "line_infantry" "allied" "0501" {
    castings = 100
    class    = "conscript"
  }
  put "guard" "elite_infantry" "allied" "0501" {
    castings        = 24
    unsupplied_days = 3
  }
  put "guns" "foot_artillery" "allied" "0501" {
    castings        = 8
    unsupplied_days = 1
    shots           = 1
  }
  put "hq" "leader" "allied" "0501" { rating = 3 }
}

case "quickplay has regiments of up to 20 castings, and half of a destroyed one are lost" {
  covers   = ["N30"]
  position = ["sides", "clear", "row", "road", "table_battle"]

  run { orders = { french = "d1 march to 0501" } }
  # Ten hours are left, for 40 bounds. The battle ends in the second.
  table "battle/0501" {
    rules = "quickplay"
    opens = {
      turns                  = 40
      "sides.allied.general" = 2
      "sides.french.general" = 0
      "units.d1_1"           = { kind = "line_infantry", quality = "regular", worth = 18 }
      "units.d1_4"           = { worth = 17 }
      "units.cuir_2"         = { kind = "heavy_cavalry", armoured = true, worth = 10, remark = "arrives after 01:30" }
      "units.a1_5"           = { quality = "militia", worth = 20 }
      "units.guard_1"        = { quality = "guards", worth = 12, remark = "cannot fire" }
      "units.guns_1"         = { kind = "foot_guns", remark = "1 shot left" }
    }
    absent = ["units.d1_5", "units.hq_1"]
    entries = [
      "roll dice=1", "next", "shoot guns_1 d1_1 500 dice=1,1", "next", "next", "next",
      "lose d1_4", "lose a1_1", "lose a1_2", "concede allied",
    ]
    gives = {
      winner       = "french"
      ends         = "08:30"
      "lost.d1"    = 9
      "lost.a1"    = 20
      "lost.cuir"  = 0
      "shots.guns" = 1
      "lost.hq"    = null
    }
  }
  run { expect = { "units.d1.castings" = 61, "units.a1.castings" = 80, "units.guns.shots" = 0 } }
}

case "roster has battalions of up to 12 castings, and their permanent losses go back" {
  covers   = ["N30"]
  position = ["sides", "clear", "row", "road", "table_battle"]

  run { orders = { french = "d1 march to 0501" } }
  table "battle/0501" {
    rules = "roster"
    opens = {
      turns           = 20
      "units.d1_1"    = { kind = "infantry", class = "line", castings = 12, ammunition = 8 }
      "units.d1_6"    = { castings = 11 }
      "units.cuir_3"  = { kind = "cavalry", castings = 6 }
      "units.a1_9"    = { class = "conscript", castings = 11 }
      "units.guard_2" = { class = "elite", castings = 12, ammunition = 0 }
      "units.guns_1"  = { kind = "artillery", castings = 8, ammunition = 1 }
    }
    absent = ["units.d1_7", "units.hq_1"]
    entries = [
      "hit d1_1 8", "hit d1_2 3", "hit a1_9 40", "next", "next",
      "form guns_1 unlimbered", "resupply guns_1", "fire guns_1 points=2", "finish french",
    ]
    gives = { winner = "french", ends = "09:30", "lost.d1" = 3, "lost.a1" = 11, "lost.guard" = 0, "shots.guns" = 1 }
  }
  run { expect = { "units.d1.castings" = 67, "units.a1.castings" = 89 } }
}
