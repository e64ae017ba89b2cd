package intake

import (
	"encoding/base64"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

const envelope = "From: tom@example.org\r\nSubject: Re: turn 1\r\nMIME-Version: 1.0\r\n"

func multipart(kind string, parts ...string) string {
	return "Content-Type: multipart/" + kind + "; boundary=" + kind + "\r\n\r\n--" + kind + "\r\n" +
		strings.Join(parts, "\r\n--"+kind+"\r\n") + "\r\n--" + kind + "--\r\n"
}

func attached(name, data string) string {
	return "Content-Type: application/octet-stream\r\nContent-Disposition: attachment; filename=\"" + name +
		"\"\r\nContent-Transfer-Encoding: base64\r\n\r\n" + base64.StdEncoding.EncodeToString([]byte(data))
}

const (
	plainPart = "Content-Type: text/plain\r\n\r\n"
	htmlPart  = "Content-Type: text/html\r\n\r\n"
)

// example is a file, and what it should give.
type example struct{ file, want string }

var mails = []example{
	{
		file: "Content-Type: text/plain; charset=ISO-8859-2\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n" +
			"a to =A3=F3=\r\nd=BC",
		want: "a to Łódź",
	},
	{"Content-Transfer-Encoding: base64\r\n\r\nYSBzY291dA==", "a scout"},
	{"Content-Type: text/plain; charset=unknown-8bit\r\n\r\nM\xfcnden", "Münden"},
	{
		file: "Content-Type: text/plain; format=flowed\r\n\r\na to \r\nUlm\r\n> b \r\n> c\r\n-- \r\nT",
		want: "a to Ulm\n> b c\n-- \nT",
	},
	{"Content-Type: text/plain; charset=us-ascii\r\n\r\nMünden", "Münden"},
	{"Content-Type: text/plain; charset=utf-8\r\n\r\nM\xfcnden", "Münden"},
	{"Content-Type: text/plain; charset=iso-8859-1\r\n\r\na \x96 b", "a – b"},
	{"Content-Type: text/plain; charset=iso-8859-2\r\n\r\nP\xd3\xa3NOC", "PÓŁNOC"}, // which is valid UTF-8 too
	{"Content-Type: text/html; charset=iso-8859-2\r\n\r\n<meta charset=koi8-r>\xa3\xf3d\xbc", "Łódź"},
	{
		file: multipart("mixed", "Content-Type: text/csv; charset=iso-8859-2; name=\"=?iso-8859-2?Q?=A3.csv?=\""+
			"\r\n\r\na;\xa3\xf3d\xbc"),
		want: "# The attachment Ł.csv:\na, Łódź.",
	},
	{"\r\n", "# There is no text in this file."},
	{
		file: "\r\n---------- Forwarded message ---------\r\nFrom: Ann\r\nTo: Tom\r\n\r\na scout",
		want: "# ---------- Forwarded message ---------\n# From: Ann\n# To: Tom\n\na scout",
	},
	{"\r\nFrom: Ann\r\nSent: Monday\r\n\r\na scout", "From: Ann\nSent: Monday\n\na scout"},
	{htmlPart + "<p>a scout</p>", "a scout"},
	{
		file: "Content-Type: text/plain; charset=utf-8; format=flowed\r\n\r\na scout\u00a0\r\nb rest \r\n-- \r\nT",
		want: "a scout \nb rest \n-- \nT",
	},
	{"Content-Type: text/plain (a; b); charset=iso-8859-2 (Latin (2))\r\n\r\n\xa3\xf3d\xbc", "Łódź"},
	{"Content-Type: TEXT/PLAIN;; charset=iso-8859-2; charset=iso-8859-2\r\n\r\n\xa3\xf3d\xbc", "Łódź"},
	{"Content-Transfer-Encoding: Quoted-Printable (by hand)\r\n\r\na sc=\r\nout", "a scout"},
	{"Content-Transfer-Encoding: 8-bit\r\n\r\na scout", "a scout"},
	{multipart("alternative", plainPart+"Please view this mail in a browser.", htmlPart+"a scout"), "a scout"},
	{multipart("alternative", plainPart+"a scout...", htmlPart+"a scout<br>b rest"), "a scout\nb rest"},
	{multipart("alternative", plainPart+"a scout", "Content-Type: text/calendar\r\n\r\nBEGIN"), "a scout"},
	{
		file: multipart("alternative", plainPart+"Unit Order a rest",
			htmlPart+"<table><td>Unit<td>Order<tr><td>a<td>rest"),
		want: "# Unit, Order\na: rest.",
	},
	{
		file: multipart("signed", multipart("related", htmlPart+"a scout", "Content-Type: image/png\r\n\r\n."),
			"Content-Type: application/pgp-signature; name=s.asc\r\n\r\n."),
		want: "a scout\n\f\n# The attachment image/png holds no text.\n\f\n# The attachment s.asc holds no text.",
	},
	{
		file: "\r\n-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n- - a scout\n" +
			"-----BEGIN PGP SIGNATURE-----\n\niQ==\n-----END PGP SIGNATURE-----",
		want: "\n\n\n- a scout\n\n\n\n",
	},
	{
		file: multipart("mixed", attached("o.txt", "b rest")+"!", plainPart+"a scout"),
		want: "#! An attachment was not read. o.txt: It is damaged, or packed in a way that Warden does not know. " +
			"If it holds orders, send them as text.\n\f\na scout",
	},
	{
		file: multipart("mixed", "Content-Disposition: attachment; filename=my orders.csv\r\n\r\na,rest",
			"Content-Disposition: attachment; filename*=iso-8859-1''M%FCnden.csv\r\n\r\nb,rest"),
		want: "# The attachment my orders.csv:\na, rest.\n\f\n# The attachment Münden.csv:\nb, rest.",
	},
	{
		file: multipart("alternative", plainPart+"-- Forwarded message --\nFrom: Ann\nTo: Tom\n\na rest scout",
			htmlPart+`<div class="gmail_quote"><div class="gmail_attr">-- Forwarded message --<br>From: Ann<br>`+
				`To: Tom</div><br>a <strike>rest</strike> scout</div>`),
		want: "# -- Forwarded message --\n# From: Ann\n# To: Tom\n\na scout\n\f\n# Struck out: rest",
	},
	{multipart("digest", "\r\n"+envelope+"\r\na scout"), "# The attachment mail.eml:\na scout"},
	{
		file: "\r\nBegin forwarded message:\nFrom: Ann\nTo: Tom\n\n" +
			"Begin forwarded message:\nFrom: Bo\nTo: Ann <\nann@example.org>\nSubject: b rest\n\na scout",
		want: "# Begin forwarded message:\n# From: Ann\n# To: Tom\n\n# Begin forwarded message:\n# From: Bo\n" +
			"# To: Ann <\n# ann@example.org>\n# Subject: b rest\n\na scout\n\f\nSubject: b rest",
	},
	{multipart("alternative", plainPart+"a scout", htmlPart+"<b>A</b>, scout"), "a scout"},
	{multipart("alternative", plainPart, htmlPart+"a scout"), "a scout"},
	{
		file: multipart("alternative", plainPart+"a rest scout", htmlPart+"a <s>rest</s>scout"),
		want: "a scout\n\f\n# Struck out: rest",
	},
	{
		file: multipart("mixed", plainPart+"Hi", attached("o.csv", "Unit;Order\na;scout")),
		want: "Hi\n\f\n# The attachment o.csv:\n# Unit, Order\na: scout.",
	},
	{
		file: multipart("mixed", "Content-Type: message/rfc822\r\n\r\n"+envelope+"\r\na scout"),
		want: "# The attachment mail.eml:\na scout",
	},
	{
		file: multipart("mixed", attached("o.pdf", "%PDF-1.4")),
		want: "#! An attachment was not read. o.pdf: This is a PDF, which Warden does not read. " +
			"Save it as plain text, or a spreadsheet as .xlsx or .csv.",
	},
}

var pages = []example{
	{"<style>p{}</style><p>a&nbsp;to\n M&uuml;nden<br>b rest<script>x</script>", "a to Münden\nb rest"},
	{"<div>a</div><blockquote>b<br>c</blockquote>d", "a\n> b\n> c\nd"},
	{
		file: `<div class="gmail_quote"><div class="gmail_attr">T:</div><blockquote>b</blockquote><div>c</div></div>`,
		want: "> T:\n> b\nc",
	},
	{`a<div class="gmail_quote">b</div>`, "a\n> b"},
	{`a<div class="gmail_signature">T</div>`, "a\n--\nT"},
	{"<meta charset=iso-8859-2><p>\xa3\xf3d\xbc", "Łódź"},
	{"<meta charset=iso-8859-2><p>Łódź", "Łódź"},
	{"<meta charset=utf-8><p>M\xfcnden", "Münden"},
	{
		file: "<table><tr><th>Unit<th>Order<th>To<th>Notes<tr><td>a<td rowspan=2>march<td rowspan=2>Ulm<tr><td>b" +
			"<tr><td>c<td colspan=2>rest<td>then scout</table>",
		want: "# Unit, Order, To, Notes\na: march Ulm.\nb: march Ulm.\nc: rest note: then scout.",
	},
	{"<pre>a\nb</pre>", "a\nb"},
	{`<p hidden>a<p style="Visibility : Hidden!important">b<p>c`, "#! Hidden: a\n#! Hidden: b\nc"},
	{`a to<b style="TEXT-DECORATION: underline LINE-THROUGH"> Ulm </b>Hof`, "a to Hof\n\f\n# Struck out: Ulm"},
	{
		file: "<style>@import url(x);/* p{display:none} */.c1,#x{margin:0;text-decoration:line-through}" +
			"ul.done > li{text-decoration-line:line-through}" +
			"@media print{p{display:none}}p:hover{display:none}</style>" +
			`<p class="c0 c1">a<p class=c10>b<p id=x>c</p><ul class=done><li>d</ul><ul><li>e</ul>`,
		want: "# Struck out: a\nb\n# Struck out: c\n# Struck out: d\ne",
	},
	{
		file: "<style>p:first-child{text-decoration:line-through}</style><p>a",
		want: "a\n\f\n#! This page may strike out words by a rule that Warden cannot follow. " +
			"They were read like any other, so delete the ones that are not meant.",
	},
	{"<p>a to <s>Ulm</s> Hof<p>if it is empty", "a to Hof\nif it is empty\n\f\n# Struck out: Ulm"},
	{"<blockquote>a <s>b</s></blockquote>", "> a\n\f\n> # Struck out: b"},
	{
		file: "<table><tr><th>Unit<th>Order<th>To<tr><td>a<td><s>march</s><td>Ulm<tr><td>b<tr><td>c" +
			"<tr><td>d<td><p>march<p>slowly<td>Hof</table>",
		want: "# Unit, Order, To\n#! Partly struck out or hidden: a, march, Ulm\nb.\nc.\nd: march slowly Hof.",
	},
	{"<table><tr><td>a<td><s>march</s><td>Ulm</table>", "#! Partly struck out or hidden: a, march, Ulm"},
	{
		file: "<table><tr><th>Order<th>Unit<tr><td><del>rest</del> scout<td><p>a</table>",
		want: "# Order, Unit\na: scout.\n# Struck out: rest",
	},
}

var orderSheets = []example{
	{
		file: "July;;\n\nUnit;Order;To;Via\na;march;Ulm;Aalen\nb;;;",
		want: "# July\n\n# Unit, Order, To, Via\na: march Ulm via Aalen.\nb.",
	},
	{"Notes,Order,Unit\n\"if seen; halt\",scout,a", "# Notes, Order, Unit\na: scout note: if seen, halt."},
	{"No,Unit,Hex,Orders for July\n1,a,0816,rest", "# No, Unit, Hex, Orders for July\na: rest note: Hex 0816."},
	{"Unit,Order,Hex\na,march,816", "# Unit, Order, Hex\na: march 816."},
	{"a,scout\nUnit,Order\nb,rest", "a, scout.\n# Unit, Order\nb: rest."},
	{"Unit,Order,Notes\n#1 Column,rest,#N/A\n#N/A,,", "# Unit, Order, Notes\n#1 Column: rest note: #N/A.\n#N/A."},
	{"a,scout\n# b,rest", "a, scout.\n# b, rest"},
	{"#,Unit,Order\n1,a,rest", "# #, Unit, Order\na: rest."},
	{"Unit,From,Move to\na,Hof,Ulm\nb,,-", "# Unit, From, Move to\na: move to Ulm note: From Hof.\nb."},
	{"Unit,Order,Destination (town)\na,march to Ulm,Ulm", "# Unit, Order, Destination (town)\na: march to Ulm."},
	{"Corps,Unit,Task,Order\nI,a,guard,rest", "# Corps, Unit, Task, Order\na: rest note: Corps I, Task guard."},
	{
		file: "Turn,Unit,Order\n1,a,rest\nT2,a,scout\n,b,scout\nJuly,c,rest",
		want: "# Turn, Unit, Order\nTurn 1: a: rest.\nTurn 2: a: scout.\nTurn 2: b: scout.\nJuly: c: rest.",
	},
	{
		file: "Unit,Turn 1,Turn 2\na,rest,scout\nb,,rest",
		want: "# Unit, Turn 1, Turn 2\nTurn 1: a: rest.\nTurn 2: b: rest.\nTurn 2: a: scout.",
	},
	{"Month,Unit,Order\nMay,a,rest\nJune,b,rest", "# Month, Unit, Order\nMay: a: rest.\nJune: b: rest."},
	{"Date,Unit,Order\n1 May,a,rest", "# Date, Unit, Order\na: rest note: Date 1 May."},
	{
		file: "Unit,Order,When,Stop at\na,march,seen,Ulm\nb,rest,unless seen\nc,rest,now,n/a",
		want: "# Unit, Order, When, Stop at\na: if seen, march, stop at Ulm.\nb: unless seen, rest.\nc: rest.",
	},
	{"Unit,Order,Avoid woods\na,march,x\nb,march,no", "# Unit, Order, Avoid woods\na: march, avoid woods.\nb: march."},
	{
		file: "Turn 2\nNo,Unit,Order\n1,a,rest\nIf seen:\nOrder,Unit\nscout,b",
		want: "Turn 2\n# No, Unit, Order\na: rest.\nIf seen:\n# Order, Unit\nb: scout.",
	},
}

var pasted = []example{
	{"From: Tom\nSent: May\nZieten: rest\n\nb rest", "# From: Tom\n# Sent: May\nZieten: rest\n\nb rest"},
	{"From: Zieten\nTo: Keith\n\nb rest", "From: Zieten\nTo: Keith\n\nb rest"},
	{"a rest\n\nFrom: Tom\nTo: Ann\n\nb rest", "a rest\n\nFrom: Tom\nTo: Ann\n\nb rest"},
	{"Unit\tOrder\tNotes\na\trest\tthen scout\nThanks", "# Unit, Order, Notes\na: rest note: then scout.\nThanks"},
	{"Unit\tOrder\tIf\na\nb\trest\tseen", "# Unit, Order, If\na\nb: if seen, rest."},
	{
		file: "| **Unit** | Order | To |\n|:--|---|--:|\n| a | march | ~~Ulm~~ Hof |\n| ~~b | march | Ulm~~ |\nBye",
		want: "# Unit, Order, To\n\na: march Hof.\n# Struck out: Ulm\n" +
			"#! Partly struck out or hidden: b, march, Ulm\nBye",
	},
	{"Turn,Unit,Order\n2,a,\"rest, all day\"\nBye, Tom", "# Turn, Unit, Order\nTurn 2: a: rest, all day.\nBye, Tom"},
	{"Unit; Order; Notes\na: rest; b: rest; c: rest", "# Unit, Order, Notes\na: rest; b: rest; c: rest"},
	{"Turn | Unit | Order\n2 | a | rest\n  | b | rest", "# Turn, Unit, Order\nTurn 2: a: rest.\nTurn 2: b: rest."},
}

// wantWords reads each example as a file of this name, with some text before it.
func wantWords(t *testing.T, name, before string, examples []example) {
	t.Helper()
	for _, e := range examples {
		if got, err := Orders(name, []byte(before+e.file)); got != e.want || err != nil {
			t.Errorf("%q\n got: %q, %v\nwant: %q", e.file, got, err, e.want)
		}
	}
}

func TestMail(t *testing.T) {
	wantWords(t, "o.eml", envelope, mails)
	wantWords(t, "-", envelope, mails)
}

func TestASubjectIsTheLastPart(t *testing.T) {
	wantWords(t, "o.eml", "From: tom@example.org\nSubject: ", []example{
		{"Fwd: a to =?iso-8859-1?Q?M=FCnden?=\n\nb rest", "b rest\n\f\nSubject: a to Münden"},
		{"a to\n M\xfcnden\n\n", "\n\f\nSubject: a to Münden"},
		{"RE: Re: July - a to Ulm\n\nb rest", "b rest\n\f\nSubject: July - a to Ulm"},
		{"AW: Orders for July\n\nb rest", "b rest"},
		{"\n\nb rest", "b rest"},
	})
}

func TestHTML(t *testing.T)           { wantWords(t, "o.html", "", pages) }
func TestSheetsOfOrders(t *testing.T) { wantWords(t, "o.csv", "", orderSheets) }
func TestPastedText(t *testing.T)     { wantWords(t, "o.txt", "", pasted) }

func TestOrdersThatAreRefused(t *testing.T) {
	wantRefusal := func(name, data, want string) {
		t.Helper()
		_, err := Orders(name, []byte(data))
		if err == nil || !strings.HasPrefix(err.Error(), name) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", name, err, want)
		}
	}
	wantRefusal("o.html", "%PDF-1.4", "a PDF")
	wantRefusal("o.docx", string(archive(t, map[string]string{"word/document.xml": ""})), "is damaged")
	wantRefusal("o.ods", string(archive(t, map[string]string{"content.xml": ""})), "other than a text or a spreadsheet")
	wantRefusal("o.msg", "\xd0\xcf\x11\xe0", "Outlook")
	wantRefusal("o.csv", "Unit,Order\n#REF!,scout", "Cell A2 holds #REF!")
	wantRefusal("o.txt", strings.Repeat("a scout\n", longestOrders/8+1), "more than 1 MB of text")

	manyParts := strings.Split(strings.Repeat(plainPart+"a|", mostParts), "|")
	wantRefusal("o.eml", envelope+multipart("mixed", manyParts...), "more than 200 parts")
	cutShort := "Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n\r\na sco"
	wantRefusal("o.eml", envelope+cutShort, "cannot be read")
}

