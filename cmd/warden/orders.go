package main

import (
	"strings"

	"github.com/spf13/pflag"

	"warden/internal/engine"
	"warden/internal/intake"
	"warden/internal/report"
)

func ordersCommand() command {
	return command{
		name: "orders", operands: "FILE --as COMMANDER", summary: "Read, check and store a commander's orders, and print a receipt.",
		details: `
FILE has a line for each unit, such as "1st Division: advance to Gratz". It may be text, a saved mail
(.eml), a web page, or a spreadsheet (.csv or .xlsx). Give - to
read what is typed or piped in. The receipt holds nothing secret from that commander.

A later sheet replaces an earlier one. If a line is refused the exit status is 1, but the good
lines are kept.`,
		examples: []string{
			"warden orders west.txt --as west",
			"warden orders west.txt --as west --check",
			"warden orders west.txt --as west --add",
		},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			var orders engine.Orders
			f.StringVar(&orders.Commander, "as", "", "the `commander` whose orders they are")
			f.BoolVar(&orders.Add, "add", false, "add to his stored orders; a new order to a unit replaces its old one")
			check := f.Bool("check", false, "print the receipt, and store nothing")
			return func(s *session, operands []string) (err error) {
				if len(operands) != 1 || orders.Commander == "" {
					return usage("Give one file, and say whose it is with --as.")
				}
				if orders.Text, err = s.readOrders(operands[0]); err != nil {
					return err
				}
				return s.orders(operands[0], orders, *check)
			}
		},
	}
}

func (s *session) readOrders(name string) (string, error) {
	data, err := intake.ReadFile(name, intake.LargestOrders)
	if name == "-" {
		data, err = intake.ReadAll(name, s.in, intake.LargestOrders)
	}
	if err != nil {
		return "", err
	}
	return intake.Orders(name, data)
}

func (s *session) orders(source string, orders engine.Orders, check bool) error {
	c, err := s.open(!check)
	if err != nil {
		return err
	}
	receipt, err := c.Orders(source, orders)
	if err == nil && !check {
		err = c.Commit()
	}
	if err == nil {
		err = s.print(receipt.Text, receipt)
	}
	if err != nil {
		return err
	}
	// What follows is for the referee, so it is kept apart from the receipt.
	var p report.Page
	if check {
		p.Write(0, "This was a check, and nothing has been stored.")
	} else {
		s.whatNext(&p)
	}
	s.say("\n%s", strings.TrimSpace(p.String()))
	if receipt.Errors > 0 {
		return errReported
	}
	return nil
}
