import { createRequire } from 'node:module';
import { renderAsync } from '@resvg/resvg-js';

const FONT_FILES = ['DejaVuSansCondensed.ttf', 'DejaVuSansCondensed-Bold.ttf'];

/** At twice the size, for sharp screens. The font ships with the package, so every machine draws the same picture. */
export async function drawPng(svg: string): Promise<Uint8Array> {
  const { resolve } = createRequire(import.meta.url);
  const fontFiles = FONT_FILES.map((file) => resolve(`dejavu-fonts-ttf/ttf/${file}`));
  const font = {
    fontFiles,
    loadSystemFonts: false,
    defaultFontFamily: 'DejaVu Sans Condensed',
    sansSerifFamily: 'DejaVu Sans Condensed',
  };
  return (await renderAsync(svg, { font, fitTo: { mode: 'zoom', value: 2 } })).asPng();
}
