package rules

// Rows gives each row of a chart as KEY=RESULT, in order.
func (c *Chart) Rows() []string {
	var rows []string
	for _, row := range c.rows {
		rows = append(rows, row.key+"="+row.result.String())
	}
	return rows
}
