package paper

import "testing"

func TestAPastReportLosesOnlyWhatWasWanted(t *testing.T) {
	t.Parallel()
	const before, after = `<p title="a &amp; b">Soubise&#39;s Wing</p>`, `<p>&lt;b&gt;Yours&lt;/b&gt;</p>`
	const wanted = `<div class="notice wanted"><div>Your orders</div> for May</div>`
	if got := string(PastBody("<main>" + before + wanted + after + "</main>")); got != before+after {
		t.Errorf("got    %s\nwanted %s", got, before+after)
	}
}
