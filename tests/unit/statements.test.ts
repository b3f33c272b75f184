import assert from "node:assert/strict";
import { test } from "node:test";
import katex from "katex";
import { markdownRenderer } from "../../docs/assets/lab/activity/markdown";

const render = markdownRenderer(katex);

test("code, emphasis, lists and maths are rendered", () => {
  assert.equal(
    render("- **a** *b* `c*d`"),
    "<ul>\n<li><strong>a</strong> <em>b</em> <code>c*d</code></li>\n</ul>\n",
  );
  assert.match(render("$u_n$"), /<msub>/);
});

test("arithmetic, Python names and prices stay as typed", () => {
  for (const text of ["2*n*3", "2**n et 3**(n+1)", "__init__", "u_n et v_n", "5 $ ou 6 $", "# a"]) {
    assert.equal(render(text), `<p>${text}</p>\n`);
  }
});

test("no text makes a link, an image or an element of its own", () => {
  const attempts = [
    "<script>1</script> <img src=x> <http://a.example>",
    "![a](x.png) [a](b) [a]\n\n[a]: b",
    "$\\href{b}{a}$ $\\includegraphics{x.png}$ $\\bad<img src=x>$",
    '```"><img src=x>\n```',
  ];
  for (const text of attempts) assert.doesNotMatch(render(text), /<(a|img|script|mglyph)\b/);
});

test("Python typed without a fence keeps its lines and their indentation", () => {
  assert.equal(
    render("def f(n):\n    return n < 2"),
    '<p>def f(n):<br><span class="indent">    </span>return n &lt; 2</p>\n',
  );
});
