/** Gives each figure and table a name that is safe as a file's on every system, and that no other has. */
export function namer(): (item: { readonly section: string; readonly title: string }) => string {
  const taken = new Set<string>();
  const slug = (words: string): string =>
    [...words.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')].slice(0, 40).join('').replace(/^-|-$/g, '') || 'x';
  return ({ section, title }) => {
    const stem = `${slug(section)}_${slug(title)}`;
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
    taken.add(name);
    return name;
  };
}
