// Markdown tables, as the pages under docs/ hold them.

export function tableRow(cells) {
  return `| ${cells.join(' | ')} |`;
}

export function tableHead(names) {
  return `${tableRow(names)}\n${tableRow(names.map(() => '---'))}`;
}