func TestABoxTakesOnlyText(t *testing.T) {
	for _, e := range pasted {
		if got, err := Typed("Box", e.file); got != e.want || err != nil {
			t.Errorf("%q gives %q, %v", e.file, got, err)
		}
	}
	workbook := string(merged(t))
	if _, err := Typed("Box", workbook); err == nil || !strings.Contains(err.Error(), "only text is taken") {
		t.Errorf("a workbook gives %v", err)
	}
	got, err := Typed("Box", envelope+multipart("mixed", plainPart+"a rest", attached("o.xlsx", workbook)))
	if !strings.HasPrefix(got, "a rest\n\f\n#! An attachment was not read") || err != nil {
		t.Errorf("a mail with a workbook gives %q, %v", got, err)
	}
}

func fuzzOrders(f *testing.F, name, before string, seeds ...[]example) {
	for _, e := range slices.Concat(seeds...) {
		f.Add([]byte(before + e.file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := Orders(name, data)
		if err != nil && !isFault(err) {
			t.Errorf("%v is not a fault", err)
		}
		if err == nil && !utf8.ValidString(text) {
			t.Errorf("%q is not UTF-8", text)
		}
	})
}

func FuzzOrders(f *testing.F)        { fuzzOrders(f, "o.txt", "", pasted, pages) }
func FuzzSheetOfOrders(f *testing.F) { fuzzOrders(f, "o.csv", "", orderSheets) }
func FuzzMail(f *testing.F)          { fuzzOrders(f, "o.eml", envelope, mails) }
func FuzzHTML(f *testing.F)          { fuzzOrders(f, "o.html", "", pages) }
