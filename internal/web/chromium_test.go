package web

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var shots = flag.String("shots", "", "a folder to save screenshots in")

type browser struct {
	t   testing.TB
	ctx context.Context //nolint:containedctx // it is the handle of the browser
}

func newBrowser(t testing.TB) *browser {
	program, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("this test needs the browser chromium")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.NoSandbox, chromedp.DisableGPU, chromedp.WSURLReadTimeout(2*time.Minute))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	ctx, giveUp := context.WithTimeout(ctx, 5*time.Minute)
	t.Cleanup(func() {
		giveUp()
		closeTab()
		stop()
	})
	b := &browser{t, ctx}
	b.width(1100)
	return b
}

func (b *browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func result[T any](b *browser, action chromedp.Action[T]) T {
	b.t.Helper()
	v, err := chromedp.Run(b.ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return v
}

// write types into a field, in place of what it holds.
func (b *browser) write(selector, text string) {
	b.t.Helper()
	b.click(selector)
	b.do(chromedp.Evaluate[chromedp.Void](`document.activeElement.select()`), chromedp.KeyEvent(kb.Backspace+text))
}

func (b *browser) width(pixels int64)  { b.do(chromedp.EmulateViewport(pixels, 800)) }
func (b *browser) open(address string) { b.do(chromedp.Navigate(address)) }

// await waits until an expression is true, through any loading of pages.
func (b *browser) await(expression string) {
	b.t.Helper()
	test := chromedp.Evaluate[bool](`document.readyState === "complete" && !!(` + expression + `)`)
	deadline := time.Now().Add(time.Minute)
	for {
		if holds, _ := chromedp.Run(b.ctx, test); holds {
			return
		}
		if time.Now().After(deadline) {
			shown := result(b, chromedp.Evaluate[string]("document.body.innerText"))
			b.t.Fatalf("%s never held of:\n%s", expression, shown)
		}
		time.Sleep(25 * time.Millisecond)
	}
}

func (b *browser) sees(words string) {
	b.t.Helper()
	b.await(fmt.Sprintf("document.body.innerText.includes(%q)", words))
}

// click presses the mouse on the middle of an element.
func (b *browser) click(selector string) {
	b.t.Helper()
	element := fmt.Sprintf("document.querySelector(%q)", selector)
	b.await(element)
	const middle = `(e => {
		e.scrollIntoView({block: "center", inline: "center"})
		const r = e.getBoundingClientRect()
		return [r.x + r.width / 2, r.y + r.height / 2]
	})`
	at := result(b, chromedp.Evaluate[[]float64](middle+"("+element+")"))
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (b *browser) choose(name, option string) {
	b.t.Helper()
	element := fmt.Sprintf(`document.querySelector('select[name="%s"]')`, name)
	b.await(element)
	const script = `(e => { e.value = %q; e.dispatchEvent(new Event("change", {bubbles: true})) })(%s)`
	b.do(chromedp.Evaluate[chromedp.Void](fmt.Sprintf(script, option, element)))
}

func (b *browser) reload() { b.do(chromedp.Reload()) }
func (b *browser) back()   { b.run("history.back()") }

// run runs some script in the page, and does not wait for what it sets off.
func (b *browser) run(script string) { b.do(chromedp.Evaluate[chromedp.Void]("void (" + script + ")")) }

// text gives what an expression comes to in the page.
func (b *browser) text(expression string) string {
	b.t.Helper()
	return result(b, chromedp.Evaluate[string]("String("+expression+")"))
}

// newTab opens another tab of the same browser.
func (b *browser) newTab() *browser {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.t.Cleanup(closeTab)
	tab := &browser{b.t, ctx}
	tab.width(1100)
	return tab
}

// audit fails if axe finds a serious barrier on the page. WARDEN_AXE names the file axe.min.js.
func (b *browser) audit(name string) {
	b.t.Helper()
	axe, err := os.ReadFile(os.Getenv("WARDEN_AXE"))
	if err != nil && os.Getenv("CI") == "" {
		b.t.Log(name, "is not audited, since WARDEN_AXE does not name the file axe.min.js")
		return
	}
	if err != nil {
		b.t.Fatal(err)
	}
	b.do(chromedp.Evaluate[chromedp.Void](string(axe) + ";void 0"))
	b.run(`window.barriers = undefined, axe.run({resultTypes: ["violations"]}).then(found => {
		window.barriers = found.violations.filter(v => ["serious", "critical"].includes(v.impact))
			.map(v => v.id + ": " + v.nodes.slice(0, 3).map(n => n.html.slice(0, 200)).join(" "))
	})`)
	b.await("window.barriers")
	if barriers := b.text(`barriers.join("\n")`); barriers != "" {
		b.t.Errorf("%s has barriers:\n%s", name, barriers)
	}
}

// look fails if the page is wider than the screen or has barriers, and saves a screenshot if that is asked for.
func (b *browser) look(name string) {
	b.t.Helper()
	if !result(b, chromedp.Evaluate[bool]("document.documentElement.scrollWidth <= innerWidth")) {
		b.t.Errorf("%s is wider than the screen", name)
	}
	b.audit(name)
	if *shots != "" {
		picture := result(b, chromedp.FullScreenshot(100))
		if err := os.WriteFile(filepath.Join(*shots, name+".png"), picture, 0o666); err != nil {
			b.t.Fatal(err)
		}
	}
}
