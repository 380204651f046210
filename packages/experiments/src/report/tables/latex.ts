import { type ResultTable, rowText } from './table.js';

const GREEK =
  'α alpha β beta γ gamma δ delta ε varepsilon ζ zeta η eta θ theta ι iota κ kappa λ lambda μ mu µ mu ν nu ξ xi π pi ρ rho σ sigma τ tau υ upsilon φ phi χ chi ψ psi ω omega Γ Gamma Δ Delta Θ Theta Λ Lambda Ξ Xi Π Pi Σ Sigma Φ Phi Ψ Psi Ω Omega';
const SIGNS = '× times ± pm ≤ leq ≥ geq ≈ approx ∞ infty → rightarrow';

/** Characters that LaTeX would obey, misprint, or refuse under pdfLaTeX. */
const REPLACEMENTS = new Map<string, string>([
  ...[...'&%$#_{}'].map((character) => [character, `\\${character}`] as const),
  ...[...`${GREEK} ${SIGNS}`.matchAll(/(\S) (\w+)/g)].map(([, sign, name]) => [sign!, `$\\${name}$`] as const),
  ['\\', '\\textbackslash{}'],
  ['~', '\\textasciitilde{}'],
  ['^', '\\textasciicircum{}'],
  ['<', '\\textless{}'],
  ['>', '\\textgreater{}'],
  ['|', '\\textbar{}'],
  ['`', '\\textasciigrave{}'],
  ['²', '$^2$'],
  ['−', '$-$'],
]);

/** A `table` with a caption that names its method. It needs the packages booktabs and graphicx. */
export function toLatex(table: ResultTable): string {
  // The braces keep a line that starts with [ or * from being read as an argument of the rule or break before it.
  const line = (cells: readonly string[]): string =>
    `    ${cells
      .map(escaped)
      .join(' & ')
      .replace(/^ ?[[*]/, '{}$&')} \\\\`;
  return [
    '% Needs \\usepackage{booktabs,graphicx}',
    '\\begin{table}',
    '  \\centering',
    `  \\caption{${escaped(`${table.section}: ${table.title}. ${table.method}`).trim()}}`,
    // Shrinks it only if it is wider than the line.
    '  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `  \\begin{tabular}{l${'r'.repeat(table.columns.length - 1)}}`,
    '    \\toprule',
    line(table.columns),
    '    \\midrule',
    ...table.rows.map((row) => line(rowText(row, table))),
    '    \\bottomrule',
    '  \\end{tabular}}',
    '\\end{table}\n',
  ].join('\n');
}

function escaped(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/(?<=^|[ [=])-(?=\d)/g, '−')
    .replace(/[^a-z\d ]/giu, (character) => REPLACEMENTS.get(character) ?? character)
    .replace(/-(?=-)/g, '-{}');
}
