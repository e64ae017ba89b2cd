# The seven commands. Each commander is where his leader is.

commander "napoleon" {
  side     = "french"
  name     = "Napoleon"
  leader   = "Napoleon"
  briefing = "You have the centre: the Guard, and III and VI Corps. Ney is on your left, and Grouchy on your right."
}

commander "ney" {
  side     = "french"
  name     = "Marshal Ney"
  leader   = "Ney"
  briefing = "You have the left wing. Cross the Sambre, and take Quatre Bras before the English can gather there."
}

commander "grouchy" {
  side     = "french"
  name     = "Marshal Grouchy"
  leader   = "Grouchy"
  briefing = "You have the right wing and most of the horse. Cross at Châtelet, and find the Prussians."
}

commander "wellington" {
  side     = "anglo"
  name     = "Duke of Wellington"
  leader   = "Wellington"
  briefing = "You have the Reserve, II Corps and the cavalry. Commit them once you know where the blow is to fall."
}

commander "orange" {
  side     = "anglo"
  name     = "Prince of Orange"
  leader   = "Prince of Orange"
  briefing = "Your corps is nearest to the enemy. Hold the crossroads of Quatre Bras until the Duke comes up."
}

commander "blucher" {
  side     = "prussian"
  name     = "Prince Blücher"
  leader   = "Blücher"
  briefing = "II Corps is with you, and III Corps at Ciney. Bülow is late, and cannot leave Liège before the 18th."
}

commander "zieten" {
  side     = "prussian"
  name     = "General Zieten"
  leader   = "Zieten"
  briefing = "The blow falls on you first. Gain a day if you can, but bring your corps back to the army."
}
