import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: process.env.REFEREE_APP_DIR || "../referee/app",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
  },
});
