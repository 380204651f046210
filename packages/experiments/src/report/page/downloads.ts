/** The page's only script. It saves a table's text, which its button holds, or a figure as it stands on the page. */
export const DOWNLOADS = `
async function toPng(svg, markup) {
  const image = new Image();
  image.src = 'data:image/svg+xml,' + encodeURIComponent(markup);
  await image.decode();
  const { width, height } = svg.viewBox.baseVal;
  const canvas = Object.assign(document.createElement('canvas'), { width: 4 * width, height: 4 * height });
  canvas.getContext('2d').drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
document.addEventListener('click', async ({ target }) => {
  const { file, text } = target.dataset ?? {};
  if (!file) return;
  const svg = target.closest('figure').querySelector('svg');
  const contents = text ?? new XMLSerializer().serializeToString(svg);
  const blob = file.endsWith('.png') ? await toPng(svg, contents) : new Blob([contents]);
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: file }).click();
});
`;
