package view

import (
	"warden/engine/internal/belief"
	"warden/engine/internal/forecast"
	"warden/engine/internal/value"
	"warden/internal/fault"
)

// forecast works out "movement.forecast" or "movement.reach", as [View.Evaluate] describes them.
func (v *View) forecast(key string, unit, records Value) (result Value, declared bool) {
	if key != "forecast" && key != "reach" {
		return Value{}, false
	}
	var orders []belief.Order
	for _, item := range records.Items() {
		name := v.orderNamed(item.Get("order").Text()).Name
		orders = append(orders, v.unwrap(Order{Unit: unit, Name: name, Args: item.Get("args")}))
	}
	if key == "forecast" {
		return marchRecord(forecast.Of(v.commanders(), v.ref(unit), orders)), true
	}
	if len(orders) == 0 || !v.beginsWithAPlace(orders[len(orders)-1].Name) {
		fault.Raise("This needs an order whose first argument is a place.")
	}
	return marchRecord(forecast.Reach(v.commanders(), v.ref(unit), orders)), true
}

func (v *View) beginsWithAPlace(order string) bool {
	arguments := v.orderNamed(order).Arguments
	return len(arguments) > 0 && arguments[0].Type.Kind == value.Place
}

func marchRecord(m forecast.March) Value {
	var steps []Value
	for _, step := range m.Steps {
		ends := momentRecord(step.Ends)
		steps = append(steps, record(map[string]any{"from": Value(step.From), "to": Value(step.To), "ends": ends}))
	}
	return record(map[string]any{
		"from":         Value(m.From),
		"by_messenger": m.ByMessenger,
		"heard":        momentRecord(m.Heard),
		"steps":        steps,
	})
}

func momentRecord(m *belief.Moment) Value {
	if m == nil {
		return Value{}
	}
	return Value(m.Record())
}
