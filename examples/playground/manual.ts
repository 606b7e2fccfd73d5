// The README and the manual as pages of the site, so that each scene can link to its own.

import { Marked } from "marked";

/** The README or a page of the manual, from either of them. */
const PAGE = /^((?:\.\.\/|docs\/)?[\w-]+)\.md/;

/** Only those pages are on the site. A link to any other file of the repository becomes plain text. */
const markdown = new Marked({
  renderer: {
    link({ href, tokens }): string {
      const text = this.parser.parseInline(tokens), leadsSomewhere = /^(https?:|#)/.test(href) || PAGE.test(href);
      return leadsSomewhere ? `<a href="${href.replace(PAGE, "$1.html")}">${text}</a>` : text;
    },
    heading({ depth, text, tokens }): string {
      const id = text.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-");
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
  },
});

/** `root` is the way from the page up to the playground. */
export function manualPage(text: string, root: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text.match(/^# (.*)/)?.[1] ?? "Manual"} · playstd</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${root}style.css">
<header><a href="${root}index.html">Back to the playground</a></header>
<article>${markdown.parse(text, { async: false })}</article>
</html>
`;
}
