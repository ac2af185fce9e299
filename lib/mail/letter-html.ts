import { isWebAddress } from "@/lib/contracts/order-page";
import type { Block, Letter, TableRow } from "./letter";

// Mail programs drop style sheets and know little layout beyond tables, so every style is inline.
const ACCENT = "#b8234a";
const FONT = "font:16px/1.55 -apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif;color:#1c1917";
const MUTED = "font-size:14px;color:#57534e";
const RULE = "1px solid #e7e5e4";
const TABLE = 'width="100%" cellpadding="0" cellspacing="0" role="presentation"';

export function letterHtml({ language, subject, masthead, warning, heading, blocks, footer }: Letter): string {
  const warningBox = `padding:10px 14px;margin:0 0 20px;border-radius:8px;background:#fef3c7;color:#713f12;font-size:14px`;
  return `<!doctype html>
<html lang="${escape(language)}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escape(subject)}</title></head>
<body style="margin:0;padding:24px 12px;background:#f5f5f4">
<table ${TABLE} style="max-width:560px;margin:0 auto;table-layout:fixed;overflow-wrap:anywhere;${FONT}">
<tr><td style="padding:0 4px 14px;font-weight:600">${escape(masthead)}</td></tr>
<tr><td style="padding:28px 24px 8px;background:#fff;border:${RULE};border-radius:12px">
${warning ? `<p style="${warningBox}">${escape(warning)}</p>` : ""}
<h1 style="margin:0 0 12px;font-size:24px;line-height:1.25">${escape(heading)}</h1>
${blocks.map((block) => `<div style="margin:0 0 20px">${blockHtml(block)}</div>`).join("\n")}
</td></tr>
<tr><td style="padding:14px 4px;${MUTED}">${lines(footer.join("\n"))}</td></tr>
</table>
</body>
</html>
`;
}

function blockHtml(block: Block): string {
  switch (block.kind) {
    case "paragraph":
      return lines(block.text);
    case "fact":
      return label(block.label) + lines(block.text);
    case "quote":
      return `${label(block.label)}<div style="padding:2px 0 2px 14px;border-left:3px solid ${ACCENT};font-family:Georgia,serif;font-size:18px">${lines(block.text)}</div>`;
    case "code":
      return `${label(block.label)}<div style="padding:14px 16px;border-radius:8px;background:#f5f5f4;font:600 17px/1.6 Menlo,Consolas,monospace">${lines(block.text, linked)}</div>`;
    case "button":
      return `<a href="${escape(block.url)}" style="display:inline-block;padding:11px 20px;border-radius:8px;background:${ACCENT};color:#fff;font-weight:600;text-decoration:none">${escape(block.label)}</a>`;
    case "table":
      return `<table ${TABLE} style="${FONT}">${block.rows.map(rowHtml).join("")}</table>`;
  }
}

function rowHtml({ label, detail, value, strong }: TableRow): string {
  const cell = `padding:9px 0;border-top:${RULE};vertical-align:top;font-weight:${strong ? 700 : 400}`;
  const second = detail ? `<div style="${MUTED}">${escape(detail)}</div>` : "";
  return `<tr><td style="${cell}">${escape(label)}${second}</td><td align="right" style="${cell};padding-left:16px;white-space:nowrap">${escape(value)}</td></tr>`;
}

function label(text: string): string {
  return `<div style="margin:0 0 4px;${MUTED}">${escape(text)}</div>`;
}

function linked(line: string): string {
  return isWebAddress(line)
    ? `<a href="${escape(line)}" style="color:${ACCENT};font-size:14px;font-weight:400">${escape(line)}</a>`
    : escape(line);
}

function lines(text: string, lineHtml: (line: string) => string = escape): string {
  return text.split("\n").map(lineHtml).join("<br>");
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
