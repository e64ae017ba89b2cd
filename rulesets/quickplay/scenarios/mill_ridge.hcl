# An invented action of 1813, for a table of about four feet by three. The Allies hold a low ridge
# with a mill on it, and a farm before their left. The French come on from the opposite edge.

scenario {
  name  = "Mill Ridge"
  turns = 30
}

side "french" {
  name    = "French Army"
  general = 1
}

side "allied" { name = "Allied Army" }

unit "fa" {
  kind = "division"
  side = "french"
  name = "1st French Division"
}

unit "fa1" {
  kind     = "light_infantry"
  side     = "french"
  division = "fa"
  name     = "10th Light"
}

unit "fa2" {
  kind     = "line_infantry"
  side     = "french"
  division = "fa"
  name     = "21st Line"
}

unit "fa3" {
  kind     = "line_infantry"
  side     = "french"
  division = "fa"
  name     = "33rd Line"
}

unit "fa4" {
  kind     = "line_infantry"
  side     = "french"
  division = "fa"
  name     = "57th Line"
}

unit "fa5" {
  kind     = "foot_guns"
  side     = "french"
  division = "fa"
  name     = "1st Foot Battery"
}

unit "fb" {
  kind = "division"
  side = "french"
  name = "2nd French Division"
}

unit "fb1" {
  kind     = "line_infantry"
  side     = "french"
  division = "fb"
  name     = "Guard Fusiliers"
  quality  = "guards"
}

unit "fb2" {
  kind     = "line_infantry"
  side     = "french"
  division = "fb"
  name     = "61st Line"
}

unit "fb3" {
  kind     = "line_infantry"
  side     = "french"
  division = "fb"
  name     = "85th Line"
}

unit "fb4" {
  kind     = "foot_guns"
  side     = "french"
  division = "fb"
  name     = "2nd Foot Battery"
}

unit "fc" {
  kind = "division"
  side = "french"
  name = "French Cavalry"
}

unit "fc1" {
  kind     = "heavy_cavalry"
  side     = "french"
  division = "fc"
  name     = "Cuirassiers"
  armoured = true
}

unit "fc2" {
  kind     = "lancers"
  side     = "french"
  division = "fc"
  name     = "Lancers"
}

unit "fc3" {
  kind     = "light_cavalry"
  side     = "french"
  division = "fc"
  name     = "Chasseurs"
}

unit "fc4" {
  kind     = "horse_guns"
  side     = "french"
  division = "fc"
  name     = "Horse Battery"
}

unit "pa" {
  kind = "division"
  side = "allied"
  name = "Prussian Brigade"
}

unit "pa1" {
  kind     = "rifles"
  side     = "allied"
  division = "pa"
  name     = "Silesian Rifles"
}

unit "pa2" {
  kind     = "line_infantry"
  side     = "allied"
  division = "pa"
  name     = "1st Prussians"
}

unit "pa3" {
  kind     = "line_infantry"
  side     = "allied"
  division = "pa"
  name     = "2nd Prussians"
}

unit "pa4" {
  kind     = "line_infantry"
  side     = "allied"
  division = "pa"
  name     = "Landwehr"
  quality  = "militia"
}

unit "pa5" {
  kind     = "foot_guns"
  side     = "allied"
  division = "pa"
  name     = "Prussian Battery"
}

unit "ra" {
  kind = "division"
  side = "allied"
  name = "Russian Division"
}

unit "ra1" {
  kind     = "line_infantry"
  side     = "allied"
  division = "ra"
  name     = "Grenadiers"
  quality  = "guards"
}

unit "ra2" {
  kind     = "line_infantry"
  side     = "allied"
  division = "ra"
  name     = "Musketeers"
}

unit "ra3" {
  kind     = "light_infantry"
  side     = "allied"
  division = "ra"
  name     = "Jägers"
}

unit "ra4" {
  kind     = "foot_guns"
  side     = "allied"
  division = "ra"
  name     = "Position Battery"
}

unit "ra5" {
  kind     = "wagons"
  side     = "allied"
  division = "ra"
  name     = "Baggage"
}

unit "rc" {
  kind = "division"
  side = "allied"
  name = "Allied Cavalry"
}

unit "rc1" {
  kind     = "heavy_cavalry"
  side     = "allied"
  division = "rc"
  name     = "Dragoons"
}

unit "rc2" {
  kind     = "light_cavalry"
  side     = "allied"
  division = "rc"
  name     = "Hussars"
}

unit "rc3" {
  kind     = "cossacks"
  side     = "allied"
  division = "rc"
  name     = "Don Cossacks"
}

unit "rc4" {
  kind     = "horse_guns"
  side     = "allied"
  division = "rc"
  name     = "Cossack Battery"
}
