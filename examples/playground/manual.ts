// The manual as pages of the site, so that each scene can link to its own.

import { Marked } from "marked";

/** Only the manual is on the site. A link to any other file of the repository becomes plain text. */
const markdown = new Marked({
  renderer: {
    link({ href, tokens }): string {
      const text = this.parser.parseInline(tokens), isOnSite = /^(https?:|#|[\w-]+\.md)/.test(href);
      return isOnSite ? `<a href="${href.replace(/^([\w-]+)\.md/, "$1.html")}">${text}</a>` : text;
    },
    heading({ depth, text, tokens }): string {
      const id = text.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-");
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
  },
});

export function manualPage(text: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text.match(/^# (.*)/)?.[1] ?? "Manual"} · playstd</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="../style.css">
<header><a href="../index.html">Back to the playground</a></header>
<article>${markdown.parse(text, { async: false })}</article>
</html>
`;
}
