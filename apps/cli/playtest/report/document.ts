// The frame of a report: one page with no script, which asks for no other file.
import type { Row } from "../tables.js";
import { type Html, html } from "./html.js";
import { STYLE } from "./style.js";

export function renderDocument(heading: string, body: Html): string {
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>${heading}</title>
        ${STYLE}
      </head>
      <body>
        <h1>${heading}</h1>
        ${body}
      </body>
    </html>`;
  return `${page.markup}\n`;
}

export function table(rows: readonly Row[], heading?: Row): Html {
  return html`<div class="table">
    <table>
      ${
        heading &&
        html`<tr>
          ${heading.map((cell) => html`<th>${cell}</th>`)}
        </tr>`
      }
      ${rows.map(
        (row) =>
          html`<tr>
            ${row.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}
