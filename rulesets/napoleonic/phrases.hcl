# Other ways of giving a march its instructions. Each phrase is read whole, with or without its commas, so
# that a condition which says any more than these is still kept as a note, with a warning.

idiom "attack_on_contact" {
  description = "An attack from the march is made only on contact, so that condition adds nothing to it."
  source      = "5.6"
  for         = ["march"]
  says = [
    "if the enemy is contacted attack from the march", "if the enemy is contacted attack",
    "if enemy is contacted attack from the march", "if enemy is contacted attack",
    "if enemy contacted attack from the march", "if enemy contacted attack",
    "if the enemy is met attack from the march", "if the enemy is met attack",
    "if enemy met attack from the march", "if enemy met attack",
    "if the enemy is encountered attack from the march", "if the enemy is encountered attack",
    "if enemy is encountered attack from the march", "if enemy is encountered attack",
    "if enemy encountered attack from the march", "if enemy encountered attack",
    "if you meet the enemy attack from the march", "if you meet the enemy attack",
    "if you contact the enemy attack from the march", "if you contact the enemy attack",
    "if you encounter the enemy attack from the march", "if you encounter the enemy attack",
    "if the enemy is contacted then attack from the march", "if the enemy is contacted then attack",
    "if the enemy is met then attack from the march", "if the enemy is met then attack",
    "if the enemy is found attack from the march", "if the enemy is found attack",
    "if any enemy is contacted attack from the march", "if any enemy is contacted attack",
    "if any enemy is met attack from the march", "if any enemy is met attack",
    "if any enemy is encountered attack from the march", "if any enemy is encountered attack",
    "if any enemy is found attack from the march", "if any enemy is found attack",
    "should the enemy be contacted attack from the march", "should the enemy be contacted attack",
    "should the enemy be met attack from the march", "should the enemy be met attack",
    "should the enemy be encountered attack from the march", "should the enemy be encountered attack",
    "should you meet the enemy attack from the march", "should you meet the enemy attack",
    "if you make contact attack from the march", "if you make contact attack",
    "if contact is made attack from the march", "if contact is made attack",
    "when contact is made attack from the march", "when contact is made attack",
    "if contacted attack from the march", "if contacted attack",
    "if opposed attack from the march", "if opposed attack",
    "when the enemy is contacted attack from the march", "when the enemy is contacted attack",
    "when the enemy is met attack from the march", "when the enemy is met attack",
    "when the enemy is encountered attack from the march", "when the enemy is encountered attack",
    "on contact attack from the march", "on contact attack",
    "upon contact attack from the march", "upon contact attack",
    "on contact with the enemy attack from the march", "on contact with the enemy attack",
    "on meeting the enemy attack from the march", "on meeting the enemy attack",
    "if the enemy is contacted march attack", "if contact is made march attack", "when contact is made march attack",
    "attack from the march if the enemy is contacted", "attack if the enemy is contacted",
    "attack from the march if the enemy is met", "attack if the enemy is met",
    "attack from the march if the enemy is encountered", "attack if the enemy is encountered",
    "attack from the march if you meet the enemy", "attack if you meet the enemy",
    "attack from the march if contact is made", "attack if contact is made",
    "attack from the march if contacted", "attack if contacted",
    "attack from the march if opposed", "attack if opposed",
    "attack from the march on contact", "attack on contact",
    "attack any enemy met", "attack any enemy encountered", "attack any enemy contacted",
    "attack on the march", "attack off the march", "attack from march",
  ]
  gives { attack = true }
}

idiom "halt_if_seen" {
  description = "The condition may come first."
  ruling      = "N27"
  for         = ["march"]
  says = [
    "if the enemy is seen halt", "if the enemy is seen stop",
    "if enemy is seen halt", "if enemy is seen stop",
    "if enemy seen halt", "if enemy seen stop",
    "if the enemy is sighted halt", "if the enemy is sighted stop",
    "if you see the enemy halt", "if you see the enemy stop",
    "on sighting the enemy halt", "on sighting the enemy stop",
    "halt if the enemy is sighted", "halt on sighting the enemy",
  ]
  gives { cautious = true }
}
