export default {
  // Relative addresses let the site stand in any folder of any host.
  base: './',
  build: { chunkSizeWarningLimit: 1500 },
};
