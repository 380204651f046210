export const STYLESHEET = `
:root { color-scheme: only light; --faint: #5c6470; --rule: #d9dde3; }
body { font: 16px/1.5 system-ui, sans-serif; color: #1a1a1a; max-width: 1040px; margin: 2.5rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.7rem; line-height: 1.2; margin-bottom: 0.6rem; }
article + article { margin-top: 5rem; }
h2 { font-size: 1.3rem; margin: 2.8rem 0 0; padding-bottom: 0.2rem; border-bottom: 2px solid var(--rule); }
h3, figcaption { font-size: 1rem; font-weight: 600; }
p, li { max-width: 52rem; }
nav { display: flex; flex-wrap: wrap; gap: 0.1rem 1.2rem; font-size: 0.92rem; }
a { color: #0061a0; }
.warning { padding: 0.5rem 0.8rem; border-left: 4px solid #e69f00; background: #fdf5e3; }
.method, .reference, .aside { color: var(--faint); }
figure { margin: 1.6rem 0; min-width: 0; break-inside: avoid; }
figure .method { margin: 0.4rem 0 0; font-size: 0.82rem; line-height: 1.4; }
figcaption { display: flex; flex-wrap: wrap; gap: 0 0.8rem; align-items: baseline; margin-bottom: 0.4rem; }
button { font: 0.75rem system-ui, sans-serif; padding: 0.3rem; color: #0061a0; background: none; border: 0; cursor: pointer; }
button:hover { text-decoration: underline; }
svg { display: block; width: 100%; max-width: 640px; height: auto; }
.charts, .maps { display: grid; gap: 0 1.6rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)); }
.charts figure, .maps figure { margin-bottom: 0; }
.maps { grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr)); }
.maps figure { margin-top: 0.8rem; }
.maps svg { max-width: 400px; }
/* The white moves with the table, and hides the shadow once no more of it lies to the right. */
.scrolls { overflow-x: auto; background: linear-gradient(#fff, #fff) right / 14px 100% no-repeat local, linear-gradient(to left, #0003, #0000) right / 14px 100% no-repeat; }
table { border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; border-block: 1.5px solid; min-width: min(100%, 26rem); overflow-wrap: normal; }
th, td { padding: 0.25rem 0.7rem; text-align: right; }
td { white-space: nowrap; }
thead th { font-weight: 600; vertical-align: bottom; box-shadow: inset 0 -1px; }
tbody th { font-weight: inherit; }
tr > :first-child { position: sticky; left: 0; padding-left: 0; text-align: left; background: #fff; }
tbody th span { display: block; width: max-content; max-width: min(19rem, 32vw); overflow-wrap: anywhere; white-space: pre-wrap; }
.reference { font-style: italic; }
.aside { font-size: 0.88em; }
pre { font-size: 0.82rem; overflow-x: auto; }
summary { cursor: pointer; }
@media (max-width: 600px) { body { margin-top: 1.2rem; } h1 { font-size: 1.4rem; } table { font-size: 0.8rem; } th, td { padding: 0.25rem 0.4rem; } .aside { display: block; } }
@media print { nav, button { display: none; } .scrolls { overflow: visible; } }
`;
