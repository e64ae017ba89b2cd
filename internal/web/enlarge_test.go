package web

import (
	"path/filepath"
	"testing"
)

func TestTheMapOfAnIssuedReportEnlargesOnTheForces(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "napoleonic", "")
	b.width(390)
	b.open("file://" + filepath.ToSlash(filepath.Join(s.dir, "reports", "turn-01", "napoleon", "report.html")))
	b.click(".map input")
	b.await(`document.getAnimations().length === 0`)
	b.await(`(() => {
		const frame = document.querySelector(".map > div").getBoundingClientRect();
		const texts = [...document.querySelectorAll(".map text")];
		const label = texts.find((text) => text.textContent.startsWith("Old Guard"));
		const { x, y } = label.getBoundingClientRect();
		return frame.left < x && x < frame.right && frame.top < y && y < frame.bottom;
	})()`)
	b.look("enlarged-report")

	b.run(`document.querySelector(".map > div").scrollTo(0, 0)`) // and it is then free to be moved
	b.await(`document.querySelector(".map > div").scrollTop === 0`)
}
