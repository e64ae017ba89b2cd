# An order is for one month, so "ORDER, then ORDER" is known only so that it can be refused whole.

plans {
  ruling    = "F41"
  forbidden = "This is a plan of several steps, and a division takes one order a month. Give just the first."
}
