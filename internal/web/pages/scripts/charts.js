// Brings to life each map on a page that only shows it. The part "chart" loads this.

import { Chart } from "./chart.js";

for (const frame of document.querySelectorAll(".chart .frame")) {
  if (frame instanceof HTMLElement) new Chart(frame, false);
}
