import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { slug } from 'github-slugger';
import { defineConfig } from 'vitepress';
import { ROOT, readContents } from '../tools/pages.js';

/** Links to the playground and the API reference, which are sites of their own inside this one. */
const INNER_SITE = /^\.?\/?(play|reference)\//;

export default defineConfig({
  title: 'bayesgym',
  description: "Reinforcement learning that knows what it doesn't know.",
  base: process.env.SITE_BASE || '/',
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  rewrites: { 'README.md': 'index.md' },
  ignoreDeadLinks: [INNER_SITE],
  markdown: {
    // Pages must read as they do on GitHub.
    anchor: { slugify: slug },
    attrs: { disable: true },
    config(markdown) {
      const renderLink = markdown.renderer.rules.link_open!;
      markdown.renderer.rules.link_open = (tokens, at, ...rest) => {
        // With a target, the router leaves a link to the browser.
        if (INNER_SITE.test(tokens[at]!.attrGet('href')!)) tokens[at]!.attrSet('target', '_self');
        return renderLink(tokens, at, ...rest);
      };
    },
  },
  themeConfig: {
    search: { provider: 'local' },
    outline: [2, 3],
    nav: [
      { text: 'Get started', link: '/getting-started' },
      { text: 'Playground', link: '/play/', target: '_self' },
      { text: 'API', link: '/reference/', target: '_self' },
    ],
    sidebar: readContents().map(({ heading, pages }) => ({
      text: heading,
      collapsed: false,
      items: pages.map(({ title, file }) => ({ text: title, link: `/${file}` })),
    })),
  },
  vite: { build: { chunkSizeWarningLimit: 1500 } },
  buildEnd: ({ outDir }) => cpSync(join(ROOT, 'apps/playground/dist'), join(outDir, 'play'), { recursive: true }),
});
