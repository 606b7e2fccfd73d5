// The index.html that shows what has been rendered.

export interface Exhibit {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  /** The scene's files, its PNG among them. */
  readonly files: readonly string[];
}

const STYLE = `
  body { margin: 0 auto; padding: 2rem 1rem; max-width: 90rem; background: #10131a; color: #e8ebf2; }
  body { font: 1rem/1.5 system-ui, sans-serif; }
  main { display: grid; gap: 2rem; grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); }
  figure, h2, p { margin: 0; }
  img { width: 100%; border-radius: 0.5rem; }
  h2 { font-size: 1.1rem; }
  p { color: #a9b1c3; }
  a { color: #8fc1ff; }`;

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function figure({ name, title, about, files }: Exhibit): string {
  const shown = files.includes(`${name}.gif`) ? `${name}.gif` : `${name}.png`;
  return `<figure>
  <a href="${name}.png"><img src="${shown}" alt="${escape(title)}"></a>
  <figcaption>
    <h2>${escape(title)}</h2>
    <p>${escape(about)}</p>
    <p>${files.map((file) => `<a href="${escape(file)}">${escape(file)}</a>`).join(" · ")}</p>
  </figcaption>
</figure>`;
}

export function galleryPage(exhibits: readonly Exhibit[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>playstd examples</title>
<style>${STYLE}
</style>
<h1>playstd examples</h1>
<main>
${exhibits.map(figure).join("\n")}
</main>
</html>
`;
}
