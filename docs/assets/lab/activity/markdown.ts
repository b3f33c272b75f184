/** A teacher's Markdown as HTML. The rules for HTML, links and images are never enabled. */
import { tex } from "@mdit/plugin-tex";
import type katex from "katex";
import MarkdownIt from "markdown-it";

const RULES = ["backticks", "code", "fence", "emphasis", "list", "escape", "table"];
/** Markdown would take the stars out of `2*n*3`, and the underscores out of `__init__`. */
const NOT_EMPHASIS = /(?<=[\w)])\*+(?=[\w(])|__[a-z]+__/y;
/** Untrusted, KaTeX refuses `\href`, `\includegraphics` and `\htmlStyle`. */
const LIMITS = { trust: false, maxSize: 10, maxExpand: 100, strict: false, throwOnError: false };

export function markdownRenderer(maths?: typeof katex): (text: string) => string {
  const markdown = new MarkdownIt("zero").enable(RULES);
  markdown.inline.ruler.before("emphasis", "arithmetic", (state, isSilent) => {
    NOT_EMPHASIS.lastIndex = state.pos;
    const [text = ""] = NOT_EMPHASIS.exec(state.src) ?? [];
    if (!isSilent) state.pending += text;
    state.pos += text.length;
    return text !== "";
  });
  // Python typed without a fence keeps its indentation, which the `newline` rule would remove.
  markdown.renderer.rules.text = (tokens, index) =>
    markdown.utils
      .escapeHtml(tokens[index]?.content ?? "")
      .replace(/\n([ \t]*)/g, '<br><span class="indent">$1</span>');
  if (maths) {
    const render = (formula: string, displayMode: boolean) =>
      maths.renderToString(formula, { ...LIMITS, displayMode });
    markdown.use(tex, { render, delimiters: "all" });
  }
  return (text) => markdown.render(text);
}
